/** What a check of a world reports. */
import { quote } from "../../text/quote.ts";
import type { World } from "../world/world.ts";

/** Something wrong with a world, or worth knowing. */
export interface Problem {
  /** The line of the file, from 1. */
  readonly line: number;
  /** Only an error fails a check. A world with nothing but notes is sound. */
  readonly severity: "error" | "warning" | "note";
  /** Groups like problems. More kinds may be added. */
  readonly kind: keyof typeof SEVERITIES;
  /** In an author's terms, and safe to print. */
  readonly cause: string;
}

const SEVERITIES = {
  "mistake": "error",
  "key": "error",
  "goal": "error",
  "puzzle": "error",
  "unwinnable": "error",
  "repeated-title": "warning",
  "empty-description": "warning",
  "unreachable": "warning",
  "one-way": "warning",
  "stranding": "warning",
  "idle-foe": "warning",
  "gave-up": "warning",
  "no-goal": "note",
} as const;

/** How every reason for a loss begins. */
export const LOST = "the world can't be won";

export function problem(
  kind: Problem["kind"],
  line: number,
  cause: string,
): Problem {
  return { line, severity: SEVERITIES[kind], kind, cause };
}

export function named(world: World, room: number): string {
  return `room ${room} (${quote(world.title(room))})`;
}
