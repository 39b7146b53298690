/** Random numbers that a game can share with its copies. */
import type { Chooser } from "../game/game.ts";
import { Random } from "../game/random.ts";

/** A number, and the one after it once any of the games has drawn that. */
interface Draw {
  readonly value: number;
  next?: Draw;
}

export class SharedRandom implements Chooser {
  #source: Random;
  #last: Draw = { value: 0 };

  constructor(seed: number) {
    this.#source = new Random(seed);
  }

  /** From now on, this makes the choices that `other` would, at its own pace. */
  follow(other: SharedRandom): void {
    this.#source = other.#source;
    this.#last = other.#last;
  }

  pick<T>(choices: readonly T[]): T {
    this.#last = this.#last.next ??= { value: this.#source.next() };
    return choices[this.#last.value % choices.length];
  }
}
