/** The commands that led to a state, which a save keeps so that it outlives edits to its world. */
import type { Action } from "./actions.ts";
import { commandFor } from "./commands.ts";
import type { State } from "./state.ts";
import { singly } from "./step.ts";

/** A game of more actions keeps none, so that its memory and its save stay small. */
const MOST_STEPS = 10_000;

/** A command, and the room that the player was in after it. */
export type PathStep = readonly [command: string, room: number];

/** A linked list, so that the turns of a game share their beginnings. */
export class Path {
  static readonly START: Path = new Path([]);
  readonly #before: Path | undefined;
  readonly #length: number;
  /** An action is put into words only when the game is saved. */
  #own: readonly PathStep[] | (() => PathStep[]);

  constructor(own: readonly PathStep[] | (() => PathStep[]), before?: Path) {
    this.#own = own;
    this.#before = before;
    this.#length = before ? before.#length + 1 : own.length;
  }

  /** The path after one more action. Undefined if that is too long. */
  with(state: State, action: Action): Path | undefined {
    if (this.#length >= MOST_STEPS) return undefined;
    return new Path(() => stepsOf(state, action), this);
  }

  steps(): PathStep[] {
    const parts: Path[] = [this];
    for (const part of parts) if (part.#before) parts.push(part.#before);
    return parts.reverse().flatMap((part) =>
      part.#own = typeof part.#own === "function" ? part.#own() : part.#own
    );
  }
}

/** What changed nothing is left out, so that an author may remove a mere reply. */
function stepsOf(state: State, whole: Action): PathStep[] {
  return [...singly(state, whole)].flatMap(({ before, action, result }) =>
    result.kind === "turn" && result.state !== before
      ? [[commandFor(before, action), result.state.room] as const]
      : []
  );
}
