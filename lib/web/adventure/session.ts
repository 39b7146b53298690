/** The page's side of an adventure: it sends steps to the worker, and keeps what comes of them. */
import { Adventure } from "../../adventure/play/adventure.ts";
import type { World } from "../../adventure/world/world.ts";
import type { Operation } from "../../game/rules.ts";
import type { Completion } from "../../text/completion.ts";
import { quote, shorten } from "../../text/quote.ts";
import type { GameDocument } from "../documents/document.ts";
import type { JobRunner } from "../jobs/job_runner.ts";
import { type Context, sayIfReplaced, sayTrashed } from "../screen.ts";
import { entriesOf } from "./entries.ts";
import { NamedSaves } from "./named_saves.ts";
import type { Entry } from "./records.ts";
import { StoredAdventure } from "./stored_adventure.ts";
import type { Transcript } from "./transcript.ts";
import { NO_COMMAND, type Step, type StepResult } from "./worker_game.ts";

const LONGEST_ECHO = 200;
const KEPT_WHOLE = "Your last game is still stored whole. " +
  "If you play on from here, it goes to the trash.";
const WELCOME = "Tap an exit or a thing, or type. Type help for the verbs.";

export interface SessionOptions {
  readonly doc: GameDocument;
  readonly world: World;
  /** What the game is stored under. */
  readonly id: string;
  readonly runner: JobRunner;
  readonly transcript: Transcript;
  /** The operation that is chosen at a puzzle door. */
  operation(): Operation;
  onTurn(turn: StepResult): void;
}

export class Session {
  readonly #context: Context;
  readonly #options: SessionOptions;
  readonly #stored: StoredAdventure;
  readonly #saves: NamedSaves;
  /** Undefined until the worker has the game, and again once it is stopped. */
  #turn: StepResult | undefined;
  #queue = Promise.resolve();

  constructor(context: Context, options: SessionOptions) {
    const { store, signal } = this.#context = context;
    const { id, doc, world } = this.#options = options;
    this.#stored = new StoredAdventure(store, id, doc);
    this.#saves = new NamedSaves(store, id, world.fingerprint);
    const { games } = this.#stored;
    options.transcript.add(games.data?.transcript ?? []);
    games.watch(signal, (hasMadeWay) => {
      sayIfReplaced(context, hasMadeWay);
      this.#inTurn(() => this.#catchUp());
    });
  }

  get save(): string | undefined {
    return this.#turn?.lastAlive ?? this.#stored.games.data?.save;
  }

  /** The lines that the player has typed, as far as they are stored. */
  get typed(): string[] {
    const entries = this.#stored.games.data?.transcript ?? [];
    return entries.filter(({ role }) => role === "echo").map((e) => e.text);
  }

  start(): Promise<void> {
    return this.#inTurn(() => this.#catchUp());
  }

  run(line: string): Promise<void> {
    return this.#inTurn(() => this.#play(shorten(line, LONGEST_ECHO), line));
  }

  restore(name: string, save: string): Promise<void> {
    const echo = `restore ${shorten(name)}`;
    return this.#inTurn(() => this.#play(echo, { restore: save }, name));
  }

  /** Asks a copy of the game, since Tab can't wait for the worker. */
  complete(line: string): Completion {
    const copy = new Adventure(this.#options.world);
    if (this.#turn) copy.restore(this.#turn.lastAlive);
    return copy.complete(line);
  }

  #inTurn(task: () => Promise<void>): Promise<void> {
    return this.#queue = this.#queue.then(task).catch(reportError);
  }

  /** Gives the stored game to the worker, unless the worker has it already. */
  async #catchUp(): Promise<void> {
    const { runner, doc: { text }, transcript, onTurn } = this.#options;
    const stored = this.#stored;
    const { isStale } = stored.games;
    if (this.#turn && !isStale) return;
    const kept = stored.games.load();
    if (isStale) transcript.replace(kept?.transcript ?? []);
    const turn = await runner.run("Finding your place", "begin", text, kept);
    this.#turn = turn;
    if (!turn) {
      const text = "Your game is kept. Choose Look to find your place again.";
      return transcript.add(kept ? [{ role: "text", text }] : []);
    }
    onTurn(turn);
    const opening = turn.refusal === undefined
      ? kept ? [] : [said(WELCOME)]
      : [said(`Your last game can't go on: ${turn.refusal}.`)];
    const isNews = !stored.hasSameText || turn.isAnother;
    const greeting = [
      ...isNews ? [...opening, ...this.#told(turn)] : [],
      ...turn.isAnother ? [said(KEPT_WHOLE)] : [],
    ];
    transcript.add(greeting);
    stored.takeUp(turn, greeting);
  }

  async #play(echo: string, step: Step, name?: string): Promise<void> {
    await this.#catchUp();
    const entries: Entry[] = [{ role: "echo", text: echo }];
    this.#options.transcript.add(entries);
    if (this.#turn) await this.#take(step, entries, name);
  }

  /** `shown` is in the transcript already. `name` is that of a save to restore. */
  async #take(step: Step, shown: Entry[], name = ""): Promise<void> {
    const { runner, transcript, operation, onTurn } = this.#options;
    const turn = await runner.run("Thinking", "take", step, operation());
    this.#turn = turn;
    if (!turn) return;
    const entries = this.#told(turn);
    if (typeof step !== "string") {
      const failure = `Cannot restore ${quote(name)}: ${turn.refusal}.`;
      entries.unshift(
        said(turn.refusal ? failure : `Restored ${quote(name)}.`),
      );
    }
    transcript.add(entries);
    const { games } = this.#stored;
    const replaced = games.inPlay();
    const which = games.isStale ? "The other tab's game" : "Your last game";
    if (this.#stored.keep(turn, [...shown, ...entries])) {
      sayTrashed(this.#context, which, () => {
        games.play(replaced!.key);
        this.#context.go(location.hash);
      });
    }
    onTurn(turn);
    const last = turn.outcomes.at(-1);
    if (last?.kind === "restore") await this.#restoreNamed(last.name);
  }

  async #restoreNamed(typed: string): Promise<void> {
    const name = this.#saves.nameFor(typed);
    const save = this.#saves.get(name);
    if (save !== undefined) {
      return await this.#take({ restore: save, isNamed: true }, [], name);
    }
    const entries = [said(this.#saves.missingText(name))];
    this.#options.transcript.add(entries);
    await this.#take(NO_COMMAND, entries);
  }

  /** What the player is told of a turn. Any `save` in it is carried out here. */
  #told({ outcomes, scene }: StepResult): Entry[] {
    const { doc: { title }, world } = this.#options;
    return outcomes.flatMap((outcome) => {
      if (outcome.kind !== "save") return entriesOf(outcome, world);
      const record = { save: outcome.text, title, room: shorten(scene.title) };
      return said(this.#saves.set(this.#saves.nameFor(outcome.name), record));
    });
  }
}

function said(text: string): Entry {
  return { role: "text", text };
}
