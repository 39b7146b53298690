/** What a check of a world reports. */
import { list } from "../../text/english.ts";
import { quote } from "../../text/quote.ts";
import type { ItemRecord } from "../world/item.ts";
import type { Way } from "../world/ways.ts";
import type { World } from "../world/world.ts";

/** Something wrong with a world, or worth knowing. */
export interface Problem {
  /** The line of the file, from 1. */
  readonly line: number;
  /** Only an error fails a check. A world with nothing but notes is sound. */
  readonly severity: "error" | "warning" | "note";
  /** Groups like problems. More kinds may be added. */
  readonly kind:
    | "mistake"
    | "key"
    | "goal"
    | "puzzle"
    | "unwinnable"
    | "repeated-title"
    | "empty-description"
    | "unreachable"
    | "one-way"
    | "stranding"
    | "idle-foe"
    | "unused-flag"
    | "hidden-rule"
    | "never-given"
    | "misspelt"
    | "untested-item"
    | "trap"
    | "points"
    | "walkthrough"
    | "gave-up"
    | "no-goal";
  /** In an author's terms, and safe to print. */
  readonly cause: string;
  /** For `"gave-up"`: the part of the check that stopped early. */
  readonly part?: string;
}

const ERRORS: Problem["kind"][] = [
  "mistake",
  "key",
  "goal",
  "puzzle",
  "unwinnable",
  "walkthrough",
];

export function problem(
  kind: Problem["kind"],
  line: number,
  cause: string,
): Problem {
  const lesser = kind === "no-goal" ? "note" : "warning";
  const severity = ERRORS.includes(kind) ? "error" : lesser;
  return { line, severity, kind, cause };
}

export function unwinnable(line: number, why: string): Problem {
  return problem("unwinnable", line, `the world can't be won: ${why}`);
}

export function unfinished(line: number, part: string, doubt: string): Problem {
  const cause = `${part} gave up at its limit, so ${doubt}`;
  return { ...problem("gave-up", line, cause), part };
}

export function named(world: World, room: number): string {
  return `room ${room} (${quote(world.title(room))})`;
}

/** The end of a check's summary, if any part of the check gave up. */
export function stoppedEarly(problems: readonly Problem[]): string {
  const parts = [...new Set(problems.flatMap(({ part }) => part ?? []))];
  return parts.length > 0 ? `; ${list(parts, "and")} stopped early` : "";
}

/** What someone `carries` gets the line of its room. */
export function lineOfItem(world: World, { serial }: ItemRecord): number {
  return world.lines.get(world.items[serial]) ??
    world.roomLines[world.homes[serial]];
}

/** The line to blame if an exit can't be passed: that of its lock, if it has one. */
export function lineOfBar(world: World, room: number, way: Way): number {
  return world.lock(room, way)?.line ?? world.exitLine(room, way);
}
