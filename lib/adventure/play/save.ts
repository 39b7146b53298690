/** Writes a game as JSON, and says what a save may look like. */
import { range, sum } from "../../text/collections.ts";
import { belongings, type Fighter } from "../world/fighter.ts";
import { type ItemRecord, itemText, kindOf } from "../world/item.ts";
import { canonical } from "../world/names.ts";
import { itemsIn } from "../world/records.ts";
import type { World } from "../world/world.ts";
import type { Saved } from "./history.ts";
import type { PathStep } from "./path.ts";
import { changedRooms, hasBit, type State } from "./state.ts";

export const GAME = "parlor-adventure";
/** Format 2 adds puzzle doors, and 3 rules. */
export const NEWEST_FORMAT = 3;
export const MAX_SAVE_BYTES = 256 * 1024 * 1024;
/** Enough of a file's start to tell whether it is a save. */
export const SAVE_START = 4096;
/** The most that a save's commands and titles may take, even once an editor has been at them. */
const REPLAY_BYTES = 8 * 1024 * 1024;
/** A save has the titles of this many rooms besides those that were entered, each cut short. */
const FIRST_TITLES = 20;
const TITLE_LENGTH = 80;

/** Why a save can't be written or restored. The message is the reason. */
export class SaveError extends Error {
  /** The name of the class, which is shown with an uncaught error. */
  override name = "SaveError";
}

export function encodeSave({ state, seen, path }: Saved): string {
  const { world, room, from, player, attempt, awards } = state;
  const save = {
    game: GAME,
    format: NEWEST_FORMAT,
    world: world.fingerprint,
    room,
    from,
    player: saved(player),
    seen: [...seen],
    rooms: changedRooms(state).map(([room, { items, foes, opened }]) => ({
      room,
      items: items.map(itemText),
      foes: foes.map(saved),
      opened: opened ?? [],
    })),
    puzzle: attempt,
    hidden: state.hidden.map(itemText),
    flags: world.rules.flags.filter((_, flag) => hasBit(state.flags, flag))
      .map(({ name }) => name),
    scored: [...world.rules.awards.keys()].filter((n) => hasBit(awards, n)),
    ending: state.ending,
    ...hasTwins(world) &&
      { serials: itemsOf(state).map(({ serial }) => serial) },
    ...path && forReplay(world, path.steps()),
  };
  return JSON.stringify(save, null, 2) + "\n";
}

/** What an edited world needs to play the game again, and to tell that it is its own. */
function forReplay(world: World, steps: readonly PathStep[]): object {
  const entered = steps.map(([, room]) => room);
  const rooms = [...range(Math.min(world.size, FIRST_TITLES)), ...entered];
  const fields = {
    name: world.name ?? null,
    titles: Object.fromEntries(rooms.map((n) => [n, titleIn(world, n)])),
    commands: steps.map(([command]) => command),
    entered,
  };
  return JSON.stringify(fields).length > REPLAY_BYTES / 8 ? {} : fields;
}

/** A room's title in the form that a save has. */
export function titleIn(world: World, room: number): string {
  return canonical(world.title(room)).slice(0, TITLE_LENGTH);
}

/** Whether two items would have the same text in a save. */
function hasTwins({ items }: World): boolean {
  return new Set(items.map(kindOf)).size < items.length;
}

/** The items of a save, in the order in which it lists them. */
function itemsOf(state: State): ItemRecord[] {
  return [
    ...belongings(state.player),
    ...changedRooms(state).flatMap(([, contents]) => itemsIn(contents)),
    ...state.hidden,
  ];
}

function saved({ name, health, slots, weapon, armor }: Fighter): object {
  const texts = slots.map((item) => item && itemText(item));
  return { name, health, slots: texts, weapon, armor };
}

/** Whether a text starts as a save does, even once an editor has sorted its keys. */
export function beginsAsSave(text: string): boolean {
  const firstKey =
    /^\s*\{\s*"(game|format|world|room|from|player|seen|rooms|puzzle|ending|hidden|flags|scored|serials|name|titles|commands|entered)"\s*:/;
  return firstKey.test(text.slice(0, SAVE_START));
}

/** Whether a text is a save, though perhaps damaged or another world's. */
export function isSave(text: string): boolean {
  return beginsAsSave(text) &&
    new RegExp(`"game"\\s*:\\s*"${GAME}"`).test(text);
}

/**
 * No save of this world has more bytes. It allows for every character escaped,
 * and for an editor's wider indents and line ends.
 */
export function largestSave(world: World): number {
  const { flags, awards } = world.rules;
  const foes = [...world.filled.values()].flatMap(({ foes }) => foes);
  const tiles = [...world.puzzles.values()].flatMap((p) =>
    p.board.names.flat()
  );
  const names = [flags, world.items, foes].flat().map(({ name }) => name);
  const things =
    sum([...names, ...tiles].map((name) => 6 * name.length + 200)) +
    40 * awards.length + 300 * foes.length + 2000 * world.puzzles.size;
  const perRoom = things > 0 ? 240 : 40;
  return Math.min(REPLAY_BYTES + things + perRoom * world.size, MAX_SAVE_BYTES);
}
