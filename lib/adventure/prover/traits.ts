/** What the prover works out once about a world's rules and items. */
import { cached } from "../../text/collections.ts";
import { belongings } from "../world/fighter.ts";
import { isGear, type ItemRecord } from "../world/item.ts";
import { keyFor } from "../world/phrases.ts";
import type { Lock } from "../world/records.ts";
import { ANYTHING, type Rule } from "../world/rules.ts";
import type { World } from "../world/world.ts";

/** Sets of items hold their `serial`. */
export class Traits {
  /** The rules that do more than speak. */
  readonly rules: readonly Rule[];
  readonly hasFoes: boolean;
  /** The items that open a lock. */
  readonly keys: readonly ItemRecord[];
  /** For each key of a rule on taking or dropping: the item. */
  readonly handled = new Map<string, ItemRecord>();
  /** The flags that some rule clears. */
  readonly cleared: ReadonlySet<number>;
  /** The items that some rule gives, and those that one takes or puts. */
  readonly given: ReadonlySet<number>;
  readonly removed: ReadonlySet<number>;
  /** The items that may fill a slot whether the player likes it or not. */
  readonly sticky = new Set<number>();
  /** The gifts that can't simply be put down where they were given. */
  readonly forcedGifts = new Set<number>();
  /** Whether weapons can always be changed, and beating a foe never does harm. */
  readonly hasPlainFights: boolean;
  /** For each room: how many exits it lies from the first, locked or not. */
  readonly depths = new Map([[0, 0]]);
  /** For each key's `id`: the depth of its farthest lock. */
  readonly lockDepths = new Map<string, number>();
  readonly #world: World;
  readonly #named: ReadonlySet<number>;
  readonly #removedIds: ReadonlySet<string>;
  readonly #supplied: ReadonlySet<ItemRecord>;
  readonly #earlier = new Map<Rule, Rule[]>();

  constructor(world: World) {
    const { rules, items, locks } = world;
    const serials = (parts: { item: ItemRecord }[]): Set<number> =>
      new Set(parts.map(({ item }) => item.serial));
    this.#world = world;
    this.rules = rules.rules.filter(({ affectsPlay }) => affectsPlay);
    this.hasFoes = world.hasFoes;
    for (const [room, depth] of this.depths) {
      for (const { to } of world.exits(room)) {
        cached(this.depths, to, () => depth + 1);
      }
    }
    for (const { id, room } of locks.values()) {
      const depth = Math.max(
        this.depths.get(room) ?? 0,
        this.lockDepths.get(id) ?? 0,
      );
      this.lockDepths.set(id, depth);
    }
    this.keys = items.filter(({ id }) => this.lockDepths.has(id));
    this.cleared = new Set(rules.effects("clear").map(({ flag }) => flag));
    this.given = serials(rules.effects("gives"));
    this.removed = serials(
      [rules.effects("takes"), rules.effects("puts")].flat(),
    );
    this.#removedIds = new Set([...this.removed].map((n) => items[n].id));
    this.#supplied = new Set(rules.supplied);

    const catchesAll = rules.hasKey(ANYTHING);
    for (const item of items) {
      const [take, drop] = [keyFor("take", item.id), keyFor("drop", item.id)];
      if (rules.hasKey(take)) this.handled.set(take, item);
      if (rules.hasKey(drop)) this.handled.set(drop, item);
      if (rules.hasKey(drop) || catchesAll) this.sticky.add(item.serial);
    }
    for (const { effects } of this.rules) {
      const gifts = serials(
        effects.flatMap((e) => e.kind === "gives" ? e : []),
      );
      const movesOn = effects.some(({ kind }) => kind === "goto");
      for (const serial of gifts) {
        if (movesOn || this.sticky.has(serial)) this.forcedGifts.add(serial);
        if (gifts.size > 1) this.sticky.add(serial);
      }
    }

    const tests = rules.conditions.filter((each) => each.kind !== "flag");
    this.#named = new Set([
      ...serials(tests).union(this.given).union(this.removed),
      ...[...this.keys, ...this.handled.values()].map(({ serial }) => serial),
    ]);
    const placed = serials(tests.filter(({ kind }) => kind !== "carried"));
    const loot = world.filled.values().flatMap(({ foes }) => foes)
      .flatMap(belongings);
    const hasRule = ({ id }: ItemRecord): boolean =>
      rules.hasKey(keyFor("equip", id)) || rules.hasKey(keyFor("unequip", id));
    this.hasPlainFights = !catchesAll && !items.filter(isGear).some(hasRule) &&
      !loot.some(({ serial }) => placed.has(serial));
  }

  /** Whether it is a blade or armor that is good for nothing else, so that only the best counts. */
  isPlainGear(item: ItemRecord): boolean {
    return this.hasPlainFights && isGear(item) && item.ammo === undefined &&
      !this.#named.has(item.serial);
  }

  /** Whether an item is good for nothing but to fill a slot, so that any other such would do. */
  isFiller(item: ItemRecord): boolean {
    return !this.#named.has(item.serial) && !(this.hasFoes && isGear(item));
  }

  /** Whether nothing can stop a player with a free hand from taking an item there. Null is any room. */
  isEasyToTake({ id }: ItemRecord, room: number | null): boolean {
    const { rules } = this.#world;
    const keys = [keyFor("take", id), ANYTHING];
    if (room === null) {
      return !this.hasFoes && rules.darkness.size === 0 &&
        !keys.some((key) => rules.hasKey(key));
    }
    return !this.#world.contents(room).foes[0] && !rules.darkness.has(room) &&
      !keys.some((key) => rules.in(room, key)[0]);
  }

  /** Whether a rule can take away what opens a lock. */
  mayLose({ id, flag }: Lock): boolean {
    if (flag !== undefined) return this.cleared.has(flag);
    return this.#removedIds.has(id);
  }

  /** Whether an item that is out of play can come back. */
  mayReturn(item: ItemRecord): boolean {
    return this.#supplied.has(item);
  }

  loses({ effects }: Rule): boolean {
    return effects.find(({ kind }) => kind === "wins" || kind === "loses")
      ?.kind === "loses";
  }

  /** The rules that may be tried before this one, in any room. */
  earlier(rule: Rule): Rule[] {
    return cached(
      this.#earlier,
      rule,
      () =>
        [...rule.keys].flatMap((key) =>
          this.#world.rules.withKey(key).filter((other) =>
            other.room === rule.room
              ? other.line < rule.line
              : rule.room === null
          )
        ),
    );
  }
}
