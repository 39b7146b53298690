/** A state as the search sees it: by what matters, and by how well off the player is. */
import { takeOrDrop } from "../play/actions.ts";
import { changedRooms, type State } from "../play/state.ts";
import { armorOf, capacityOf, weaponOf } from "../world/fighter.ts";
import type { ProofContext } from "./context.ts";
import { type Placed, placesOf } from "./places.ts";
import { positionOf, Region } from "./region.ts";
import type { Relevance } from "./relevance.ts";
import { extend, type Trail } from "./trail.ts";

export class Situation {
  readonly trail: Trail;
  readonly relevance: Relevance;
  readonly places: readonly Placed[];
  readonly region: Region;
  /** Everything that matters but the player's position, health and ammo. */
  readonly key: string;
  /** The health, then the ammo of each bow. More is always better. */
  readonly resources: readonly number[];
  readonly #context: ProofContext;
  /** The foes' wounds, and the player's arms if those can't be changed at will. */
  readonly #fights: string;

  constructor(trail: Trail, context: ProofContext) {
    const { effort, traits, world } = context;
    const relevance = context.relevanceIn(trail.state);
    this.#context = context;
    this.relevance = relevance;
    this.trail = withoutJunk(trail, relevance, context);
    const { state } = this.trail;
    const { player } = state;
    this.places = placesOf(state);
    this.region = new Region(this.trail, relevance, effort);
    const changed = changedRooms(state);
    effort.spend(100 + 2 * world.items.length + 4 * changed.length);

    const matter = this.places.filter(({ item }) => relevance.matters(item));
    const bows = matter.filter(({ item }) =>
      item.ammo !== undefined && traits.hasFoes
    );
    this.resources = [player.health, ...bows.map(({ item }) => item.ammo!)];
    const wounds = changed.flatMap(([room, { foes }]) =>
      foes === world.contents(room).foes || !world.contents(room).foes[0]
        ? []
        : `${room}:${
          foes.map((
            f,
          ) => [f.name, f.health, f.slots[0]?.serial, weaponOf(f).ammo])
        }`
    );
    const arms = traits.hasFoes && !traits.hasPlainFights &&
      [weaponOf(player).serial, armorOf(player)?.serial];
    this.#fights = `${wounds} ${arms}`;
    this.key = [
      (state.flags & (relevance.set | relevance.clear)).toString(32),
      matter.map(({ item, place }) =>
        `${traits.isFiller(item) ? "" : item.serial}=${place}`
      ).sort(),
      changed.flatMap(([room, { opened }]) =>
        opened ? room + `${opened.toSorted()}` : []
      ),
      this.#fights,
    ].join("|");
  }

  get state(): State {
    return this.trail.state;
  }

  /** Dominance: whether this can do all that another with the same key can. */
  covers(other: Situation): boolean {
    return this.resources.every((amount, i) => amount >= other.resources[i]) &&
      this.region.has(positionOf(other.state));
  }

  /**
   * Whether this has gained something since an earlier situation on its trail,
   * and has lost nothing. If that one can be won, then so can this.
   */
  improvesOn(earlier: Situation): boolean {
    const { relevance, state } = this;
    const before = earlier.state;
    const { hasPlainFights } = this.#context.traits;
    const lostFlags = before.flags & ~state.flags & relevance.set |
      ~before.flags & state.flags & relevance.clear;
    const isAsGood = ({ item, place }: Placed): boolean => {
      const old = earlier.places[item.serial];
      if (!relevance.matters(item)) return true;
      if (item.ammo !== old.item.ammo) return false;
      return place === old.place ||
        place === "carried" && !relevance.mayDrop(item, old.place) ||
        relevance.belongsIn(item, place) ||
        old.place === "foe" && place === state.world.homes[item.serial];
    };
    return this.key !== earlier.key && lostFlags === 0n &&
      state.player.health === before.player.health &&
      (hasPlainFights || this.#fights === earlier.#fights) &&
      this.places.every(isAsGood) && this.region.has(positionOf(before));
  }
}

/** Puts down what no longer matters, so that it never stands in the way. */
function withoutJunk(
  trail: Trail,
  relevance: Relevance,
  { world, traits, effort }: ProofContext,
): Trail {
  if (world.items.length <= capacityOf(trail.state.player)) return trail;
  const drops = trail.state.player.slots.flatMap((item, slot) =>
    item && !relevance.matters(item) && !traits.sticky.has(item.serial)
      ? takeOrDrop("drop", [slot])
      : []
  );
  return extend(trail, effort, ...drops)!;
}
