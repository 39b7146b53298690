/** One exchange of blows, by the rules of the item classes. */
import { Character } from "../../items/character.ts";
import type { Weapon } from "../../items/weapon.ts";
import { armorOf, type Fighter, weaponOf, withSlot } from "../world/fighter.ts";
import { toItem } from "../world/item.ts";
import type { Exchange } from "./actions.ts";

/** The player's blow and, if the foe survives and can, its answer. */
export function exchange(
  before: Fighter,
  target: Fighter,
  distance: number,
): Exchange {
  const [player, foe] = strike(before, target, distance);
  const dealt = target.health - foe.health;
  if (foe.health === 0 || !reaches(foe, distance) || weaponOf(foe).ammo === 0) {
    return { player, foe, distance, dealt };
  }
  const [answered, hurt] = strike(foe, player, distance);
  const suffered = player.health - hurt.health;
  return { player: hurt, foe: answered, distance, dealt, suffered };
}

export function reaches(fighter: Fighter, distance: number): boolean {
  return distance <= (weaponOf(fighter).range ?? 0);
}

function strike(
  attacker: Fighter,
  target: Fighter,
  distance: number,
): [attacker: Fighter, target: Fighter] {
  const victim = new Character(target.name, target.health);
  const armor = armorOf(target);
  if (armor && victim.acquire(toItem(armor))) victim.equip(0);
  const weapon = weaponOf(attacker);
  victim.takeDamage((toItem(weapon) as Weapon).use(distance));
  const struck = { ...target, health: victim.getHealthPoints() };
  if (weapon.ammo === undefined) return [attacker, struck];
  const spent = { ...weapon, ammo: weapon.ammo - 1 };
  return [withSlot(attacker, attacker.weapon!, spent), struck];
}
