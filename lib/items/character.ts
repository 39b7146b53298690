import { Armor } from "./armor.ts";
import { type Item, quantity } from "./item.ts";
import { Weapon } from "./weapon.ts";

/** How many items a character can carry. */
export const SLOTS = 10;
/** A new character's health. */
export const FULL_HEALTH = 100;

const RULE = "-".repeat(35);

/**
 * Someone who carries items and fights.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { Character, RangedWeapon } from "@parlor/parlor";
 *
 * const archer = new Character("Archer");
 * const troll = new Character("Troll");
 * archer.acquire(new RangedWeapon("Bow", 3, 10, 20, 30));
 * archer.equip(0);
 * archer.attack(troll, 7);
 * assertEquals(troll.getHealthPoints(), 97);
 * ```
 */
export class Character {
  readonly #name: string;
  readonly #slots = new Array<Item | undefined>(SLOTS).fill(undefined);
  #health = FULL_HEALTH;
  #armor = new Armor("Skin", 0, 0);
  #weapon = new Weapon("Bare Hands", 1, 0);

  /** A character with 100 health, ten empty slots, and nothing equipped. */
  constructor(name: string) {
    this.#name = name;
  }

  /** The equipped weapon, or `Bare Hands`. */
  getWeapon(): Weapon {
    return this.#weapon;
  }

  /** The equipped armor, or `Skin`. */
  getArmor(): Armor {
    return this.#armor;
  }

  /** The health left, never below 0. */
  getHealthPoints(): number {
    return this.#health;
  }

  /** Puts `item` in the first free slot. False if there is none. */
  acquire(item: Item): boolean {
    const free = this.#slots.indexOf(undefined);
    if (free >= 0) this.#slots[free] = item;
    return free >= 0;
  }

  /** Equips the weapon or armor in a slot. Anything else is ignored. */
  equip(index: number): void {
    const item = this.#slots[index];
    if (item instanceof Weapon) this.#weapon = item;
    if (item instanceof Armor) this.#armor = item;
  }

  /** Loses `amount` less the armor's protection. */
  takeDamage(amount: number): void {
    const loss = quantity("damage", amount) - this.getArmor().getProtection();
    if (loss > 0) this.#health = Math.max(0, this.#health - loss);
  }

  /** Uses the equipped weapon on `target`. */
  attack(target: Character, distance: number): void {
    target.takeDamage(this.getWeapon().use(distance));
  }

  /** The character sheet, with no final newline. */
  toString(): string {
    return [
      this.#name,
      `Health: ${this.#health}`,
      `Armor: ${this.getArmor()}`,
      `Weapon: ${this.getWeapon()}`,
      "Inventory:",
      RULE,
      ...this.#slots.flatMap((item, i) => item ? [`[${i}] ${item}`] : []),
      RULE,
    ].join("\n");
  }
}
