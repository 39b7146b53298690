/** The course's RangedWeapon class. */
import { quantity } from "./item.ts";
import { Weapon } from "./weapon.ts";

/** A weapon that reaches farther, while its ammo lasts. */
export class RangedWeapon extends Weapon {
  readonly #range: number;
  #ammo: number;

  /** A weapon with `ammo` shots that each reach `range`. */
  constructor(
    name: string,
    damage: number,
    range: number,
    ammo: number,
    value: number,
  ) {
    super(name, damage, value);
    this.#range = quantity("range", range);
    this.#ammo = quantity("ammo", ammo);
  }

  /** The farthest distance that it reaches. */
  override getRange(): number {
    return this.#range;
  }

  /** The shots left. */
  getAmmo(): number {
    return this.#ammo;
  }

  /** Spends one ammo, hit or miss. With none left, it does no damage. */
  override use(distance: number): number {
    const damage = super.use(distance);
    if (this.#ammo === 0) return 0;
    this.#ammo--;
    return damage;
  }

  /** `Bow (value: 30) Damage: 3 Ammo: 20 Range: 10` */
  override toString(): string {
    return `${super.toString()} Ammo: ${this.getAmmo()} Range: ${this.getRange()}`;
  }
}
