/** A long seeded script of mixed commands, for bugs that no check foresees. */
import { parse } from "../../../game/language/parser.ts";
import { Random } from "../../../game/random.ts";
import { cellLabel, CELLS } from "../../../game/rules.ts";
import { MOVES, moveText } from "../../../puzzle/moves.ts";
import { type Check, type Finding, topicOf } from "../../checks/check.ts";
import { ASSIGN_WORKS, check } from "./game_check.ts";
import { draw, isError } from "./lines.ts";

export const MIXED = "moves/mixed";

const SEED = 2048;
const ROUNDS = 16;
const NAMES = ["elm", "fir", "oak", "yew", "ash", "bay", "box", "gum"];
const MISTAKES = ["ASSIGN 7 TO 5,6.", "ADD LEFT", "Add Left.", "VALUE IN 1,5."];
/** The check that a finding is charged to, by its topic. */
const CHARGES: Record<string, string | undefined> = {
  assign: "assign/any-number",
  names: "names/operations",
  queries: "queries/nested",
  errors: "errors/recovery",
};

export function mixedCheck(): Check {
  const rule = "The rules hold throughout a long game of mixed commands.";
  return {
    ...check(MIXED, 1, "a long game", rule, mixedScript([])),
    avoiding: mixedScript,
  };
}

/** Leaves out each topic that has lost marks, so that no bug counts twice. */
function mixedScript(lost: readonly string[]): string[] {
  if (lost.includes(ASSIGN_WORKS)) return [];
  const random = new Random(SEED);
  // A fault in the notation has been translated away.
  const topics = lost.filter((id) => !id.endsWith("/cells")).map(topicOf);
  // With no newlines, the words of a message could be taken for names.
  if (lost.includes("trace/line-ends")) topics.push("errors", "queries");
  return Array.from({ length: ROUNDS }, (_, round) => playRound(round, random))
    .flat().filter((line) => {
      const topic = topicOfLine(line);
      return topic === "assign" || !topics.includes(topic);
    });
}

/**
 * A round fills the board, so that no random tile is left. Its values differ
 * from the last round's, so that each ASSIGN changes the board.
 */
function playRound(round: number, random: Random): string[] {
  const picture = Array.from({ length: CELLS }, () => random.pick([..."abc"]));
  const [from, to, named] = [0, 0, 0].map(() => cellLabel(random.below(CELLS)));
  // The moves come in their usual order, with SUBTRACT before any VAR, because
  // the names of tiles that vanish are an open point.
  const name = NAMES[round - (ROUNDS - NAMES.length)];
  const marker = (step: number, cell: string): string =>
    `ASSIGN ${101 + 6 * round + 2 * step} TO ${cell}.`;
  return [
    ...draw("LEFT", picture.join(""), round % 2 * 3),
    random.pick([...MISTAKES, `VALUE IN ${from}.`, `VALUE IN ${to}.`]),
    marker(0, to),
    ...from === to ? [] : [`ASSIGN VALUE IN ${from} TO ${to}.`],
    marker(1, cellLabel(random.below(CELLS))),
    ...name ? [`VAR ${name} IS ${named}.`] : [],
    moveText(MOVES[round]),
  ];
}

/** Charges a finding of the long game to a check of its own topic. */
export function chargeByTopic(finding: Finding): Finding {
  const topic = finding.topic ?? topicOfLine(finding.lines.at(-1) ?? "");
  return { ...finding, chargedTo: finding.chargedTo ?? CHARGES[topic] };
}

function topicOfLine(line: string): string {
  if (isError(line)) return "errors";
  if (line.includes("VALUE")) return "queries";
  const { kind } = parse(line);
  return kind === "move" ? "moves" : kind === "var" ? "names" : "assign";
}
