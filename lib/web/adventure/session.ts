/** The page's side of an adventure: it sends steps to the worker, and keeps them. */
import { Adventure } from "../../adventure/play/adventure.ts";
import type { World } from "../../adventure/world/world.ts";
import type { Completion } from "../../text/completion.ts";
import { count } from "../../text/english.ts";
import { quote, shorten } from "../../text/quote.ts";
import { type GameDocument, idOf } from "../documents/document.ts";
import type { JobRunner } from "../jobs/job_runner.ts";
import type { Context } from "../screen.ts";
import type { Folder } from "../storage/folder.ts";
import type { Work } from "../storage/trash.ts";
import { entriesOf } from "./entries.ts";
import { NamedSaves } from "./named_saves.ts";
import {
  type AdventureRecord,
  adventureRecords,
  type Entry,
  latestEntries,
  winRecords,
} from "./records.ts";
import type { Transcript } from "./transcript.ts";
import { NO_COMMAND, type Step, type StepResult } from "./worker_game.ts";

const LONGEST_ECHO = 200;

export interface SessionOptions {
  readonly doc: GameDocument;
  readonly world: World;
  /** What the game is stored under. */
  readonly id: string;
  /** The address at which it is played. */
  readonly address: string;
  readonly runner: JobRunner;
  readonly transcript: Transcript;
  onTurn(turn: StepResult): void;
}

export class Session {
  readonly #context: Context;
  readonly #options: SessionOptions;
  readonly #records: Folder<AdventureRecord>;
  readonly #work: Work;
  readonly #saves: NamedSaves;
  readonly #textId: string;
  /** Undefined until a new game has begun. */
  #record: AdventureRecord | undefined;
  /** False until the worker has the game, and again once it is stopped. */
  #isInWorker = false;
  /** The game as the last restore left it, which needs no place in the trash. */
  #restored: string | undefined;
  #queue = Promise.resolve();

  constructor(context: Context, options: SessionOptions) {
    this.#context = context;
    const { store, trash, signal } = context;
    this.#options = options;
    const { doc, id, address } = options;
    this.#records = adventureRecords(store);
    const names = [this.#records.nameOf(id)];
    this.#work = { label: `A game of ${doc.title}`, address, names };
    this.#saves = new NamedSaves(store, trash, id, this.#work);
    this.#textId = idOf(doc.text);
    this.#record = this.#records.get(id);
    options.transcript.add(this.#record?.transcript ?? []);
    this.#records.watch(signal, (changed) => {
      if (changed === id) this.#inTurn(() => this.#followOtherTab());
    });
  }

  get save(): string | undefined {
    return this.#record?.save;
  }

  /** The lines that the player has typed, as far as they are stored. */
  get typed(): string[] {
    const entries = this.#record?.transcript ?? [];
    return entries.filter(({ role }) => role === "echo").map((e) => e.text);
  }

  start(): Promise<void> {
    return this.#inTurn(() => this.#begin());
  }

  run(line: string): Promise<void> {
    return this.#inTurn(async () => {
      this.#tell([{ role: "echo", text: shorten(line, LONGEST_ECHO) }]);
      const turn = await this.#take(line);
      if (turn) await this.#narrate(turn);
    });
  }

  restore(name: string, save: string): Promise<void> {
    return this.#inTurn(() => {
      this.#tell([{ role: "echo", text: `restore ${shorten(name)}` }]);
      return this.#restore(name, save);
    });
  }

  /** Asks a copy of the game, since Tab can't wait for the worker. */
  complete(line: string): Completion {
    const copy = new Adventure(this.#options.world);
    if (this.#isInWorker) copy.restore(this.save!);
    return copy.complete(line);
  }

  #inTurn(task: () => Promise<void>): Promise<void> {
    return this.#queue = this.#queue.then(task).catch(reportError);
  }

  /** Replays the stored game in the worker. If that is stopped, nothing changes. */
  async #replay(): Promise<StepResult | undefined> {
    const { runner, doc, onTurn } = this.#options;
    const turn = await runner
      .run("Finding your place", "begin", doc.text, this.#record);
    this.#isInWorker = turn !== undefined;
    if (turn) onTurn(turn);
    return turn;
  }

  async #begin(): Promise<void> {
    const kept = this.#record;
    const turn = await this.#replay();
    if (!turn) {
      const text = "Your game is kept. Choose Look to find your place again.";
      if (kept) this.#options.transcript.add([{ role: "text", text }]);
      return;
    }
    this.#keep(turn);
    if (!kept) {
      this.#say("Tap an exit or a thing, or type. Type help for the verbs.");
    } else if (turn.refusal) {
      if (kept.steps.length > 0) this.#discard(kept);
      if (kept.textId !== this.#textId && this.#takeBackOwnGame()) {
        this.#context.notices.say(
          "That game fits only the world as it was before your edit, so it is back in the trash.",
        );
        return await this.#begin();
      }
      this.#say(
        "The last game no longer fits this world, and is in the trash. This one is new.",
      );
    } else if (kept.textId === this.#textId) return;
    // The world's words may have changed, so the room is described again.
    await this.#narrate(turn);
  }

  #discard(record: AdventureRecord): void {
    const where = record.room ? `in ${record.room}, ` : "";
    const detail = `${where}after ${count(record.steps.length, "command")}`;
    this.#context.trash.add({ ...this.#work, detail }, [record]);
  }

  /** Takes the latest game of this very text out of the trash, if there is one. */
  #takeBackOwnGame(): boolean {
    const { trash } = this.#context;
    const item = trash.versionsOf(this.#work.names[0]).findLast((id) =>
      (trash.items.get(id)!.records[0] as AdventureRecord | null)?.textId ===
        this.#textId
    );
    if (!item) return false;
    this.#records.remove(this.#options.id);
    trash.putBack(item);
    this.#record = this.#records.get(this.#options.id);
    this.#options.transcript.replace(this.#record?.transcript ?? []);
    return true;
  }

  /** It stores nothing, or it could overwrite the other tab's next turn. */
  async #followOtherTab(): Promise<void> {
    const record = this.#records.get(this.#options.id);
    if (!record) return;
    const hasMoved =
      JSON.stringify(record.steps) !== JSON.stringify(this.#record?.steps);
    this.#record = record;
    this.#options.transcript.replace(record.transcript);
    if (record.textId !== this.#textId) this.#isInWorker = false;
    else if (hasMoved) await this.#replay();
  }

  async #take(step: Step): Promise<StepResult | undefined> {
    if (!this.#isInWorker) await this.#begin();
    if (!this.#isInWorker) return undefined;
    const turn = await this.#options.runner.run("Thinking", "take", step);
    this.#isInWorker = turn !== undefined;
    if (!turn) return undefined;
    this.#keep(turn);
    this.#options.onTurn(turn);
    return turn;
  }

  async #narrate({ outcomes }: StepResult): Promise<void> {
    const saves = this.#saves;
    this.#tell(outcomes.flatMap((outcome): Entry[] => {
      if (outcome.kind !== "save") {
        return entriesOf(outcome, this.#options.world);
      }
      const text = saves.set(saves.nameFor(outcome.name), outcome.text);
      return [{ role: "text", text }];
    }));
    const last = outcomes.at(-1);
    if (last?.kind !== "restore") return;
    const name = saves.nameFor(last.name);
    const save = saves.get(name);
    if (save !== undefined) return await this.#restore(name, save);
    await this.#failToRestore(saves.missingText(name));
  }

  async #restore(name: string, save: string): Promise<void> {
    const replaced = this.#record;
    const turn = await this.#take({ restore: save });
    if (!turn) return;
    if (turn.refusal) {
      const reason = `Cannot restore ${quote(name)}: ${turn.refusal}.`;
      return await this.#failToRestore(reason);
    }
    const isWorthKeeping = replaced?.steps.length &&
      replaced.save !== this.#restored;
    if (isWorthKeeping) this.#discard(replaced);
    this.#restored = this.save;
    const note = isWorthKeeping ? " Your last game is in the trash." : "";
    this.#say(`Restored ${quote(name)}.${note}`);
    await this.#narrate(turn);
  }

  async #failToRestore(reason: string): Promise<void> {
    await this.#take(NO_COMMAND);
    this.#say(reason);
  }

  #say(text: string): void {
    this.#tell([{ role: "text", text }]);
  }

  #tell(entries: Entry[]): void {
    this.#options.transcript.add(entries);
    if (!this.#record) return;
    const transcript = latestEntries([...this.#record.transcript, ...entries]);
    this.#store({ ...this.#record, transcript });
  }

  #keep({ progress, status, scene }: StepResult): void {
    const { id } = this.#options;
    if (status === "won") winRecords(this.#context.store).set(id, true);
    this.#store({
      ...progress,
      status,
      room: shorten(scene.title),
      textId: this.#textId,
      transcript: this.#record?.transcript ?? [],
    });
  }

  #store(record: AdventureRecord): void {
    this.#records.set(this.#options.id, this.#record = record);
  }
}
