/** A table of the pairs of values that may be true together. */
import { BitSet } from "./bit_set.ts";
import type { Choice, Value } from "./variables.ts";

export class Table {
  /** How many pairs it has. A value that may be true at all is a pair with itself. */
  size = 0;
  readonly #rows: BitSet[];
  readonly #partners: BitSet;

  constructor(values: readonly Value[]) {
    this.#rows = values.map(() => new BitSet(values.length));
    this.#partners = new BitSet(values.length);
  }

  /** The table in which only two values of one variable are kept apart. */
  static full(values: readonly Value[]): Table {
    const table = new Table(values);
    for (const { variable, index } of values) {
      const row = table.#rows[index].fill(true);
      for (const other of variable.values) {
        row.set(other.index, other.index === index);
      }
    }
    return table;
  }

  /** Whether a value of one choice goes with a value of the other. */
  allows(first: Choice, second: Choice): boolean {
    return first.some((a) =>
      second.some((b) => this.#rows[a.index].has(b.index))
    );
  }

  /** One of the choices that is never true, or else two that are never true together. */
  clashIn(choices: readonly Choice[]): Choice[] | undefined {
    const impossible = choices.find((choice) => !this.allows(choice, choice));
    if (impossible) return [impossible];
    for (const [at, first] of choices.entries()) {
      for (let later = at + 1; later < choices.length; later++) {
        if (!this.allows(first, choices[later])) return [first, choices[later]];
      }
    }
  }

  /** Leaves in `values` those that go with every choice. False if the choices clash. */
  narrow(values: BitSet, choices: readonly Choice[]): boolean {
    for (const choice of choices) {
      const left = choice.filter(({ index }) => values.has(index));
      if (left.length === 0) return false;
      this.#partners.fill(false);
      for (const { index } of left) this.#partners.addAll(this.#rows[index]);
      values.keepOnly(this.#partners);
    }
    return choices.every((choice) =>
      choice.some(({ index }) => values.has(index))
    );
  }

  /** Pairs a value with each of `others`, as far as another table allows. */
  add({ index }: Value, others: BitSet, limit: Table): void {
    for (
      const other of this.#rows[index].missingFrom(others, limit.#rows[index])
    ) {
      this.#rows[index].set(other, true);
      this.#rows[other].set(index, true);
      this.size++;
    }
  }
}
