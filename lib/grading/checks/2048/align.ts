/** Lays each answer at the door of the command that gave it. */
import { parse } from "../../../game/language/parser.ts";
import { startFault } from "../../referee/compare.ts";
import type { TraceBoard } from "../../referee/trace_board.ts";
import type { Answer } from "./answers.ts";
import { isError, landmarkOf, MARKERS } from "./lines.ts";

/** A command, and the answers that it gave. */
export interface Turn {
  readonly line: string;
  readonly answers: readonly Answer[];
  /** How many answers came before them. */
  readonly from: number;
  /** Whether the value or the name that it gives was seen to arrive. */
  readonly landed: boolean;
}

/**
 * The answer to an ASSIGN or a VAR is known by its value or its name. Checks put
 * one on both sides of the command under test, so what lies between is its own.
 */
export function align(lines: readonly string[], answers: Answer[]): Turn[] {
  const landings = findLandings(lines, answers);
  // The markers show whether the program writes every answer more than once.
  const [first, second] = landings.slice(-MARKERS.length);
  const copies = first !== undefined && second ? second - first : 1;
  const start = answers[0]?.state;
  let at = landings[0] ?? (start && !startFault(start) ? 1 : 0);
  return lines.map((line, i) => {
    const from = at;
    const limit = landings.slice(i + 1).find((at) => at !== undefined) ??
      answers.length;
    const isLast = landings[i + 1] !== undefined || i + 1 === lines.length;
    at = isLast ? limit : Math.min(limit, from + copies);
    const landed = landings[i] !== undefined;
    return { line, answers: answers.slice(from, at), from, landed };
  });
}

/** For each line, the first answer that has more of what that line gives. */
function findLandings(
  lines: readonly string[],
  answers: Answer[],
): (number | undefined)[] {
  let next = 0;
  return lines.map((line) => {
    const command = parse(line);
    const isNaming = command.kind === "var" && !isError(line);
    const given = isNaming ? command.name.name : landmarkOf(line);
    if (given === undefined) return undefined;
    const count = ({ values, names }: TraceBoard): number =>
      [...values, ...names.flat()].filter((each) => each === given).length;
    const last = answers.slice(0, next).findLast(({ state }) => state)?.state;
    let had = last ? count(last) : 0;
    for (let at = next; at < answers.length; at++) {
      const { state } = answers[at];
      if (!state) continue;
      if (count(state) > had) {
        next = at + 1;
        return at;
      }
      had = count(state);
    }
  });
}
