/** The course's Armor class. */
import { Item, quantity } from "./item.ts";

/** An item that softens every blow. */
export class Armor extends Item {
  readonly #protection: number;

  /** Armor that takes `protection` off each blow. */
  constructor(name: string, protection: number, value: number) {
    super(name, value);
    this.#protection = quantity("protection", protection);
  }

  /** How much it takes off a blow. */
  getProtection(): number {
    return this.#protection;
  }

  /** `Leather pants (value: 10) Protection: 2` */
  override toString(): string {
    return `${super.toString()} Protection: ${this.getProtection()}`;
  }
}
