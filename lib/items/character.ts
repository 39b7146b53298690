/** The course's Character class. */
import { Armor } from "./armor.ts";
import { type Item, quantity } from "./item.ts";
import { Weapon } from "./weapon.ts";

/** How many items a character can carry. */
export const SLOTS = 10;

const SKIN = new Armor("Skin", 0, 0);
const BARE_HANDS = new Weapon("Bare Hands", 1, 0);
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
  #health: number;
  #armor = SKIN;
  #weapon = BARE_HANDS;

  /** A character with ten empty slots, nothing equipped, and 100 health. */
  constructor(name: string, health = 100) {
    this.#name = name;
    this.#health = quantity("health", health);
  }

  /** What it is called. */
  getName(): string {
    return this.#name;
  }

  /** A copy of the ten slots; an empty one is undefined. */
  getInventory(): (Item | undefined)[] {
    return this.#slots.slice();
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

  /** Empties a slot, and returns what it held, which is no longer equipped. */
  drop(index: number): Item | undefined {
    const item = this.#slots[index];
    if (item) this.#slots[index] = undefined;
    if (item === this.#weapon) this.#weapon = BARE_HANDS;
    if (item === this.#armor) this.#armor = SKIN;
    return item;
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
