/** Works out from a world's rules which items and flags matter to a search. */
import { SLOTS } from "../../items/character.ts";
import { type State, withBit } from "../play/state.ts";
import { belongings } from "../world/fighter.ts";
import type { ItemRecord } from "../world/item.ts";
import { keyFor } from "../world/phrases.ts";
import { ARRIVAL, type Condition, type Rule } from "../world/rules.ts";

export class Relevance {
  /** A bit for each flag that makes a difference. */
  flags = 0n;
  /** Whether the player may want to hold more than there are slots. */
  readonly isShortOfSlots: boolean;
  readonly hasFoes: boolean;
  /** The `id` of each item that a lock or a rule names. */
  readonly #named = new Set<string>();
  /** Those that can be worse to hold than not to. */
  readonly #burdens = new Set<string>();
  readonly #junkMatters: boolean;

  constructor({ world, player }: State) {
    const { rules } = world;
    this.hasFoes = world.filled.values().some(({ foes }) => foes.length > 0);
    for (const { id, flag } of world.locks.values()) {
      if (flag === undefined) this.#named.add(id);
      else this.flags = withBit(this.flags, flag, true);
    }
    for (const dark of [...rules.darkness.values()].flat()) {
      this.#note(dark.conditions, false);
    }
    // For each key, the last rule that does more than speak. Rules that hold anywhere come last.
    const lastActive = new Map(
      rules.rules.filter(({ isProse }) => !isProse)
        .toSorted((a, b) => Number(a.room === null) - Number(b.room === null))
        .flatMap((rule) => rule.phrases.map(({ key }) => [key, rule] as const)),
    );
    for (const rule of rules.rules) {
      if (rule.phrases.some(({ key }) => lastActive.has(key))) {
        this.#note(rule.conditions, isWelcome(rule, lastActive));
      }
    }
    const given = rules.effects("gives").map(({ item }) => item);
    const taken = rules.effects("takes").map(({ item }) => item);
    for (const { id } of [...given, ...taken]) this.#named.add(id);
    for (const { id } of lastActive.size > 0 ? world.items : []) {
      if (lastActive.has(keyFor("drop", id))) this.#named.add(id);
    }
    // With full hands, a burden that is given falls to the floor instead.
    this.#junkMatters = given.some(({ id }) => this.#burdens.has(id)) &&
      world.items.length > SLOTS;
    const junk = belongings(player).filter((item) => !this.matters(item));
    const wanted = world.items.filter((item) => this.matters(item));
    this.isShortOfSlots = wanted.length + junk.length > SLOTS;
  }

  /** Whether it could ever make a difference where an item is. */
  matters({ id, damage, protection }: ItemRecord): boolean {
    return this.#junkMatters || this.#named.has(id) ||
      (this.hasFoes && Boolean(damage || protection));
  }

  mayNeedDropping({ id }: ItemRecord): boolean {
    return this.isShortOfSlots || this.#burdens.has(id);
  }

  /** `isGood` says whether it is never worse that the conditions hold, or never better. */
  #note(conditions: readonly Condition[], isGood: boolean | undefined): void {
    for (const condition of conditions) {
      if (condition.kind === "flag") {
        this.flags = withBit(this.flags, condition.flag, true);
        continue;
      }
      this.#named.add(condition.item.id);
      if (condition.wanted !== isGood) this.#burdens.add(condition.item.id);
    }
  }
}

/** True if it never harms the player that a rule holds, false if it never helps, else undefined. */
function isWelcome(
  rule: Rule,
  lastActive: Map<string, Rule>,
): boolean | undefined {
  const { effects, phrases, replacesAction } = rule;
  const onlyBlocks = effects.every((e) =>
    e.kind === "say" || e.kind === "loses"
  );
  if (onlyBlocks && !phrases.some(({ key }) => key === ARRIVAL)) return false;
  // The player needn't type its phrase, and it hides no other rule.
  const hidesNone = phrases.every(({ key }) => lastActive.get(key) === rule);
  if (!replacesAction && hidesNone) return true;
}
