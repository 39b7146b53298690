/** The course's Weapon class. */
import { Item, quantity } from "./item.ts";

/** An item that does damage at close quarters. */
export class Weapon extends Item {
  readonly #damage: number;

  /** A weapon that does `damage` with each hit. */
  constructor(name: string, damage: number, value: number) {
    super(name, value);
    this.#damage = quantity("damage", damage);
  }

  /** The damage of one hit. */
  getDamage(): number {
    return this.#damage;
  }

  /** The farthest distance that it reaches: 0. */
  getRange(): number {
    return 0;
  }

  /** The damage done at `distance`: 0 if that is out of range. */
  use(distance: number): number {
    const reaches = quantity("distance", distance) <= this.getRange();
    return reaches ? this.getDamage() : 0;
  }

  /** `Sword (value: 10) Damage: 5` */
  override toString(): string {
    return `${super.toString()} Damage: ${this.getDamage()}`;
  }
}
