/** Loads a world: first its fields, then what each third field says. */
import { isCompass } from "../../rooms/compass.ts";
import { RoomsError } from "../../rooms/errors.ts";
import { firstOfEach } from "../../text/collections.ts";
import { count } from "../../text/english.ts";
import { readFields, type WorldSource } from "./fields.ts";
import { fingerprintOf } from "./fingerprint.ts";
import type { Mistake } from "./records.ts";
import { RoomReader } from "./room_reader.ts";
import { linkRules } from "./rule_linker.ts";
import { firstShiftedRoom, wrongTilde } from "./shifted_fields.ts";
import { Titles } from "./titles.ts";
import { WAYS } from "./ways.ts";
import { exitId, World } from "./world.ts";

/** As much of a world as could be read, and what stops it loading. */
export interface Draft {
  readonly world: World;
  readonly titles: Titles;
  /** False if a mistake in the fields, or a limit, cut the reading short. */
  readonly isWhole: boolean;
  /** In the order of their lines. */
  readonly mistakes: readonly Mistake[];
}

/**
 * Loads a world, or rejects with its first mistake as a {@linkcode RoomsError}.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { loadWorld } from "@parlor/parlor";
 *
 * const world = await loadWorld("Hall ~ Cold. ~ u Attic ~ Attic ~ ~ goal ~");
 * assertEquals(world.exits(0), [{ way: "u", to: 1 }]);
 * ```
 */
export async function loadWorld(source: WorldSource): Promise<World> {
  const world = worldOrThrow(await draftWorld(source));
  world.fingerprint = await fingerprintOf(world);
  return world;
}

/** The draft's world. If the draft has mistakes, it throws the first. */
export function worldOrThrow({ world, mistakes }: Draft): World {
  if (mistakes.length === 0) return world;
  const [{ line, cause }] = mistakes;
  const others = mistakes.length - 1;
  const more = ` (${count(others, "more mistake")}: see bin/world.ts check)`;
  throw new RoomsError(line, others > 0 ? cause + more : cause);
}

/** Reads a world, and goes on past every mistake that it can. */
export async function draftWorld(source: WorldSource): Promise<Draft> {
  const { rooms, rest, failure } = await readFields(source);
  const world = new World();
  for (const [title, description] of rooms) {
    world.titles.push(title.text);
    world.descriptions.push(description.text);
    world.roomLines.push(title.line);
  }
  const titles = new Titles(world.titles, world.roomLines);
  const isWhole = failure === undefined;
  const context = { rooms, titles, isWhole };
  const read = rooms.map((_, room) => new RoomReader(context, room));
  read.forEach((reader, room) => keep(world, room, reader));

  let stop: Mistake | undefined = failure;
  const faulty = [...read.keys()].filter((room) => read[room].mistakes.length);
  const shifted = firstShiftedRoom(faulty, rooms.length);
  if (stop && rest.length > 0 && shifted !== undefined) {
    stop = wrongTilde(
      rooms[shifted],
      read[shifted].mistakes[0],
      rest.length - 1,
    );
    // What follows a wrong tilde is not worth reporting.
    world.roomLines.length = read.length = shifted;
  }
  const written = read.flatMap(({ rules }) => rules.rules);
  const hasRules = isWhole && written.length > 0;
  const mistakes = [
    ...stop ? [stop] : [],
    ...read.flatMap(({ mistakes }) => mistakes),
    ...hasRules ? linkRules(world, titles, written) : [],
  ].sort((a, b) => a.line - b.line);
  // Several lines may find the same mistake in one title.
  const distinct = firstOfEach(mistakes, ({ line, cause }) => line + cause);
  return { world, titles, isWhole, mistakes: distinct };
}

function keep(world: World, room: number, read: RoomReader): void {
  world.roomExits[room] = read.exits
    .flatMap(({ way, to }) => to === undefined ? [] : { way, to })
    .sort((a, b) => WAYS.indexOf(a.way) - WAYS.indexOf(b.way));
  for (const { way, line } of read.exits) {
    world.exitLines.set(exitId(room, way), line);
    world.hasOnlyCompass &&= isCompass(way);
  }
  for (const lock of read.locks) world.locks.set(exitId(room, lock.way), lock);
  for (const puzzle of read.puzzles) {
    world.puzzles.set(exitId(room, puzzle.way), puzzle);
  }
  if (read.goalLine) world.goals.set(room, read.goalLine);
  world.name ??= read.worldName;
  if (room === 0) world.walkthrough = read.walkthrough;
  if (!read.things) return;
  const { contents, scenery, hidden, player } = read.things.finish((item) => {
    const numbered = { ...item, serial: world.items.length };
    world.items.push(numbered);
    world.homes.push(room);
    return numbered;
  });
  for (const item of hidden) world.hidden.push(item);
  hidden.forEach((item, at) => world.lines.set(item, read.hiddenLines[at]));
  contents.items.forEach((it, at) => world.lines.set(it, read.itemLines[at]));
  contents.foes.forEach((foe, at) => world.lines.set(foe, read.foeLines[at]));
  if (room === 0 && player) world.player = player;
  if (scenery.length > 0) world.sceneries.set(room, scenery);
  if (contents.items.length + contents.foes.length > 0) {
    world.filled.set(room, contents);
  }
}
