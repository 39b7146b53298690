/** The ways in which a foe can be attacked, and estimates of what a fight costs. */
import { sum } from "../../text/collections.ts";
import { exchange, reaches } from "../play/combat.ts";
import { type Fighter, weaponOf } from "../world/fighter.ts";
import type { ItemRecord } from "../world/item.ts";
import type { Bow, Equipment } from "./equipment.ts";
import type { AttackOption } from "./situation.ts";

/** One way to strike. */
export interface Blow {
  readonly option: AttackOption;
  readonly weapon: ItemRecord;
  /** The weapon's index among the player's bows, or -1 for the melee weapon. */
  readonly bow: number;
}

/** So much health that the player never dies while a fight is worked out. */
const ENDLESS = Number.MAX_SAFE_INTEGER;

export function wielding(weapon: ItemRecord, armor?: ItemRecord): Fighter {
  const slots = [weapon, armor ?? null];
  return {
    name: "",
    health: ENDLESS,
    slots,
    weapon: 0,
    armor: armor ? 1 : null,
  };
}

function damageTo(foe: Fighter, weapon: ItemRecord): number {
  return exchange(wielding(weapon), foe, 0).dealt;
}

/** The blows to try, earliest option first. Each shot is from the farthest place in range. */
export function blowsFrom(
  options: AttackOption[],
  bows: readonly Bow[],
): Blow[] {
  const byAge = [...Map.groupBy(options, ({ age }) => age).values()];
  return byAge.flatMap((group) => {
    const [{ equipment, foe }] = group;
    group.sort((a, b) => b.position.distance - a.position.distance);
    const blowWith = (weapon: ItemRecord, bow: number): Blow[] => {
      const { range = 0 } = weapon;
      const option = group.find(({ position }) => position.distance <= range);
      return option && damageTo(foe, weapon) ? [{ option, weapon, bow }] : [];
    };
    const melee = blowWith(equipment.meleeWeapon, -1);
    const beatsMelee = ({ weapon, option }: Blow): boolean =>
      melee.length === 0 || weapon.damage! > equipment.meleeWeapon.damage! ||
      !reaches(foe, option.position.distance);
    return equipment.bows
      .flatMap(({ item, label }) =>
        blowWith(item, bows.findIndex((b) => b.label === label))
      )
      .filter(beatsMelee).sort((a, b) => b.weapon.damage! - a.weapon.damage!)
      .concat(melee);
  });
}

/** The health that it costs to beat a foe with the melee weapon alone. */
export function meleeCost(foe: Fighter, equipment: Equipment): number {
  const player = wielding(equipment.meleeWeapon, equipment.armor);
  const { dealt, suffered = 0 } = exchange(player, foe, 0);
  if (dealt === 0) return Infinity;
  const answers = Math.ceil(foe.health / dealt) - 1;
  return suffered * Math.min(answers, weaponOf(foe).ammo ?? Infinity);
}

/** A lower bound on the health that a fight costs: it takes shots to be free. */
export function leastCost(foe: Fighter, blows: readonly Blow[]): number {
  const bows = new Map(blows.map(({ bow, weapon }) => [bow, weapon]));
  const shots = bows.values().map((bow) =>
    damageTo(foe, bow) * (bow.ammo ?? 0)
  );
  const health = foe.health - sum(shots);
  if (health <= 0) return 0;
  if (!bows.has(-1)) return Infinity;
  return meleeCost({ ...foe, health }, blows.at(-1)!.option.equipment);
}
