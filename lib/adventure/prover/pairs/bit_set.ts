/** A set of small whole numbers, with one bit for each. */

export class BitSet {
  readonly #words: Int32Array;
  /** The bits of the last word that are in use. */
  readonly #lastBits: number;

  constructor(size: number) {
    this.#words = new Int32Array((size >> 5) + 1);
    this.#lastBits = ~(-1 << size);
  }

  has(number: number): boolean {
    return (this.#words[number >> 5] >> number & 1) === 1;
  }

  set(number: number, isIn: boolean): void {
    if (isIn) this.#words[number >> 5] |= 1 << number;
    else this.#words[number >> 5] &= ~(1 << number);
  }

  fill(isIn: boolean): this {
    this.#words.fill(isIn ? -1 : 0);
    this.#words[this.#words.length - 1] &= this.#lastBits;
    return this;
  }

  addAll(other: BitSet): void {
    const [own, others] = [this.#words, other.#words];
    for (let at = 0; at < own.length; at++) own[at] |= others[at];
  }

  keepOnly(other: BitSet): void {
    const [own, others] = [this.#words, other.#words];
    for (let at = 0; at < own.length; at++) own[at] &= others[at];
  }

  /** The numbers that are in both of the others, and not in this one. */
  missingFrom(first: BitSet, second: BitSet): number[] {
    const numbers: number[] = [];
    for (let at = 0; at < this.#words.length; at++) {
      let bits = first.#words[at] & second.#words[at] & ~this.#words[at];
      for (; bits !== 0; bits &= bits - 1) {
        numbers.push(32 * at + 31 - Math.clz32(bits & -bits));
      }
    }
    return numbers;
  }
}
