/**
 * Finds the lines that can leave a game unwinnable without ending it. It follows a
 * player who may leave the winning route at any point and then do things in any
 * order, but who fights well and puts nothing more down. It looks near the route
 * first, and leaves for last the steps that only a whole proof can judge.
 */
import { cached } from "../../text/collections.ts";
import type { Action } from "../play/actions.ts";
import { contentsOf, hasWon, type State } from "../play/state.ts";
import { possibleActions } from "../play/step.ts";
import { solvePuzzle } from "../prover/changes.ts";
import type { ProofContext } from "../prover/context.ts";
import { wholeFights } from "../prover/fights.ts";
import { type Proof, prove } from "../prover/prove.ts";
import { positionOf } from "../prover/region.ts";
import type { Relevance } from "../prover/relevance.ts";
import { Situation } from "../prover/situation.ts";
import { extend, type Trail } from "../prover/trail.ts";
import { type Problem, unfinished } from "./problem.ts";
import type { Reach } from "./reach.ts";
import { type Suspects, suspectsOf } from "./suspects.ts";
import { warningFor, withReason } from "./trap_warnings.ts";

/** The shares of the remaining effort for h², for exploring, and for one proof. */
const FOR_PAIRS = 0.2;
const FOR_EXPLORING = 0.7;
const FOR_A_PROOF = 0.2;
/** A line is given up after so many proofs about it have been. */
const MOST_DOUBTS = 2;

/** A step from one state to another, which is a trap if only the first can be won. */
interface Step {
  readonly warning: Problem;
  readonly isRule: boolean;
  readonly before: State;
  readonly after: State;
}

/** `route` has the states of a game that was won. */
export function traps(
  context: ProofContext,
  reach: Reach,
  route: readonly State[],
): Problem[] {
  const found: Problem[] = [];
  const isFinished = context.effort.attempt(() => {
    const suspects = suspectsOf(context, reach);
    return suspects.lines.size === 0 ||
      new TrapFinder(context, suspects, found).run(route);
  });
  if (isFinished) return found;
  const doubt = "some rule or exit may yet leave the game unwinnable";
  const { winningLine } = context.world;
  return [...found, unfinished(winningLine!, "the search for traps", doubt)];
}

class TrapFinder {
  readonly #context: ProofContext;
  readonly #careless: ProofContext;
  readonly #suspects: ReadonlySet<number>;
  readonly #found: Problem[];
  /** The suspects that have not been found to be traps yet. */
  readonly #open: Set<number>;
  /** How often each was left in doubt. */
  readonly #doubts = new Map<number, number>();
  /** "hopeful" means that only a proof could tell. */
  readonly #verdicts = new Map<string, Proof["kind"] | "hopeful">();
  readonly #kept = new Map<string, Situation[]>();
  readonly #queue: State[] = [];
  readonly #forLater: Step[] = [];

  constructor(context: ProofContext, suspects: Suspects, found: Problem[]) {
    this.#context = context;
    this.#careless = context.careless(suspects.rules);
    this.#suspects = suspects.lines;
    this.#open = new Set(suspects.lines);
    this.#found = found;
  }

  /** Whether every line was decided. */
  run(route: readonly State[]): boolean {
    const context = this.#context;
    context.findPairs(FOR_PAIRS);
    const isExplored = context.effort.attempt(
      () => this.#explore(route),
      FOR_EXPLORING,
    );
    for (const step of this.#forLater) this.#judge(step);
    return this.#open.size === 0 ||
      isExplored === true && this.#open.isDisjointFrom(this.#doubts);
  }

  #explore(route: readonly State[]): true {
    const context = this.#careless;
    for (const state of route) {
      this.#verdicts.set(keyOf(new Situation({ state }, this.#context)), "won");
      this.#queue.push(state);
    }
    // The list grows as it is read, so it is the queue.
    for (const state of this.#queue) {
      if (this.#open.size === 0) break;
      if (hasWon(state)) continue;
      const situation = new Situation({ state }, context);
      if (!this.#isNew(situation) || !context.planFrom(situation)) continue;
      const { trail, region, relevance } = situation;
      for (const spot of region.spots()) this.#tryAll(spot.trail, relevance);
      for (const won of wholeFights(trail, region, context)) {
        this.#queue.push(won.state);
      }
    }
    return true;
  }

  #isNew(situation: Situation): boolean {
    const rivals = cached(this.#kept, situation.key, () => []);
    if (rivals.some((rival) => rival.covers(situation))) return false;
    rivals.push(situation);
    return true;
  }

  #tryAll(trail: Trail, relevance: Relevance): void {
    const { state: before } = trail;
    for (const { way } of before.world.exits(before.room)) {
      const opened = solvePuzzle(trail, way, this.#context);
      if (opened) this.#queue.push(opened.state);
    }
    for (const action of possibleActions(before)) {
      const next = isTried(action, before, relevance) &&
        extend(trail, this.#context.effort, action);
      if (!next || next.state === before || hasWon(next.state)) continue;
      if (next.rule || action.kind === "take") this.#queue.push(next.state);
      const warning = warningFor(next, this.#suspects);
      if (!warning || !this.#open.has(warning.line)) continue;
      const isRule = next.rule?.line === warning.line;
      const step = { warning, isRule, before, after: next.state };
      const verdict = this.#verdict(step.after, false);
      if (verdict === "lost") this.#judge(step);
      else if (verdict !== "won") this.#forLater.push(step);
    }
  }

  #judge({ warning, isRule, before, after }: Step): void {
    const doubts = this.#doubts.get(warning.line) ?? 0;
    if (!this.#open.has(warning.line) || doubts === MOST_DOUBTS) return;
    const verdict = this.#verdict(after, true);
    if (verdict === "won") return;
    const earlier = this.#verdict(before, true);
    if (earlier === "won" && verdict === "lost") {
      this.#open.delete(warning.line);
      this.#found.push(
        isRule ? withReason(this.#context, warning, after) : warning,
      );
    } else if (earlier !== "lost") this.#doubts.set(warning.line, doubts + 1);
  }

  #verdict(state: State, mayProve: boolean): Proof["kind"] | "hopeful" {
    const context = this.#context;
    const situation = new Situation({ state }, context);
    const key = keyOf(situation);
    const glance = (): "hopeful" | "lost" =>
      context.planFrom(situation) ? "hopeful" : "lost";
    if (cached(this.#verdicts, key, glance) === "hopeful" && mayProve) {
      this.#verdicts.set(key, prove(context, state, FOR_A_PROOF).kind);
    }
    return this.#verdicts.get(key)!;
  }
}

function keyOf({ key, resources, state }: Situation): string {
  return `${key} ${resources} ${positionOf(state)}`;
}

/** A drop is tried only to see whether a lamp is lost by it. */
function isTried(action: Action, state: State, relevance: Relevance): boolean {
  if (action.kind === "take") {
    return relevance.matters(contentsOf(state).items[action.items[0]]);
  }
  if (action.kind === "drop") return state.world.rules.darkness.has(state.room);
  return ["go", "phrase", "wait"].includes(action.kind);
}
