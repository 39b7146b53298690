/**
 * A game as the planner sees it: a region, who is left, and what can be done
 * about them. Health and ammo are left out, so that many games share one.
 */
import type { Way } from "../../rooms/compass.ts";
import { contentsOf, type State, withContents } from "../play/state.ts";
import { closedPuzzle, lookAlong } from "../play/travel.ts";
import { belongings, type Fighter, weaponOf } from "../world/fighter.ts";
import { type Kit, kitKey, NO_KIT, withItem } from "./kit.ts";
import { append, type Gathered, type Passage, Region } from "./region.ts";
import type { Setting } from "./setting.ts";

/** A place from which a foe can be struck. */
export interface Vantage {
  readonly room: number;
  /** For a room with foes: the one to enter it from. */
  readonly from: number | null;
  /** For a shot at another room. */
  readonly way?: Way;
  readonly distance: number;
}

/**
 * A vantage with what the player had there. One from before a one-way exit is
 * kept, so that a fight may use blows that were struck back then. That saves
 * trying every way to wound every foe before each such exit.
 */
export interface Opening {
  readonly foe: Fighter;
  readonly target: number;
  readonly vantage: Vantage;
  readonly kit: Kit;
  /** How many one-way exits ago. */
  readonly age: number;
}

/** The `place` of what the player carries at the start. */
const IN_HAND = -1;

export class Situation {
  readonly region: Region;
  /** The exits that leave the region for good. */
  readonly crossings: Passage[] = [];
  /** Equal for situations with the same future. */
  readonly key: string;
  readonly #setting: Setting;
  /** By the room of the foes that they bear on. */
  readonly #vantages = new Map<number, Vantage[]>();
  readonly #past: readonly Opening[];
  readonly #beaten: readonly string[];

  static of(setting: Setting, state: State): Situation {
    const carried = belongings(state.player);
    return new Situation(
      setting,
      state,
      {
        keys: new Set(
          carried.map(({ id }) => id).filter((id) => setting.keys.has(id)),
        ),
        kit: carried.reduce(
          (kit, item) => withItem(kit, item, IN_HAND),
          NO_KIT,
        ),
        emptied: new Uint8Array(setting.world.size),
      },
      [],
      [],
    );
  }

  /** Of `state`, only the player's place and the rooms' contents count. */
  private constructor(
    setting: Setting,
    readonly state: State,
    gathered: Gathered,
    past: readonly Opening[],
    beaten: readonly string[],
  ) {
    this.#setting = setting;
    this.#beaten = beaten;
    this.region = new Region(setting, state, gathered);
    if (!this.region.reachesGoal) this.#survey();
    this.#past = past.filter(({ foe, target, vantage }) =>
      this.foesIn(target).includes(foe) &&
      !this.#vantages.get(target)?.some((now) =>
        now.distance === vantage.distance
      )
    );
    this.key = this.region.reachesGoal ? "" : this.#describe();
  }

  /** The rooms whose first foe can be struck now. */
  get targets(): number[] {
    return [...this.#vantages.keys()];
  }

  foesIn(room: number): readonly Fighter[] {
    return contentsOf(this.#setting.world, this.state, room).foes;
  }

  /** On the first foe of a room, oldest first. */
  openings(target: number): Opening[] {
    const [first] = this.foesIn(target);
    return [...this.#past, ...this.#openingsNow(target)]
      .filter((opening) => opening.foe === first && opening.target === target);
  }

  /** `foe` is the first in the room, as the fight left it. */
  afterBeating(target: number, foe: Fighter): Situation {
    const contents = contentsOf(this.#setting.world, this.state, target);
    this.#setting.effort.spend(contents.items.length + contents.foes.length);
    const state = withContents(this.state, target, {
      ...contents,
      items: [...contents.items, ...belongings(foe)],
      foes: contents.foes.slice(1),
    });
    const beaten = [
      ...this.#beaten,
      `${target} ${contents.foes.length} ${weaponOf(foe).ammo}`,
    ];
    return new Situation(
      this.#setting,
      state,
      this.region,
      this.#past,
      beaten.sort(),
    );
  }

  afterCrossing({ room, to }: Passage): Situation {
    const past = [
      ...this.#past,
      ...this.targets.flatMap((t) => this.#openingsNow(t)),
    ]
      .map((opening) => ({ ...opening, age: opening.age + 1 }));
    const state = { ...this.state, room: to, from: room };
    return new Situation(this.#setting, state, this.region, past, this.#beaten);
  }

  /** Any foe of a room can be attacked, but only the first can be shot. */
  #openingsNow(target: number): Opening[] {
    const { kit } = this.region;
    return (this.#vantages.get(target) ?? []).flatMap((vantage) =>
      this.foesIn(target).slice(0, vantage.way ? 1 : undefined)
        .map((foe) => ({ foe, target, vantage, kit, age: 0 }))
    );
  }

  #survey(): void {
    const { world, effort } = this.#setting;
    const { region, state } = this;
    for (const room of region.rooms) {
      effort.spend(2);
      const exits = region.unguarded(room).filter(({ way }) =>
        region.isOpen(room, way)
      );
      const from = region.hasFoes(room) ? state.from : null;
      if (region.hasFoes(room)) this.#note(room, { room, from, distance: 0 });
      for (const exit of exits) {
        this.#aim(room, from, exit.way);
        if (!region.meetsFoes(exit)) {
          if (!region.has(exit.to)) this.crossings.push(exit);
          continue;
        }
        const waysBack = world.exits(exit.to)
          .filter(({ way, to }) => to === room && region.isOpen(exit.to, way));
        if (waysBack.length === 0) this.crossings.push(exit);
        else this.#note(exit.to, { room: exit.to, from: room, distance: 0 });
        for (const { way } of waysBack) this.#aim(exit.to, room, way);
      }
    }
  }

  #aim(room: number, from: number | null, way: Way): void {
    const { world, effort } = this.#setting;
    const { region } = this;
    const range = region.kit.bows.reduce(
      (most, { item }) => Math.max(most, item.range!),
      0,
    );
    const seen = range > 0 && lookAlong(world, room, way, {
      hasFoes: (other) => region.hasFoes(other),
      isOpen: (other, distance) => {
        effort.spend(1);
        // A puzzle can be solved only by someone who has stood at it.
        const mayBeSolved = distance === 0 || region.emptied[other] === 1;
        return distance < range && region.isOpen(other, way) &&
          (mayBeSolved || !closedPuzzle(world, this.state, other, way));
      },
    });
    if (seen) {
      this.#note(seen.room, { room, from, way, distance: seen.distance });
    }
  }

  #note(target: number, vantage: Vantage): void {
    const known = this.#vantages.get(target);
    if (known?.some(({ distance }) => distance === vantage.distance)) return;
    append(this.#vantages, target, vantage);
  }

  #describe(): string {
    const { region, state } = this;
    const { puzzles } = this.#setting.world;
    const clear = region.rooms.filter((room) => !region.hasFoes(room));
    const key = [
      clear.length > 0
        ? clear.reduce((a, b) => Math.min(a, b))
        : [state.room, state.from],
      [...region.keys].sort().join("\t"),
      kitKey(region.kit),
      this.#beaten,
      [...puzzles.values()].map(({ room }) => region.emptied[room]).join(""),
      this.#past.map((
        { foe, target, vantage, kit, age },
      ) => [
        target,
        this.foesIn(target).indexOf(foe),
        vantage.room,
        vantage.distance,
        age,
        kitKey(kit),
      ]),
    ].join("\n");
    this.#setting.effort.spend(key.length >> 3);
    return key;
  }
}
