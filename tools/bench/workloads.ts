/** Generated input for the benchmark. */
import type { Random } from "../../lib/game/random.ts";
import { writeAll } from "../../lib/cli/terminal.ts";
import { MOVES, moveText } from "../../lib/puzzle/moves.ts";
import { encode } from "../../lib/text/utf8.ts";
import { Output } from "../../lib/cli/output.ts";

const MISTAKES = [
  "ADD LEFT",
  "add left.",
  "ASSIGN 7 TO 5,6.",
  "VAR IS IS 1,1.",
];
const NAMES = ["north", "east", "top", "big", "small", "mine", "x", "y"];
const WORDS = "a cold stone stair winds down past dusty old lamps".split(" ");

/** Writes `line(0)` to `line(count - 1)` to a file, and returns its path. */
export function writeLines(
  path: string,
  count: number,
  line: (index: number) => string,
): string {
  using file = Deno.createSync(path);
  const out = new Output((text) => writeAll(file, encode(text)));
  for (let index = 0; index < count; index++) out.line(line(index));
  out.flush();
  return path;
}

/** 60% moves, 20% ASSIGN, 10% queries, 5% VAR and 5% errors. */
export function gameCommand(random: Random): string {
  const cell = `${1 + random.below(4)},${1 + random.below(4)}`;
  const percent = random.below(100);
  if (percent < 60) return moveText(random.pick(MOVES));
  if (percent < 80) {
    return `ASSIGN ${random.pick([0, 2, 4, 8, 16, 32])} TO ${cell}.`;
  }
  if (percent < 90) return `VALUE IN ${cell}.`;
  if (percent < 95) return `VAR ${random.pick(NAMES)} IS ${cell}.`;
  return random.pick(MISTAKES);
}

/** About 100 bytes: one room of a corridor of `count`. */
export function corridorRoom(
  random: Random,
  room: number,
  count: number,
): string {
  const prose = Array.from({ length: 12 }, () => random.pick(WORDS)).join(" ");
  const west = room > 0 ? `w ${room - 1}\n` : "";
  const east = room + 1 < count ? `e ${room + 1}\n` : "";
  return `Room ${room}\n~\n${prose}.\n~\n${west}${east}~`;
}
