/** Checks a world for its author. */
import { startOf } from "../play/state.ts";
import { isWin, typeWalkthrough } from "../play/script.ts";
import { ProofContext } from "../prover/context.ts";
import type { Effort } from "../prover/effort.ts";
import { routeOf } from "../prover/named_actions.ts";
import { prove } from "../prover/prove.ts";
import type { WorldSource } from "../world/fields.ts";
import { type Draft, draftWorld } from "../world/loader.ts";
import { deadRules } from "./dead_rules.ts";
import {
  keyProblems,
  proseProblems,
  routeProblems,
} from "./layout_problems.ts";
import { unsolvable, whyLost } from "./loss_cause.ts";
import { type Problem, problem, unfinished } from "./problem.ts";
import { Reach } from "./reach.ts";
import { ruleProblems } from "./rule_problems.ts";
import { traps } from "./traps.ts";
import { typeRoute, untypable, walkthroughProblem } from "./walkthrough.ts";

/** The share of the effort for a proof that the author's walkthrough could stand in for. */
const BESIDE_A_WALKTHROUGH = 0.2;

/** The part of a check that decides whether the world can be won. */
export const THE_PROOF = "the proof";

/**
 * Every problem of a world's text, in the order of their lines.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { checkWorld } from "@parlor/parlor";
 *
 * const [first] = await checkWorld("Hall ~ Cold. ~\nn 0\nlock n Key\ngoal ~");
 * assertEquals([first.line, first.cause], [3, 'the key "Key" exists nowhere']);
 * ```
 */
export async function checkWorld(
  source: WorldSource,
): Promise<Problem[]> {
  return problemsOf(await draftWorld(source));
}

/** It stops at the first kind of fault, since what it found next would only follow from that. */
export function problemsOf(draft: Draft, effort?: Effort): Problem[] {
  const { world, mistakes } = draft;
  const found = [
    ...mistakes.map(({ line, cause }) => problem("mistake", line, cause)),
    ...proseProblems(draft),
  ];
  if (mistakes.length > 0) return byLine(found);
  const reach = new Reach(world);
  const context = new ProofContext(world, effort);
  const unplayed = [
    ...keyProblems(world, reach),
    ...routeProblems(world, reach),
    ...puzzleProblems(context),
    ...ruleProblems(world),
  ];
  const played = reach.hasGoal || !world.winningLine
    ? playProblems(context, reach, unplayed)
    : [];
  // An exit that strands the player need not be called one-way as well.
  const stranding = new Set(
    played.map((p) => p.kind === "stranding" && p.line),
  );
  const rest = unplayed.filter((p) =>
    p.kind !== "one-way" || !stranding.has(p.line)
  );
  return byLine([...found, ...rest, ...played]);
}

function byLine(problems: Problem[]): Problem[] {
  return problems.sort((a, b) => a.line - b.line);
}

function* puzzleProblems({ world, doors }: ProofContext): Generator<Problem> {
  for (const puzzle of world.puzzles.values()) {
    const { kind } = doors.solution(puzzle);
    if (kind === "unreachable") yield unsolvable(puzzle);
    if (kind !== "gave-up") continue;
    const doubt = "this puzzle may have no solution";
    yield unfinished(puzzle.line, "the puzzle solver", doubt);
  }
}

function playProblems(
  context: ProofContext,
  reach: Reach,
  known: readonly Problem[],
): Problem[] {
  const { world } = context;
  if (!world.winningLine) {
    const cause = "the world has no goal, so there is nothing to win";
    return [problem("no-goal", 1, cause)];
  }
  const start = startOf(world);
  const authors = typeWalkthrough(world);
  const proof = prove(
    context,
    start,
    isWin(authors) ? BESIDE_A_WALKTHROUGH : 1,
  );
  const stop = walkthroughProblem(world, authors);
  const mayFollow = known.some(({ kind }) =>
    ["hidden-rule", "never-given", "key", "puzzle"].includes(
      kind,
    )
  );
  const dead = mayFollow ? [] : deadRules(context, reach);
  if (proof.kind === "lost") {
    const isExplained = known.some(({ severity }) => severity === "error");
    // If even the relaxation is lost, its cause names any rule that never fires.
    const more = proof.seen.length === 1 ? [] : dead;
    return [
      ...isExplained ? [] : whyLost(context, proof.seen),
      ...stop,
      ...more,
    ];
  }
  const ours = proof.kind === "won" ? routeOf(start, proof.actions) : [];
  const typed = typeRoute(start, ours);
  if (
    proof.kind === "won" && ours.length > 0 && !isWin(typed) && !isWin(authors)
  ) {
    return [untypable(world, ours, typed), ...stop];
  }
  if (proof.kind === "gave-up" && !isWin(authors)) {
    const advice = stop.length > 0
      ? ""
      : "; a walkthrough line would settle it";
    const doubt = `the world may or may not be winnable${advice}`;
    return [
      unfinished(world.winningLine, THE_PROOF, doubt),
      ...stop,
      ...dead,
    ];
  }
  const route = [authors, typed].filter(isWin).flat().map(({ before }) =>
    before
  );
  return [
    ...stop,
    ...dead,
    ...traps(context, reach, route),
  ];
}
