import type { Character } from "../../items/character.ts";
import { RangedWeapon } from "../../items/ranged_weapon.ts";
import { compassOf } from "../../rooms/compass.ts";
import { count, list } from "../../text/english.ts";
import { quote } from "../../text/quote.ts";
import { belongings, toCharacter, toFighter } from "../world/fighter.ts";
import { itemName } from "../world/item.ts";
import { actOn, actOnOne, foeNoun, type Noun } from "./nouns.ts";
import type { Reply } from "./reply.ts";
import type { State } from "./state.ts";
import { sight } from "./travel.ts";

function foesHere(state: State): Noun[] {
  return state.contents().foes.map((foe, index) =>
    foeNoun(foe, () => fight(state, state.room, index, 0))
  );
}

export function attack(state: State, typed: string): Reply {
  const foes = foesHere(state);
  if (foes.length === 0) return { text: "There is no foe here to attack." };
  if (typed === "") return actOnOne(foes);
  const hint = / with /i.test(typed)
    ? " You fight with what you have equipped."
    : "";
  return actOn(typed, foes) ??
    { text: `No foe here is called ${quote(typed)}.${hint}` };
}

export function shoot(state: State, typed: string): Reply {
  const weapon = toCharacter(state.player).getWeapon();
  if (!(weapon instanceof RangedWeapon)) {
    return {
      text: `You can't shoot with ${weapon.getName()}: equip a ranged weapon.`,
    };
  }
  const way = compassOf(typed);
  if (!way) {
    return actOn(typed, foesHere(state)) ??
      { text: "Shoot which way? Try: shoot north" };
  }
  const target = sight(state, way);
  return "text" in target
    ? target
    : fight(state, target.room, 0, target.distance);
}

function isOutOfAmmo(character: Character): boolean {
  const weapon = character.getWeapon();
  return weapon instanceof RangedWeapon && weapon.getAmmo() === 0;
}

/** Attacks, and returns the health that the target lost. */
function strike(
  attacker: Character,
  target: Character,
  distance: number,
): number {
  const before = target.getHealthPoints();
  attacker.attack(target, distance);
  return before - target.getHealthPoints();
}

/** One exchange: the player's blow and, if the foe survives, its answer. */
function fight(
  state: State,
  room: number,
  index: number,
  distance: number,
): Reply {
  const { items, foes } = state.contents(room);
  const player = toCharacter(state.player);
  const foe = toCharacter(foes[index]);
  if (isOutOfAmmo(player)) {
    const advice = "Equip another weapon, or drop it to use your hands.";
    return {
      text: `${player.getWeapon().getName()} has no ammo left. ${advice}`,
    };
  }

  const lines = [playersBlow(player, foe, distance)];
  const beaten = foe.getHealthPoints() === 0;
  const spoils = beaten ? belongings(foes[index]) : [];
  if (beaten) {
    const drops = spoils.length
      ? `, and drops ${list(spoils.map(itemName), "and")}`
      : "";
    lines.push(`${foe.getName()} is beaten${drops}.`);
  } else if (distance <= foe.getWeapon().getRange()) {
    lines.push(foesBlow(foe, player, distance));
  }
  const contents = {
    room,
    items: [...items, ...spoils],
    foes: foes.toSpliced(index, 1, ...beaten ? [] : [toFighter(foe)]),
  };
  return {
    text: lines.join("\n"),
    change: { player: toFighter(player), contents },
  };
}

function playersBlow(
  player: Character,
  foe: Character,
  distance: number,
): string {
  const weapon = player.getWeapon();
  const lost = strike(player, foe, distance);
  const whom = foe.getName() +
    (distance ? `, ${count(distance, "room")} away,` : "");
  const ammo = weapon instanceof RangedWeapon
    ? ` Ammo: ${weapon.getAmmo()}.`
    : "";
  if (distance > weapon.getRange()) {
    return `${whom} is out of range: your shot falls short.${ammo}`;
  }
  return `You hit ${whom} for ${lost} (health: ${foe.getHealthPoints()}).${ammo}`;
}

function foesBlow(foe: Character, player: Character, distance: number): string {
  const [name, weapon] = [foe.getName(), foe.getWeapon().getName()];
  if (isOutOfAmmo(foe)) return `${name} has no ammo left for ${weapon}.`;
  const lost = strike(foe, player, distance);
  return `${name} strikes back with ${weapon} for ${lost} ` +
    `(your health: ${player.getHealthPoints()}).`;
}
