import { Character } from "../../items/character.ts";
import { Item } from "../../items/item.ts";
import { type ItemText, parseItem } from "./item.ts";

/** A character as plain data, which turns can share and a save can hold. */
export interface Fighter {
  readonly name: string;
  readonly health: number;
  readonly slots: readonly (ItemText | null)[];
  /** The slots of what is equipped. */
  readonly weapon: number | null;
  readonly armor: number | null;
}

const SPACER = new Item("", 0);

export function toFighter(character: Character): Fighter {
  const slots = character.getInventory();
  const slotOf = (item: Item): number | null =>
    slots.includes(item) ? slots.indexOf(item) : null;
  const used = slots.slice(0, slots.findLastIndex(Boolean) + 1);
  return {
    name: character.getName(),
    health: character.getHealthPoints(),
    slots: used.map((item) => item?.toString() ?? null),
    weapon: slotOf(character.getWeapon()),
    armor: slotOf(character.getArmor()),
  };
}

/** A character of its own, to which the rules can be applied. */
export function toCharacter(fighter: Fighter): Character {
  const { name, health, slots, weapon, armor } = fighter;
  const character = new Character(name, health);
  for (const text of slots) character.acquire(text ? parseItem(text)! : SPACER);
  slots.forEach((text, slot) => text || character.drop(slot));
  character.equip(weapon ?? -1);
  character.equip(armor ?? -1);
  return character;
}

/** What a fighter carries. */
export function belongings({ slots }: Fighter): ItemText[] {
  return slots.filter((text) => text !== null);
}
