/** The words for one exchange of blows, or for a whole battle. */
import { count, list } from "../../text/english.ts";
import { belongings, weaponOf } from "../world/fighter.ts";
import type { Exchange } from "./actions.ts";
import { reaches } from "./combat.ts";

export function fightText(exchange: Exchange): string {
  const { player, foe, distance, dealt, blows = 1 } = exchange;
  const whom = foe.name +
    (distance ? `, ${count(distance, "room")} away,` : "");
  const harm = blows > 1
    ? `${blows} times for ${dealt} in all`
    : `for ${dealt}`;
  const { ammo } = weaponOf(player);
  const left = ammo === undefined ? "" : ` Ammo: ${ammo}.`;
  const blow = reaches(player, distance)
    ? `You hit ${whom} ${harm} (health: ${foe.health}).`
    : `${whom} is out of range: your shot falls short.`;
  return [blow + left, ...foesAnswer(exchange)].join("\n");
}

function foesAnswer(exchange: Exchange): string[] {
  const { player, foe, distance, suffered, blows } = exchange;
  const weapon = weaponOf(foe).name;
  const harm = blows
    ? `has struck back with ${weapon} for ${suffered} in all`
    : `strikes back with ${weapon} for ${suffered}`;
  const answer = `${foe.name} ${harm} (your health: ${player.health}).`;
  const spoils = list(belongings(foe).map(({ name }) => name), "and");
  const beaten = `${foe.name} is beaten${spoils && `, and drops ${spoils}`}.`;
  if (foe.health === 0) {
    return suffered === undefined ? [beaten] : [answer, beaten];
  }
  if (!reaches(foe, distance)) return [];
  if (suffered !== undefined) return [answer];
  return [`${foe.name} has no ammo left for ${weapon}.`];
}
