/**
 * Relevance analysis: works back from the win to the flags, items and rules that
 * could still help. The search tells states apart by nothing else.
 */
import { cached } from "../../text/collections.ts";
import { hasBit, type State, withBit } from "../play/state.ts";
import { belongings, capacityOf } from "../world/fighter.ts";
import { isGear, type ItemRecord } from "../world/item.ts";
import { keyFor } from "../world/phrases.ts";
import {
  ANYTHING,
  ARRIVAL,
  type Conditional,
  type Rule,
  type RuleEffect,
} from "../world/rules.ts";
import type { Place } from "./places.ts";
import type { Traits } from "./traits.ts";

/** The best blade, the best armor, and a hand free to swap one for a better. */
const SLOTS_FOR_GEAR = 3;

export class Relevance {
  /** A bit for each flag that it could help to have set, or to have clear. */
  set = 0n;
  clear = 0n;
  /** The items that it could help to have, by `serial`. */
  readonly useful = new Set<number>();
  /** The items that it could help to be without, or to have out of some room. */
  readonly awkward = new Set<number>();
  /** For each item that it could help to leave somewhere: those rooms. */
  readonly targets = new Map<number, Set<number>>();
  readonly helpful = new Set<Rule>();
  /** Whether the items that matter might not all be carried at once. */
  isShortOfSlots = false;
  /** With full hands a gift lands on the floor, so even junk may be worth carrying. */
  readonly junkMayHelp: boolean;
  /** How many rules were looked at. */
  work = 0;
  readonly #state: State;
  readonly #traits: Traits;
  /** The rules that could ever fire. */
  readonly #possible: ReadonlySet<Rule>;

  /**
   * It holds for all states that share this one's `relevanceKey`. `blunders` is for a
   * careless player, to whom it also matters to fire these rules, or to fill both hands.
   */
  constructor(
    state: State,
    traits: Traits,
    possible: ReadonlySet<Rule>,
    blunders?: readonly Rule[],
  ) {
    this.#possible = possible;
    this.#state = state;
    this.#traits = traits;
    const { rules, locks, items } = state.world;
    for (const { flag } of locks.values()) {
      if (flag !== undefined) this.set = withBit(this.set, flag, true);
    }
    for (const { serial } of traits.keys) this.useful.add(serial);
    for (const dark of rules.darkness.values().flatMap((all) => all)) {
      this.#want(dark, false);
    }
    const gear = traits.hasFoes ? items.filter(isGear) : [];
    const plain = gear.filter((item) => traits.isPlainGear(item));
    for (const item of gear) {
      if (!traits.isPlainGear(item)) this.useful.add(item.serial);
    }
    for (const rule of blunders ?? []) this.#aimFor(rule);
    this.#spread();

    const placed = this.awkward.union(this.targets);
    const counted = this.useful.union(placed).union(traits.sticky);
    const needed = counted.size + Math.min(plain.length, SLOTS_FOR_GEAR);
    const slots = capacityOf(state.player);
    this.junkMayHelp = items.length > slots &&
      (!placed.isDisjointFrom(traits.forcedGifts) ||
        blunders !== undefined && !counted.isDisjointFrom(traits.given));
    this.isShortOfSlots = needed > slots || this.junkMayHelp;
    const best = (power: "damage" | "protection"): number =>
      Math.max(
        0,
        ...belongings(state.player)
          .map((item) => traits.isPlainGear(item) ? item[power] ?? 0 : 0),
      );
    const [damage, protection] = [best("damage"), best("protection")];
    for (const item of plain) {
      const isJunk = item.damage === undefined
        ? item.protection! < protection
        : item.damage < damage;
      if (this.isShortOfSlots || !isJunk) this.useful.add(item.serial);
    }
    if (this.isShortOfSlots) {
      const more = this.junkMayHelp ? items.keys() : traits.sticky;
      for (const serial of more) this.useful.add(serial);
    }
    this.#spread();
  }

  matters({ serial }: ItemRecord): boolean {
    return this.useful.has(serial) || this.awkward.has(serial) ||
      this.targets.has(serial);
  }

  /** Whether an item is wanted in this room, and for nothing else. */
  belongsIn({ serial }: ItemRecord, room: Place): boolean {
    const [only, other] = this.targets.get(serial) ?? [];
    return only === room && other === undefined && !this.useful.has(serial) &&
      !this.awkward.has(serial);
  }

  /** Whether it could help to put this item down, there or else anywhere. */
  mayDrop(item: ItemRecord, room?: Place): boolean {
    const targets = this.targets.get(item.serial);
    const isWanted = room === undefined || this.#traits.sticky.has(item.serial)
      ? targets !== undefined
      : targets?.has(room as number);
    return isWanted || this.awkward.has(item.serial) ||
      this.isShortOfSlots && this.matters(item);
  }

  /** Whether a rule changes nothing that matters, apart from the player's room. */
  onlyMoves({ effects }: Rule): boolean {
    return effects.every((effect) =>
      "flag" in effect
        ? !hasBit(this.set | this.clear, effect.flag)
        : !("item" in effect) && effect.kind !== "wins"
    );
  }

  /** Whether firing a rule could leave the player worse off. */
  mayHarm({ effects }: Rule): boolean {
    return effects.some((effect) => {
      if (effect.kind === "set") return hasBit(this.clear, effect.flag);
      if (effect.kind === "clear") return hasBit(this.set, effect.flag);
      if (effect.kind === "gives") return this.isBurden(effect.item);
      if ("item" in effect) return this.matters(effect.item);
      return effect.kind === "goto" || effect.kind === "loses";
    });
  }

  /** Whether the player could be worse off for carrying an item. */
  isBurden({ serial }: ItemRecord): boolean {
    return this.awkward.has(serial) || this.targets.has(serial) ||
      this.isShortOfSlots && this.#traits.sticky.has(serial);
  }

  /** Each sweep goes the other way, so that a chain takes few whichever way it is written. */
  #spread(): void {
    const size = (): string =>
      [
        this.set.toString(32),
        this.clear.toString(32),
        this.useful.size,
        this.awkward.size,
        this.targets.size,
      ].join();
    const rules = [...this.#traits.rules];
    for (let before = ""; before !== size();) {
      before = size();
      for (const rule of rules.reverse()) this.#consider(rule);
      this.work += rules.length;
    }
  }

  #aimFor(rule: Rule): void {
    this.helpful.add(rule);
    this.#want(rule, true);
    for (const other of this.#traits.earlier(rule)) this.#want(other, false);
  }

  #consider(rule: Rule): void {
    const earlier = this.#traits.earlier(rule);
    const isHelpful = !this.helpful.has(rule) && this.#possible.has(rule) &&
      rule.effects.some((effect) => this.#helps(effect));
    if (isHelpful) this.#aimFor(rule);
    if (rule.keys.has(ARRIVAL) && this.mayHarm(rule)) {
      this.#want(rule, false);
      for (const other of earlier) this.#want(other, true);
    }
    if (rule.keys.values().some((key) => this.#blocks(key))) {
      this.#want(rule, false);
    }
  }

  /** Whether a rule with this key is tried in place of an action that could help. */
  #blocks(key: string): boolean {
    const item = this.#traits.handled.get(key);
    if (!item) {
      return key === ANYTHING || /^(go|attack|shoot|(un)?equip) /.test(key);
    }
    const isTaking = key === keyFor("take", item.id);
    return isTaking ? this.matters(item) : this.mayDrop(item);
  }

  #helps(effect: RuleEffect): boolean {
    const { flags, player } = this.#state;
    switch (effect.kind) {
      case "set": {
        const isForEver = hasBit(flags, effect.flag) &&
          !this.#traits.cleared.has(effect.flag);
        return hasBit(this.set, effect.flag) && !isForEver;
      }
      case "clear":
        return hasBit(this.clear, effect.flag);
      case "gives": {
        const { item } = effect;
        const isForEver = !this.mayDrop(item) &&
          !this.#traits.removed.has(item.serial) &&
          player.slots.some((held) => held?.serial === item.serial);
        return this.matters(item) && !isForEver;
      }
      case "takes":
        return this.isBurden(effect.item);
      case "puts":
        return this.matters(effect.item);
      default:
        return effect.kind === "goto" || effect.kind === "wins";
    }
  }

  /** Notes that it could help if these conditions held, or if one of them failed. */
  #want({ conditions }: Conditional, toHold: boolean): void {
    for (const condition of conditions) {
      const toBeTrue = condition.wanted === toHold;
      if (condition.kind === "flag") {
        const bits = toBeTrue ? "set" : "clear";
        this[bits] = withBit(this[bits], condition.flag, true);
      } else if (!toBeTrue) this.awkward.add(condition.item.serial);
      else if (condition.kind !== "in") this.useful.add(condition.item.serial);
      else {
        cached(this.targets, condition.item.serial, () => new Set()).add(
          condition.room,
        );
      }
    }
  }
}

/** All that a state's relevance depends on. */
export function relevanceKey({ flags, player }: State, traits: Traits): string {
  const items = belongings(player).filter((item) =>
    traits.given.has(item.serial) || traits.hasFoes && traits.isPlainGear(item)
  );
  const serials = items.map(({ serial }) => serial).sort();
  return `${flags.toString(32)} ${serials} ${player.capacity}`;
}
