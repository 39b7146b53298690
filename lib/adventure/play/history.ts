/** A game's state, the turns that led to it, and the rooms seen on the way. */
import { UndoStack } from "../../puzzle/undo_stack.ts";
import type { Path } from "./path.ts";
import type { State } from "./state.ts";
import type { Played } from "./turn.ts";

/** Moments share one set of rooms, which only grows, so each knows its part of it. */
export interface Moment {
  readonly state: State;
  readonly seen: Set<number>;
  readonly seenCount: number;
  readonly path: Path | undefined;
}

/** All that a save holds of a game. */
export interface Saved {
  readonly state: State;
  readonly seen: Iterable<number>;
  readonly path: Path | undefined;
}

export class History {
  state: State;
  /** In the order in which they were first entered. */
  seen: Set<number>;
  /** Undefined if the commands that led here are not known. */
  path: Path | undefined;
  /** Whether this is still a new game, which nobody would miss. */
  isUnplayed: boolean;
  readonly #past = new UndoStack<Moment>();

  constructor({ state, seen, path }: Saved, isUnplayed = false) {
    this.state = state;
    this.seen = new Set(seen);
    this.path = path;
    this.isUnplayed = isUnplayed;
  }

  /** The moments that `undo` returns to, latest first. */
  past(): Moment[] {
    return this.#past.latestFirst();
  }

  advance({ state, taken }: Played): void {
    if (state === this.state) return;
    this.#remember();
    this.state = state;
    this.seen.add(state.room);
    for (const step of taken) this.path = this.path?.with(...step);
  }

  /** Restarts or restores. It is a turn, so it can be undone. */
  replace({ state, seen, path }: Saved): void {
    this.#remember();
    this.state = state;
    this.seen = new Set(seen);
    this.path = path;
  }

  /** False if there is no turn to take back. */
  undo(): boolean {
    const last = this.#past.pop();
    if (!last) return false;
    if (last.seen.size > last.seenCount) last.seen.delete(this.state.room);
    this.state = last.state;
    this.seen = last.seen;
    this.path = last.path;
    return true;
  }

  #remember(): void {
    const { state, seen, path } = this;
    this.isUnplayed = false;
    this.#past.push({ state, seen, seenCount: seen.size, path });
  }
}
