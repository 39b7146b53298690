/**
 * Games that take turns in one place, such as the board of 2048. One record names the
 * game that is in play, and the others are in the trash. Each step of a game is stored
 * under a new key, so two tabs that play at the same instant can't overwrite each other.
 */
import { type Guard, isString } from "./shape.ts";
import { newId, type Store, type Stored } from "./store.ts";

export const IN_PLAY = "in-play/";

export interface Member<T> extends Stored<T> {
  readonly key: string;
  /** The name of its record. */
  readonly name: string;
}

export class Series<T> {
  readonly #store: Store;
  readonly #name: string;
  readonly #isValid: Guard<T>;
  readonly #isAtStart: (data: T) => boolean;
  /** The game that this tab has taken up. */
  #held: Member<T> | undefined;

  /** Only a game that `isAtStart`, with no history, is ever written over. */
  constructor(
    store: Store,
    name: string,
    isValid: Guard<T>,
    isAtStart: (data: T) => boolean = () => false,
  ) {
    this.#store = store;
    this.#name = name;
    this.#isValid = isValid;
    this.#isAtStart = isAtStart;
    this.load();
  }

  get data(): T | undefined {
    return this.#held?.data;
  }

  /** Whether the game in play would go to the trash if another took its place. */
  get hasGame(): boolean {
    const game = this.inPlay();
    return game !== undefined && !this.#isAtStart(game.data);
  }

  /** Whether another tab has played since this one last looked. */
  get isStale(): boolean {
    const game = this.inPlay();
    return game !== undefined && game.key !== this.#held?.key;
  }

  inPlay(): Member<T> | undefined {
    const key = this.#store.read(IN_PLAY + this.#name, isString);
    return key === undefined ? undefined : this.#member(key);
  }

  /** The latest first. */
  members(): Member<T>[] {
    return this.#store.list(`${this.#name}/`)
      .flatMap((key) => this.#member(key) ?? [])
      .sort((a, b) => b.time - a.time);
  }

  trashed(): Member<T>[] {
    const game = this.inPlay();
    return this.members().filter(({ key }) => key !== game?.key);
  }

  load(): T | undefined {
    this.#held = this.inPlay();
    return this.data;
  }

  /** Stores the next step of the game. False if it is only in memory. */
  update(data: T): boolean {
    const before = this.isStale ? undefined : this.#held;
    const { key, name } = this.#add(data);
    const isStored = this.#store.isStored(name);
    // The step before goes only if that can't leave the browser with neither.
    if (before && (isStored || !this.#store.isStored(before.name))) {
      this.#store.remove(before.name);
    }
    this.play(key);
    return isStored;
  }

  /** Starts another game. False if it is only in memory. */
  begin(data: T): boolean {
    const { key, name } = this.#add(data);
    this.play(key);
    return this.#store.isStored(name);
  }

  /** Puts a member in play, in place of the one that is. */
  play(key: string): void {
    const former = this.inPlay();
    if (!this.#member(key) || former?.key === key) return;
    this.#store.write(IN_PLAY + this.#name, key);
    this.load();
    if (!former) return;
    // The trash dates a game by when it made way.
    if (this.#isAtStart(former.data)) this.#store.remove(former.name);
    else this.#store.write(former.name, former.data);
  }

  /** Hears of another tab's play, and whether this tab's game has gone to the trash. */
  watch(signal: AbortSignal, watcher: (hasMadeWay: boolean) => void): void {
    this.#store.watch(signal, (name) => {
      if (name !== IN_PLAY + this.#name || !this.isStale) return;
      const own = this.#held && this.#member(this.#held.key);
      watcher(own !== undefined && !this.#isAtStart(own.data));
    });
  }

  #member(key: string): Member<T> | undefined {
    const name = `${this.#name}/${key}`;
    const stored = this.#store.entry(name, this.#isValid);
    return stored && { ...stored, key, name };
  }

  #add(data: T): { key: string; name: string } {
    const key = newId();
    this.#store.write(`${this.#name}/${key}`, data);
    return { key, name: `${this.#name}/${key}` };
  }
}
