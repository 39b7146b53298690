import { Character } from "../../items/character.ts";
import type { Compass } from "../../rooms/compass.ts";
import { belongings, type Fighter, toFighter } from "../world/fighter.ts";
import { itemName } from "../world/item.ts";
import {
  canonical,
  type Contents,
  type Lock,
  NOTHING,
  type World,
} from "../world/world.ts";

/** How many turns `undo` can take back. */
const MAX_UNDO = 1000;

/** All that play can change, which is what a save holds. */
export interface Progress {
  readonly room: number;
  /** The room before this one, to which no foe bars the way. */
  readonly from: number | null;
  readonly player: Fighter;
  readonly seen: readonly number[];
  /** The rooms whose contents are no longer the world's. */
  readonly rooms: readonly RoomContents[];
}

/** The contents of a given room. */
export interface RoomContents extends Contents {
  readonly room: number;
}

/** What one turn does. No turn alters more than one room. */
export interface Change {
  readonly enter?: number;
  readonly player?: Fighter;
  readonly contents?: RoomContents;
}

const START: Progress = {
  room: 0,
  from: null,
  player: toFighter(new Character("You")),
  seen: [0],
  rooms: [],
};

/** A game in progress. Undo keeps only what each turn replaced. */
export class State {
  readonly world: World;
  room: number;
  from: number | null;
  player: Fighter;
  readonly seen: Set<number>;
  readonly #rooms: Map<number, RoomContents>;
  readonly #reversals: (() => void)[] = [];

  constructor(world: World, progress = START) {
    this.world = world;
    this.room = progress.room;
    this.from = progress.from;
    this.player = progress.player;
    this.seen = new Set(progress.seen);
    this.#rooms = new Map(progress.rooms.map((entry) => [entry.room, entry]));
  }

  get progress(): Progress {
    const { room, from, player } = this;
    return {
      room,
      from,
      player,
      seen: [...this.seen],
      rooms: [...this.#rooms.values()],
    };
  }

  get isDead(): boolean {
    return this.player.health === 0;
  }

  get hasWon(): boolean {
    return this.world.goals.has(this.room);
  }

  contents(room = this.room): Contents {
    return this.#rooms.get(room) ?? this.world.contents.get(room) ?? NOTHING;
  }

  /** The exit's lock, unless the player carries its key. */
  closedLock(room: number, way: Compass): Lock | undefined {
    const lock = this.world.lock(room, way);
    const opens = lock && belongings(this.player)
      .some((item) => canonical(itemName(item)) === canonical(lock.key));
    return opens ? undefined : lock;
  }

  /** The foe that bars the way from here to a neighbouring room. */
  guardOf(to: number): Fighter | undefined {
    return to === this.from ? undefined : this.contents().foes[0];
  }

  apply({ enter, player, contents }: Change): void {
    const before = { room: this.room, from: this.from, player: this.player };
    const isNew = enter !== undefined && !this.seen.has(enter);
    const replaced = contents && this.#rooms.get(contents.room);
    this.#reversals.push(() => {
      Object.assign(this, before);
      if (isNew) this.seen.delete(enter);
      if (replaced) this.#rooms.set(replaced.room, replaced);
      else if (contents) this.#rooms.delete(contents.room);
    });
    if (this.#reversals.length > MAX_UNDO) this.#reversals.shift();

    if (player) this.player = player;
    if (contents) this.#rooms.set(contents.room, contents);
    if (enter === undefined) return;
    this.from = this.room;
    this.room = enter;
    this.seen.add(enter);
  }

  /** False if there is no turn to take back. */
  undo(): boolean {
    const reverse = this.#reversals.pop();
    reverse?.();
    return reverse !== undefined;
  }
}
