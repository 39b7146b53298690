/** Matches each answer of a trace to the command that caused it. */
import { parse } from "../../../game/language/parser.ts";
import type { TraceBoard } from "../../trace/board.ts";
import { isNewTile } from "../../trace/compare.ts";
import type { LineAnswer } from "../../trace/recover.ts";
import { END_MARKERS, isError, markerValueOf, targetOf } from "./lines.ts";
import type { Quirks } from "./quirks.ts";

/** A command, and the answers that it gave. */
export interface Exchange {
  readonly line: string;
  readonly answers: readonly LineAnswer[];
  /** How many answers came before them. */
  readonly from: number;
  /** Whether the command's marker was seen in a state. */
  readonly markerSeen: boolean;
}

/** The value that an ASSIGN gives, or the name that a VAR gives. */
type Marker = string | number;

/**
 * The answer to an ASSIGN or a VAR is recognised by its marker. A check puts
 * one on each side of the command under test, whose answers lie between.
 */
export function align(
  lines: readonly string[],
  answers: readonly LineAnswer[],
  quirks: Quirks,
): Exchange[] {
  const states = answers.map((a) => a.kind === "state" ? a.state : undefined);
  const places = findMarkers(lines, states, quirks);
  // The end markers show whether the program writes every state more than once.
  const [first, second] = places.slice(-END_MARKERS.length);
  const copies = first !== undefined && second ? second - first : 1;
  let at = places[0] ?? (states[0] && quirks.showsStart ? 1 : 0);
  return lines.map((line, i) => {
    const from = at;
    const limit = places.find((place, j) => j > i && place !== undefined) ??
      answers.length;
    const takesRest = places[i + 1] !== undefined || i + 1 === lines.length;
    const share = isError(line) ? 1 : copies;
    at = takesRest ? limit : Math.min(limit, from + share);
    const markerSeen = places[i] !== undefined;
    return { line, answers: answers.slice(from, at), from, markerSeen };
  });
}

/** The last state among some answers. */
export function lastState(
  answers: readonly LineAnswer[],
): TraceBoard | undefined {
  return answers.findLast((answer) => answer.kind === "state")?.state;
}

/**
 * For each line, the first state that holds its marker more often than the one
 * before. If ASSIGN can fail, a later command may bring the same value, so a
 * marker must then come alone, and no later than its own line is due.
 */
function findMarkers(
  lines: readonly string[],
  states: (TraceBoard | undefined)[],
  { cannotOverwrite, showsStart }: Quirks,
): (number | undefined)[] {
  const markers = lines.map(markerOf);
  const isOneEach = cannotOverwrite && !lines.some(isError);
  let next = 0;
  return markers.map((marker, i) => {
    if (marker === undefined) return undefined;
    const cell = cannotOverwrite ? targetOf(lines[i]) : undefined;
    let last = states[next - 1];
    const latest = isOneEach ? i + Number(showsStart) : states.length;
    for (let at = next; at <= latest; at++) {
      const state = states[at];
      if (!state) continue;
      const gains = (marker: Marker | undefined): boolean =>
        count(marker, state) > count(marker, last);
      if (gains(marker) && changesOnly(cell, state, last)) {
        // If a line writes nothing, its marker comes with the next line's.
        if (!holds(marker, markers[i + 1]) && gains(markers[i + 1])) {
          return undefined;
        }
        next = at + 1;
        return at;
      }
      last = state;
    }
  });
}

function markerOf(line: string): Marker | undefined {
  const command = parse(line);
  const isNaming = command.kind === "var" && !isError(line);
  return isNaming ? command.name.name : markerValueOf(line);
}

/** Whether a state that shows `marker` must seem to show `other` too. */
function holds(marker: Marker, other: Marker | undefined): boolean {
  return typeof marker === "string" && typeof other === "string"
    ? marker.includes(other)
    : marker === other;
}

function count(marker: Marker | undefined, board?: TraceBoard): number {
  if (!board || marker === undefined) return 0;
  // A tile's names may be joined with nothing.
  return typeof marker === "string"
    ? board.names.flat().filter((name) => name.includes(marker)).length
    : board.values.filter((value) => value === marker).length;
}

/** Whether every other cell is as it was, apart from a random tile. */
function changesOnly(
  cell: number | undefined,
  { values }: TraceBoard,
  last: TraceBoard | undefined,
): boolean {
  return cell === undefined ||
    values.every((tile, at) =>
      at === cell || tile === (last?.values[at] ?? 0) || isNewTile(tile)
    );
}
