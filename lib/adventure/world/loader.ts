/** Loads a world: first its fields, then what each third field says. */
import { isCompass, WAYS } from "../../rooms/compass.ts";
import { RoomsError, UnfinishedRoomError } from "../../rooms/errors.ts";
import {
  countLineEnds,
  fieldsOf,
  lineOfText,
  RoomSplitter,
} from "../../rooms/splitter.ts";
import { readInto } from "../../rooms/stream.ts";
import { sum } from "../../text/collections.ts";
import { count } from "../../text/english.ts";
import { mergeByLine } from "../../text/merge.ts";
import { encode } from "../../text/output.ts";
import { fingerprintOf } from "./fingerprint.ts";
import {
  extraTilde,
  firstShiftedRoom,
  missingTilde,
} from "./shifted_fields.ts";
import type { Mistake } from "./records.ts";
import { type Field, type RoomContext, RoomReader } from "./room_reader.ts";
import { linkRules } from "./rule_linker.ts";
import type { WrittenRule } from "./rule_reader.ts";
import { Titles } from "./titles.ts";
import { exitId, World } from "./world.ts";

const MAX_ROOMS = 2_000_000;
/** The most lines that aren't exits or comments, and mistakes, together. */
const MAX_ENTRIES = 2_000_000;

/** The text of a world, or its UTF-8. */
export type WorldSource = string | ReadableStream<Uint8Array>;

/** As much of a world as could be read, and what stops it loading. */
export interface Draft {
  readonly world: World;
  readonly titles: Titles;
  /** False if a mistake in the fields, or a limit, cut the reading short. */
  readonly isWhole: boolean;
  readonly mistakeCount: number;
  /**
   * In the order of their lines. Each is found anew, so millions need no
   * memory.
   */
  mistakes(): Generator<Mistake>;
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
export function worldOrThrow({ world, mistakeCount, mistakes }: Draft): World {
  if (mistakeCount === 0) return world;
  const [{ line, cause }] = mistakes();
  const others = mistakeCount - 1;
  const more = ` (${count(others, "more mistake")}: see bin/world.ts check)`;
  throw new RoomsError(line, others > 0 ? cause + more : cause);
}

/** Reads a world, and goes on past every mistake that it can. */
export async function draftWorld(
  source: WorldSource,
  { maxRooms = MAX_ROOMS, maxEntries = MAX_ENTRIES } = {},
): Promise<Draft> {
  const world = new World();
  const { thirds, failure } = await readFields(source, world, maxRooms);
  const stops = failure ? [{ line: failure.line, cause: failure.message }] : [];
  const titles = new Titles(world.titles);
  const context: RoomContext = { thirds, titles, isWhole: stops.length === 0 };
  /** The number of mistakes in each room that has any. */
  const faulty = new Map<number, number>();
  const written: WrittenRule[] = [];
  let entries = 0;
  for (const room of thirds.length > maxRooms ? [] : thirds.keys()) {
    world.roomLines.push(thirds[room].titleLine);
    const read = new RoomReader(context, room);
    if (entries + read.entryLines.length > maxEntries) {
      const limit =
        `the limit of ${maxEntries} items, foes, locks and mistakes`;
      const line = read.entryLines[maxEntries - entries];
      stops.unshift({ line, cause: `the world is over ${limit}` });
      break;
    }
    entries += read.entryLines.length;
    if (read.mistakes.length > 0) faulty.set(room, read.mistakes.length);
    for (const rule of read.rules.rules) written.push(rule);
    keep(world, room, read);
  }

  const shifted = firstShiftedRoom([...faulty.keys()], thirds.length);
  if (failure instanceof UnfinishedRoomError && shifted !== undefined) {
    const [{ line }] = new RoomReader(context, shifted).mistakes;
    const title = world.title(shifted);
    stops[stops.length - 1] = failure.tildes === 1
      ? extraTilde(thirds[shifted])
      : missingTilde(title, thirds[shifted], line);
    for (const room of faulty.keys()) if (room >= shifted) faulty.delete(room);
    world.roomLines.length = Math.min(world.roomLines.length, shifted);
  }
  const isWhole = stops.length === 0;
  const hasRules = isWhole && written.length > 0;
  const unlinked = hasRules ? linkRules(world, titles, written) : [];

  function* inRooms(): Generator<Mistake> {
    for (const room of faulty.keys()) {
      yield* new RoomReader(context, room).mistakes;
    }
  }
  return {
    world,
    titles,
    isWhole,
    mistakeCount: sum(faulty.values()) + stops.length + unlinked.length,
    mistakes: () => mergeByLine([stops.values(), inRooms(), unlinked.values()]),
  };
}

/** Keeps each room's title and description in `world`, and returns the rest. */
async function readFields(
  source: WorldSource,
  { titles, descriptions }: World,
  maxRooms: number,
): Promise<{ thirds: Field[]; failure?: RoomsError }> {
  const thirds: Field[] = [];
  let line = 1;
  const splitter = new RoomSplitter((room) => {
    const [title, description, text] = fieldsOf(room);
    titles.push(title.trim());
    descriptions.push(description.trim());
    const titleLine = lineOfText(title, line);
    line += countLineEnds(title) + countLineEnds(description);
    thirds.push({ text, line, titleLine });
    line += countLineEnds(text);
    if (thirds.length <= maxRooms) return;
    const cause = `the world is over the limit of ${maxRooms} rooms`;
    throw new RoomsError(titleLine, cause);
  });
  try {
    await readInto(splitter, streamOf(source));
    return { thirds };
  } catch (failure) {
    if (failure instanceof RoomsError) return { thirds, failure };
    throw failure;
  }
}

/** Safari cannot stream a `Blob` in the worker of a page opened from disk. */
function streamOf(source: WorldSource): ReadableStream<Uint8Array> {
  if (typeof source !== "string") return source;
  return new ReadableStream({
    start(controller): void {
      controller.enqueue(encode(source));
      controller.close();
    },
  });
}

function keep(world: World, room: number, read: RoomReader): void {
  for (const { way, to = -1, line } of read.exits) {
    world.targets.set(room, WAYS.indexOf(way), to + 1);
    world.exitLines.set(room, WAYS.indexOf(way), line);
    world.hasOnlyCompass &&= isCompass(way);
  }
  for (const lock of read.locks) world.locks.set(exitId(room, lock.way), lock);
  for (const puzzle of read.puzzles) {
    world.puzzles.set(exitId(room, puzzle.way), puzzle);
  }
  if (read.goalLine) world.goals.set(room, read.goalLine);
  world.name ??= read.worldName;
  if (!read.things) return;
  const { contents, scenery, hidden, player } = read.things.finish((item) => {
    const numbered = { ...item, serial: world.items.length };
    world.items.push(numbered);
    world.homes.push(room);
    return numbered;
  });
  for (const item of hidden) world.hidden.push(item);
  hidden.forEach((item, at) => world.lines.set(item, read.hiddenLines[at]));
  contents.foes.forEach((foe, at) => world.lines.set(foe, read.foeLines[at]));
  if (room === 0 && player) world.player = player;
  if (scenery.length > 0) world.sceneries.set(room, scenery);
  if (contents.items.length + contents.foes.length > 0) {
    world.filled.set(room, contents);
  }
}
