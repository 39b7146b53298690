/**
 * Finds the ways to beat one foe, leaving out those that cost more health and
 * ammo than another.
 */
import { cached, sum } from "../../text/collections.ts";
import { exchange } from "../play/combat.ts";
import { type Fighter, weaponOf } from "../world/fighter.ts";
import { type Blow, wielding } from "./blows.ts";
import type { Effort } from "./effort.ts";

/** A fight so far: the fight `before`, followed by `times` of one blow. */
export interface Fight {
  readonly foe: Fighter;
  readonly suffered: number;
  /** The shots fired, for each of the player's bows. */
  readonly fired: readonly number[];
  readonly before?: Fight;
  /** An index into the list of blows that it was found for. */
  readonly blow: number;
  readonly times: number;
}

export function noFight(foe: Fighter, bows: number): Fight {
  const fired = new Array(bows).fill(0);
  return { foe, suffered: 0, fired, blow: 0, times: 0 };
}

export function isFree(
  { suffered, fired, foe }: Fight,
  before: Fighter,
): boolean {
  return suffered + sum(fired) === 0 &&
    weaponOf(foe).ammo === weaponOf(before).ammo;
}

export function blowsOf(fight: Fight): number[] {
  const blows = [];
  for (let at = fight; at.before; at = at.before) {
    for (let i = 0; i < at.times; i++) blows.push(at.blow);
  }
  return blows.reverse();
}

export class Fights {
  readonly #effort: Effort;
  readonly #health: number;
  readonly #known = new WeakMap<Fighter, Map<string, Fight[]>>();

  /** Only fights that a player with this health survives are of interest. */
  constructor(effort: Effort, health: number) {
    this.#effort = effort;
    this.#health = health;
  }

  /** The best fights. Unless `mixed`, a bow is emptied before the next is used. */
  best(foe: Fighter, blows: Blow[], bows: number, mixed: boolean): Fight[] {
    const details = blows.map(({ option, weapon, bow }) => [
      [
        option.age,
        option.position.distance,
        option.equipment.armor?.protection,
      ],
      [weapon.damage, weapon.ammo, bow],
    ]);
    this.#effort.spend(10 + 5 * blows.length);
    const known = cached(this.#known, foe, () => new Map());
    const search = (): Fight[] =>
      this.#search(noFight(foe, bows), blows, mixed);
    return cached(known, `${bows} ${mixed} ${details}`, search);
  }

  /**
   * Shots are tried only before the last run of melee blows. A shot after them
   * would gain nothing, since a foe doesn't answer the blow that beats it.
   */
  #search(start: Fight, blows: Blow[], mixed: boolean): Fight[] {
    const hasMelee = blows.at(-1)?.bow === -1;
    const finish = hasMelee ? this.#meleeFinish(blows) : (): Fight[] => [];
    const plain = finish(start);
    if (plain.some((fight) => isFree(fight, start.foe))) return plain;
    const openers = hasMelee ? blows.slice(0, -1) : blows;
    const wins = this.#shotSequences(start, openers, mixed)
      .flatMap((fight) => fight.foe.health > 0 ? finish(fight) : [fight])
      .sort((a, b) => a.suffered - b.suffered || sum(a.fired) - sum(b.fired));
    const best: Fight[] = [];
    for (const win of wins) {
      this.#effort.spend(1 + (best.length >> 3));
      if (!best.some((other) => isAsGood(other, win))) best.push(win);
    }
    return best;
  }

  /** Returns a function that finishes a fight in melee, unless the player would die. */
  #meleeFinish(blows: Blow[]): (fight: Fight) => Fight[] {
    const blow = blows.length - 1;
    const { weapon, option } = blows[blow];
    const player = wielding(weapon, option.equipment.armor);
    const endings = new Map<string, Fight>();
    const toTheEnd = (foe: Fighter): Fight => {
      let [suffered, times] = [0, 0];
      for (; foe.health > 0 && suffered < this.#health; times++) {
        this.#effort.spend(3);
        const result = exchange(player, foe, 0);
        foe = result.foe;
        suffered += result.suffered ?? 0;
      }
      return { foe, suffered, fired: [], blow, times };
    };
    return (before) => {
      const { foe, fired } = before;
      const key = `${foe.health} ${weaponOf(foe).ammo}`;
      const ending = cached(endings, key, () => toTheEnd(foe));
      const suffered = before.suffered + ending.suffered;
      if (suffered >= this.#health) return [];
      return [{ ...ending, suffered, fired, before }];
    };
  }

  /** Tries every series of blows, and keeps the best fight that gets to each point. */
  #shotSequences(start: Fight, blows: Blow[], mixed: boolean): Fight[] {
    const players = blows.map(({ weapon, option }) =>
      wielding(weapon, option.equipment.armor)
    );
    const allows = ({ blow: last, fired }: Fight, blow: number): boolean => {
      const { bow, weapon, option } = blows[blow];
      if (option.age > blows[last].option.age) return false;
      if (bow < 0 || fired[bow] >= weapon.ammo!) return bow < 0;
      const takesOver = blow === last + 1 &&
        fired[blows[last].bow] === blows[last].weapon.ammo;
      return mixed || takesOver || (blow === last && fired[bow] > 0) ||
        fired.every((shots, other) => shots === 0 || other === bow);
    };
    const rounds = [[start]];
    for (const round of rounds) {
      const next = new Map<string, Fight>();
      for (const before of round.filter(({ foe }) => foe.health > 0)) {
        this.#effort.spend(blows.length >> 2);
        blows.forEach(({ bow, option: { position, age } }, blow) => {
          if (!allows(before, blow)) return;
          this.#effort.spend(10 + before.fired.length);
          const result = exchange(players[blow], before.foe, position.distance);
          const { foe } = result;
          const suffered = before.suffered + (result.suffered ?? 0);
          const fired = bow < 0
            ? before.fired
            : before.fired.with(bow, before.fired[bow] + 1);
          const key = `${foe.health} ${weaponOf(foe).ammo} ${age} ${fired}`;
          if (suffered < (next.get(key)?.suffered ?? this.#health)) {
            next.set(key, { foe, suffered, fired, before, blow, times: 1 });
          }
        });
      }
      if (next.size > 0) rounds.push([...next.values()]);
    }
    return rounds.flat();
  }
}

/** The foe's remaining ammo counts too, since the player can take its weapon. */
function isAsGood(a: Fight, b: Fight): boolean {
  return a.suffered <= b.suffered &&
    a.fired.every((shots, bow) => shots <= b.fired[bow]) &&
    (weaponOf(a.foe).ammo ?? 0) >= (weaponOf(b.foe).ammo ?? 0);
}
