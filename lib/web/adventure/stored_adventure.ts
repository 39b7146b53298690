/** One world's game as it is stored. */
import { shorten } from "../../text/quote.ts";
import { type GameDocument, idOf } from "../documents/document.ts";
import type { Series } from "../storage/series.ts";
import type { Store } from "../storage/store.ts";
import {
  type AdventureRecord,
  adventuresOf,
  type Entry,
  latestEntries,
  winRecords,
} from "./records.ts";
import type { StepResult } from "./worker_game.ts";

export class StoredAdventure {
  readonly games: Series<AdventureRecord>;
  readonly #store: Store;
  readonly #id: string;
  readonly #title: string;
  readonly #textId: string;
  /** The save of the game as the worker has it. */
  #save = "";
  /** Whether the worker could take up only a part of the stored game, or none. */
  #isCutShort = false;
  /** What was told on arrival. It is stored with the next step, since looking stores nothing. */
  #greeting: readonly Entry[] = [];

  constructor(store: Store, id: string, { title, text }: GameDocument) {
    this.#store = store;
    this.#id = id;
    this.#title = title;
    this.#textId = idOf(text);
    this.games = adventuresOf(store, id);
  }

  /** Whether the world's words are those with which the game was last played. */
  get hasSameText(): boolean {
    return this.games.data?.textId === this.#textId;
  }

  /** Takes note of where the worker has begun, and of what was told there. */
  takeUp({ states, isAnother }: StepResult, greeting: readonly Entry[]): void {
    this.#save = states.save;
    this.#isCutShort = isAnother === true;
    this.#greeting = greeting;
  }

  /** Stores a step and what was said of it. True if a game has gone to the trash. */
  keep(turn: StepResult, entries: readonly Entry[]): boolean {
    const { states, status, scene, asked, isAnother } = turn;
    const { data: before, isStale, hasGame } = this.games;
    const hasMoved = states.save !== this.#save;
    // A mere question must not push aside a game that has got further.
    if (!hasMoved && (isStale || this.#isCutShort)) return false;
    const isNew = hasMoved && (isAnother === true || this.#isCutShort);
    const told = [...before?.transcript ?? [], ...this.#greeting, ...entries];
    const record = {
      ...states,
      status,
      title: this.#title,
      room: shorten(scene.title),
      textId: this.#textId,
      asked,
      transcript: latestEntries(told),
    };
    if (isNew) this.games.begin(record);
    else this.games.update(record);
    this.takeUp({ ...turn, isAnother: false }, []);
    if (status === "won") winRecords(this.#store).set(this.#id, true);
    return hasGame && (isStale || isNew);
  }
}
