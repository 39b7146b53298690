/** The best weapons and armor among all that a player has found. */
import { BARE_HANDS } from "../world/fighter.ts";
import { type ItemRecord, itemText } from "../world/item.ts";

/** A ranged weapon, with the ammo that it had when it was found. */
export interface Bow {
  readonly item: ItemRecord;
  /** Identifies this bow, whichever route led to it. */
  readonly label: string;
}

export interface Equipment {
  /** The best weapon that needs no ammo. */
  readonly meleeWeapon: ItemRecord;
  readonly armor: ItemRecord | undefined;
  /** In the order of their labels. */
  readonly bows: readonly Bow[];
}

export const NO_EQUIPMENT: Equipment = {
  meleeWeapon: BARE_HANDS,
  armor: undefined,
  bows: [],
};

/** `place` is where the item was found. */
export function withItem(
  equipment: Equipment,
  item: ItemRecord,
  place: number,
): Equipment {
  const { damage = 0, protection = 0, ammo } = item;
  if (protection > (equipment.armor?.protection ?? 0)) {
    return { ...equipment, armor: item };
  }
  if (ammo === undefined) {
    return damage > equipment.meleeWeapon.damage!
      ? { ...equipment, meleeWeapon: item }
      : equipment;
  }
  if (ammo === 0 || damage === 0) return equipment;
  const stem = `${place} ${itemText(item)} `;
  const label = stem +
    equipment.bows.filter((bow) => bow.label.startsWith(stem)).length;
  const bows = [...equipment.bows, { item, label }].sort((a, b) =>
    a.label < b.label ? -1 : 1
  );
  return { ...equipment, bows };
}

export function equipmentKey({ meleeWeapon, armor, bows }: Equipment): string {
  const labels = bows.map(({ label }) => label);
  return `${meleeWeapon.damage} ${armor?.protection} ${labels}`;
}
