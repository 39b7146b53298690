import {
  canonical,
  exitId,
  type Lock,
  type Problem,
  type World,
} from "../world/world.ts";
import type { Draft } from "../world/loader.ts";
import { COMPASS, COMPASS_NAMES } from "../../rooms/compass.ts";
import { quote } from "../../text/quote.ts";
import { namesIn, Reach } from "./reach.ts";

function error(line: number, cause: string): Problem {
  return { line, severity: "error", cause };
}

function warning(line: number, cause: string): Problem {
  return { line, severity: "warning", cause };
}

/** Every problem of a world, in the order of their lines. */
export function checkWorld({ world, errors, whole }: Draft): Problem[] {
  const reach = whole ? new Reach(world) : undefined;
  return [
    ...errors,
    ...proseProblems(world),
    // In part of a file, these would mostly be false alarms.
    ...reach
      ? [...keyProblems(world, reach), ...routeProblems(world, reach)]
      : [],
  ].sort((a, b) => a.line - b.line);
}

function named(world: World, room: number): string {
  return `room ${room} (${quote(world.rooms.title(room))})`;
}

function* proseProblems(world: World): Generator<Problem> {
  for (const [room, line] of world.roomLines.entries()) {
    const [first] = world.byTitle.get(canonical(world.rooms.title(room)))!;
    if (first !== room) {
      const original = `room ${first}, at line ${world.roomLines[first]}`;
      yield warning(
        line,
        `${named(world, room)} repeats the title of ${original}`,
      );
    }
    if (world.rooms.description(room) === "") {
      yield warning(line, `${named(world, room)} has an empty description`);
    }
  }
}

function* keyProblems(world: World, reach: Reach): Generator<Problem> {
  // For each name: a room that has it, behind a lock of that name if possible.
  const homes = new Map<string, number>();
  for (const room of world.contents.keys()) {
    const barrier = canonical(reach.barriers[room]?.key ?? "");
    for (const name of namesIn(world, room)) {
      if (!homes.has(name) || barrier === name) homes.set(name, room);
    }
  }
  const stuck = new Set(reach.stuck);
  for (const lock of world.locks.values()) {
    const home = homes.get(canonical(lock.key));
    const key = `the key ${quote(lock.key)}`;
    if (home === undefined) yield error(lock.line, `${key} exists nowhere`);
    else if (stuck.has(lock)) {
      const why = whyOutOfReach(lock, reach.barriers[home]);
      yield error(lock.line, `${key} is in ${named(world, home)}, ${why}`);
    }
  }
}

function whyOutOfReach(lock: Lock, barrier: Lock | null | undefined): string {
  if (barrier === null) return "where the game ends";
  if (barrier === undefined) return "which cannot be reached";
  if (canonical(barrier.key) === canonical(lock.key)) {
    return "behind its own lock";
  }
  return `behind the lock at line ${barrier.line}, which cannot be opened either`;
}

function* routeProblems(world: World, reach: Reach): Generator<Problem> {
  for (const [room, line] of world.roomLines.entries()) {
    const barrier = reach.barriers[room];
    if (barrier !== null) {
      const why = barrier
        ? `: it is behind the lock at line ${barrier.line}`
        : "";
      const goalLine = world.goals.get(room);
      yield goalLine === undefined
        ? warning(line, `${named(world, room)} is unreachable${why}`)
        : error(
          goalLine,
          `the goal, ${named(world, room)}, cannot be reached${why}`,
        );
    }
    for (const { way, to } of world.exits(room)) {
      if (COMPASS.some((back) => world.rooms.exit(to, back) === room)) continue;
      yield warning(
        world.exitLines[exitId(room, way)],
        `the exit to the ${COMPASS_NAMES[way]} is one-way: ` +
          `${named(world, to)} has none back to room ${room}`,
      );
    }
  }
}
