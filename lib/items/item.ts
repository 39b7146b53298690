/** The root of the course's hierarchy of items. */

/** Returns `amount`, or throws unless it is a whole number from 0 up. */
export function quantity(what: string, amount: number): number {
  if (Number.isSafeInteger(amount) && amount >= 0) return amount;
  throw new RangeError(`${what} must be a whole number from 0 up: ${amount}`);
}

/**
 * Something to carry. In this class and its subclasses, a quantity that is
 * negative or not a whole number is a `RangeError`.
 */
export class Item {
  readonly #name: string;
  readonly #value: number;

  /** An item worth `value`. */
  constructor(name: string, value: number) {
    this.#name = name;
    this.#value = quantity("value", value);
  }

  /** What it is called. */
  getName(): string {
    return this.#name;
  }

  /** What it is worth. */
  getValue(): number {
    return this.#value;
  }

  /** `Lump of coal (value: 1)` */
  toString(): string {
    return `${this.getName()} (value: ${this.getValue()})`;
  }
}
