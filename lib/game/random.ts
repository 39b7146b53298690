/** The random numbers behind new tiles. */

/** The largest seed. */
export const MAX_SEED = 2 ** 31 - 1;

const LONG_LAG = 31;
const SHORT_LAG = 3;
const WARM_UP = 310;

/** glibc's `rand()` after `srand(seed)`, so that seeds replay C's games. */
export class Random {
  readonly #recent = new Int32Array(LONG_LAG);
  #front = SHORT_LAG;
  #rear = 0;

  constructor(seed: number) {
    if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
      throw new RangeError(`A seed is a whole number from 0 to ${MAX_SEED}`);
    }
    this.#recent[0] = seed || 1;
    for (let i = 1; i < LONG_LAG; i++) {
      this.#recent[i] = 16807 * this.#recent[i - 1] % MAX_SEED;
    }
    for (let i = 0; i < WARM_UP; i++) this.next();
  }

  next(): number {
    const sum = this.#recent[this.#front] + this.#recent[this.#rear] | 0;
    this.#recent[this.#front] = sum;
    if (++this.#front === LONG_LAG) this.#front = 0;
    if (++this.#rear === LONG_LAG) this.#rear = 0;
    return sum >>> 1;
  }

  below(bound: number): number {
    return this.next() % bound;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }
}

/** An odd step visits every seed before any comes round again. */
const SEED_STEP = 0x4f1bbcdd;
let lastSeed = Math.floor(Math.random() * MAX_SEED);

/** A seed that differs from call to call, and from run to run. */
export function freshSeed(): number {
  return lastSeed = (lastSeed + SEED_STEP) % (MAX_SEED + 1);
}
