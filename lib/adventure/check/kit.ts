/** The best that a player could fight with, who kept everything. */
import { BARE_HANDS } from "../world/fighter.ts";
import { type ItemRecord, itemText } from "../world/item.ts";

/** A ranged weapon, with the ammo that it had when it was found. */
export interface Bow {
  readonly item: ItemRecord;
  /** The same whatever route led to it, and different for each. */
  readonly label: string;
}

export interface Kit {
  /** The best weapon that needs no ammo. */
  readonly blade: ItemRecord;
  readonly armor: ItemRecord | undefined;
  /** In the order of their labels. */
  readonly bows: readonly Bow[];
}

export const NO_KIT: Kit = { blade: BARE_HANDS, armor: undefined, bows: [] };

/** `place` is where the item was found. */
export function withItem(kit: Kit, item: ItemRecord, place: number): Kit {
  const { damage = 0, protection = 0, ammo } = item;
  if (protection > (kit.armor?.protection ?? 0)) return { ...kit, armor: item };
  if (ammo === undefined) {
    return damage > kit.blade.damage! ? { ...kit, blade: item } : kit;
  }
  if (ammo === 0 || damage === 0) return kit;
  const stem = `${place} ${itemText(item)} `;
  const label = stem +
    kit.bows.filter((bow) => bow.label.startsWith(stem)).length;
  const bows = [...kit.bows, { item, label }].sort((a, b) =>
    a.label < b.label ? -1 : 1
  );
  return { ...kit, bows };
}

export function kitKey({ blade, armor, bows }: Kit): string {
  return `${blade.damage} ${armor?.protection} ${
    bows.map(({ label }) => label)
  }`;
}
