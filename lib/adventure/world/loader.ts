import { RoomsError } from "../../rooms/errors.ts";
import { readRecords, type RoomsFile } from "../../rooms/records.ts";
import { count } from "../../text/english.ts";
import { type Reporter, RoomReader } from "./room_reader.ts";
import { type Problem, World } from "./world.ts";

/** The most rooms in a world. */
const MAX_ROOMS = 2_000_000;
/** The most items, foes, locks, goals and mistakes, together. */
const MAX_ENTRIES = 2_000_000;

/** As much of a world as could be read, and what stops it loading. */
export interface Draft {
  readonly world: World;
  /** In the order of their lines. */
  readonly errors: Problem[];
  /** False if a mistake in the fields, or a limit, cut the reading short. */
  readonly whole: boolean;
}

/** Reads a world, and goes on past every mistake that it can. */
export async function draftWorld(
  file: RoomsFile,
  { maxRooms = MAX_ROOMS, maxEntries = MAX_ENTRIES } = {},
): Promise<Draft> {
  const world = new World();
  const { rooms } = world;
  const errors: Problem[] = [];
  let whole = true;
  let entries = 0;

  function stop(error: unknown): void {
    if (!(error instanceof RoomsError)) throw error;
    errors.push({ line: error.line, severity: "error", cause: error.message });
    whole = false;
  }

  const report: Reporter = {
    entry(line): void {
      if (++entries <= maxEntries) return;
      const limit =
        `the limit of ${maxEntries} items, foes, locks and mistakes`;
      throw new RoomsError(line, `the world is over ${limit}`);
    },
    mistake(line, cause): void {
      report.entry(line);
      errors.push({ line, severity: "error", cause });
    },
    deadEnd(line, cause): void {
      if (whole) report.mistake(line, cause);
    },
  };

  await readRecords(file, rooms, (room) => {
    if (room < maxRooms) return;
    const cause = `the world is over the limit of ${maxRooms} rooms`;
    throw new RoomsError(rooms.line(room), cause);
  }).catch(stop);
  try {
    for (
      let room = 0;
      room < rooms.length && rooms.length <= maxRooms;
      room++
    ) {
      world.roomLines.push(rooms.line(room));
      world.exitLines.push(0, 0, 0, 0);
      new RoomReader(world, room, report).read();
    }
  } catch (error) {
    stop(error);
  }
  return { world, whole, errors: errors.sort((a, b) => a.line - b.line) };
}

/** Loads a world, or rejects with its first mistake as a `RoomsError`. */
export async function loadWorld(file: RoomsFile): Promise<World> {
  const { world, errors } = await draftWorld(file);
  if (errors.length === 0) return world;
  const [{ line, cause }] = errors;
  const others = errors.length - 1;
  const more = ` (${count(others, "more mistake")}: see bin/world.ts check)`;
  throw new RoomsError(line, others > 0 ? cause + more : cause);
}
