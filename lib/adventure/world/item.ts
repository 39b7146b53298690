import { Armor } from "../../items/armor.ts";
import { Item } from "../../items/item.ts";
import { RangedWeapon } from "../../items/ranged_weapon.ts";
import { Weapon } from "../../items/weapon.ts";

/** An item as its `toString()` prints it, which is how worlds and saves hold it. */
export type ItemText = string;

export const ITEM_FORM = 'NAME (value: N), then nothing, "Protection: N", ' +
  '"Damage: N" or "Damage: N Ammo: N Range: N"';

const ITEM =
  /^(.+?) ?\(value: ?(\d+)\)(?: Protection: ?(\d+)| Damage: ?(\d+)(?: Ammo: ?(\d+) Range: ?(\d+))?)?$/i;

/** The item that a text describes; its form decides the class. */
export function parseItem(text: string): Item | undefined {
  const [, name, ...digits] = ITEM.exec(text) ?? [];
  const numbers = digits.filter(Boolean).map(Number);
  if (!name || !numbers.every(Number.isSafeInteger)) return undefined;
  const [value, power, ammo, range] = numbers;
  if (power === undefined) return new Item(name, value);
  if (digits[1]) return new Armor(name, power, value);
  if (ammo === undefined) return new Weapon(name, power, value);
  return new RangedWeapon(name, power, range, ammo, value);
}

/** The name in a text that is known to describe an item. */
export function itemName(text: ItemText): string {
  return parseItem(text)!.getName();
}
