/** Reads a save of any released format, and trusts nothing in it. */
import { CELLS } from "../../game/rules.ts";
import { SLOTS } from "../../items/character.ts";
import { type Way, WAYS } from "../world/ways.ts";
import { belongings, type Fighter } from "../world/fighter.ts";
import {
  isSameKind,
  type ItemRecord,
  kindOf,
  parseItem,
} from "../world/item.ts";
import { canonical } from "../world/names.ts";
import { type Contents, itemsIn } from "../world/records.ts";
import type { World } from "../world/world.ts";
import type { Saved } from "./history.ts";
import { Path } from "./path.ts";
import { withValue } from "./persistent_array.ts";
import { isOfWorld, type Recording, recordingIn } from "./replay.ts";
import {
  beginsAsSave,
  isSave,
  largestSave,
  NEWEST_FORMAT,
  SAVE_START,
  SaveError,
} from "./save.ts";
import {
  check,
  type Json,
  list,
  object,
  type Read,
  whole,
} from "./save_fields.ts";
import { type Attempt, startOf, type State, withBit } from "./state.ts";

const NO_SAVE = "it is not a save, or is damaged beyond recognition";

function anotherWorld({ usesRules }: World): string {
  const parts = `exits, items${usesRules ? ", foes or rules" : " or foes"}`;
  return `it is another world's save, or this world's ${parts} have changed`;
}

/** Refuses a file by its start and its size, so that a huge one is not parsed. */
export function precheckSave(world: World, start: string, size: number): void {
  if (!beginsAsSave(start)) throw new SaveError(NO_SAVE);
  if (size <= largestSave(world)) return;
  const isOurs = start.slice(0, SAVE_START).includes(world.fingerprint);
  if (!isOurs) throw new SaveError(anotherWorld(world));
  throw new SaveError("it is larger than a save of this world can be");
}

/** A save of an earlier version of the world gives only its commands. `isOwn` vouches for that. */
export function decodeSave(
  world: World,
  written: string,
  isOwn = false,
): Saved | Recording {
  const text = written.replace(/^\uFEFF/, "");
  precheckSave(world, text, text.length);
  if (!isSave(text)) throw new SaveError(NO_SAVE);
  let save: Json;
  try {
    save = JSON.parse(text);
  } catch {
    throw new SaveError("it is damaged: its JSON is broken or cut short");
  }
  const format = whole(save.format, "format", 1);
  if (format > NEWEST_FORMAT) {
    throw new SaveError(
      `it has the newer format ${format}, and this version reads up to ${NEWEST_FORMAT}`,
    );
  }
  check(typeof save.world === "string", "world");
  const recording = recordingIn(save);
  if (save.world === world.fingerprint) {
    const steps = recording?.steps;
    check(steps?.every(([, room]) => room < world.size) ?? true, "entered");
    const path = steps && new Path(steps);
    return { ...new SaveReader(world, format).read(save), path };
  }
  if (!recording) throw new SaveError(anotherWorld(world));
  if (isOwn || isOfWorld(recording, world)) return recording;
  throw new SaveError("it is another world's save");
}

class SaveReader {
  readonly #world: World;
  readonly #format: number;
  /** By kind, the world's items that may be in the save, and have not been met yet. */
  #unmet = new Map<string, ItemRecord[]>();
  /** The numbers of the save's items, if it gives them. */
  #serials: Iterator<unknown> = [].values();

  constructor(world: World, format: number) {
    this.#world = world;
    this.#format = format;
  }

  read(save: Json): Omit<Saved, "path"> {
    const world = this.#world;
    const room = this.#room(save.room, "room");
    const from = save.from === null ? null : this.#room(save.from, "from");
    const entries = list(save.rooms, "rooms", object);
    const numbers = entries.map((entry) => this.#room(entry.room, "rooms"));
    const moved = numbers.flatMap((room) => itemsIn(world.contents(room)));
    const unmet = [...belongings(world.player), ...moved, ...world.hidden];
    this.#unmet = Map.groupBy(unmet.reverse(), kindOf);
    this.#serials = list(save.serials ?? [], "serials", (n) => n).values();
    const player = this.#fighter(save.player, "player", 0);
    const seen = list(save.seen, "seen", this.#room);
    check(seen.includes(room), "seen");
    let { rooms } = startOf(world);
    for (const [at, number] of numbers.entries()) {
      rooms = withValue(rooms, number, this.#contents(entries[at], number));
    }
    const attempt = this.#format === 1 || save.puzzle === null
      ? null
      : this.#attempt(object(save.puzzle, "puzzle"), room);
    const state = { ...startOf(world), room, from, player, rooms, attempt };
    if (this.#format < 3) return { state, seen };
    return { state: this.#withRules(state, save), seen };
  }

  #withRules(state: State, { hidden, flags, scored, ending }: Json): State {
    const { rules } = this.#world;
    const numbers = new Map(
      rules.flags.map((f, at) => [canonical(f.name), at]),
    );
    const flag = (name: unknown): number =>
      whole(numbers.get(canonical(`${name}`)), "flags", 0);
    const award = (number: unknown): number =>
      whole(number, "scored", 0, rules.awards.length - 1);
    const bits = (indexes: number[]): bigint =>
      indexes.reduce((all, index) => withBit(all, index, true), 0n);
    check(ending === null || ending === "won" || ending === "lost", "ending");
    return {
      ...state,
      hidden: list(hidden, "hidden", this.#item),
      flags: bits(list(flags, "flags", flag)),
      awards: bits(list(scored, "scored", award)),
      ending,
    };
  }

  readonly #room = (value: unknown, field: string): number =>
    whole(value, field, 0, this.#world.size - 1);

  #contents(entry: Json, room: number): Contents {
    const originals = this.#world.contents(room).foes;
    const abouts = new Map(originals.map((foe) => [foe.name, foe.about]));
    const items = list(entry.items, "items", this.#item);
    const foes = list(entry.foes, "foes", (value) => {
      const foe = this.#fighter(value, "foes");
      const about = abouts.get(foe.name);
      return about ? { ...foe, about } : foe;
    });
    if (this.#format === 1) return { items, foes };
    const door = (way: unknown): Way => this.#door(way, room, "opened");
    const opened = list(entry.opened, "opened", door);
    return opened.length > 0 ? { items, foes, opened } : { items, foes };
  }

  #door(value: unknown, room: number, field: string): Way {
    const way = WAYS.find((way) => way === value);
    check(way && this.#world.puzzle(room, way), field);
    return way;
  }

  #attempt(saved: Json, room: number): Attempt {
    const board = object(saved.board, "puzzle.board");
    const values = list(board.values, "puzzle.values", whole);
    const names = list(board.names, "puzzle.names", tileNames);
    check(values.length === CELLS && names.length === CELLS, "puzzle.board");
    const way = this.#door(saved.way, room, "puzzle.way");
    const moves = whole(saved.moves, "puzzle.moves");
    return { way, board: { values, names }, moves };
  }

  readonly #item = (text: unknown, field: string): ItemRecord => {
    const item = typeof text === "string" && /\(value:/i.test(text) &&
      parseItem(text);
    check(item, field);
    // A save holds no `about` text, so the item is matched to one of the world's.
    const { done, value } = this.#serials.next();
    const original = done
      ? this.#unmet.get(kindOf(item))?.pop()
      : this.#world.items[whole(value, "serials", -1)];
    const isIt = original !== undefined && isSameKind(original, item);
    return isIt ? { ...original, ...item, serial: original.serial } : item;
  };

  #fighter(value: unknown, field: string, leastHealth = 1): Fighter {
    const saved = object(value, field);
    const { name } = saved;
    check(typeof name === "string", `${field}.name`);
    const slotOf: Read<ItemRecord | null> = (text, field) =>
      text === null ? null : this.#item(text, field);
    const slots = list(saved.slots, `${field}.slots`, slotOf);
    check(slots.length <= SLOTS, `${field}.slots`);
    const equipped = (key: string, power: keyof ItemRecord): number | null => {
      if (saved[key] === null) return null;
      const slot = whole(saved[key], `${field}.${key}`, 0);
      check(slots[slot]?.[power] !== undefined, `${field}.${key}`);
      return slot;
    };
    return {
      name,
      health: whole(saved.health, `${field}.health`, leastHealth),
      slots,
      weapon: equipped("weapon", "damage"),
      armor: equipped("armor", "protection"),
    };
  }
}

function tileNames(value: unknown, field: string): string[] {
  return list(value, field, (name) => {
    check(typeof name === "string" && /^[a-z]+$/i.test(name), field);
    return name;
  });
}
