/** Decides whether a game can be won. A win is always one that has been played. */
import type { Action } from "../play/actions.ts";
import { hasWon, isDead, type State } from "../play/state.ts";
import { assumptionsHold } from "./assumptions.ts";
import type { ProofContext } from "./context.ts";
import { executePlan } from "./plan_executor.ts";
import { Planner } from "./planner.ts";
import { actionsTo, Search } from "./search.ts";
import { tasksOf, withoutNeedlessFights } from "./tasks.ts";

export type Proof = Readonly<
  | { kind: "won"; actions: readonly Action[] }
  /** It has the planner or the search that showed it, if one did. */
  | { kind: "lost"; planner?: Planner; search?: Search }
  | { kind: "gave-up" }
>;

/** These are shares of the effort that remains. */
const FOR_PLANS = 0.8;
const FOR_A_TRIAL = 0.25;
const FOR_A_QUICK_TRY = 0.03;

export function prove(context: ProofContext, state: State): Proof {
  const { world, effort } = context;
  if (isDead(state) || world.winningLine === undefined) return { kind: "lost" };
  if (hasWon(state)) return { kind: "won", actions: [] };
  const attempt = (method: typeof byPlans, share?: number): Proof | undefined =>
    effort.attempt(() => method(context, state), share);
  const first = world.rules.affectsPlay
    ? attempt(bySearch, FOR_A_QUICK_TRY) ?? attempt(winByPlans, FOR_A_QUICK_TRY)
    : attempt(byPlans, FOR_PLANS);
  const proof = first ?? attempt(bySearch);
  const isTrusted = proof?.kind !== "lost" ||
    (context.isSound ??= assumptionsHold(context));
  return proof && isTrusted ? proof : { kind: "gave-up" };
}

function bySearch(context: ProofContext, state: State): Proof | undefined {
  const search = new Search(context, state);
  const win = search.nodes().find(({ distance }) => distance === 0);
  if (win) return { kind: "won", actions: actionsTo(win) };
  return search.isComplete ? { kind: "lost", search } : undefined;
}

/** The planner knows no rules, so with them only its wins count. It is far better at close fights. */
function winByPlans(context: ProofContext, state: State): Proof | undefined {
  const proof = byPlans(context, state);
  if (proof?.kind === "won") return proof;
}

/** Undefined if there are plans, but none that could be played with ten slots. */
function byPlans(context: ProofContext, state: State): Proof | undefined {
  const { effort } = context;
  const planner = new Planner(context, state, "real");
  let hasPlan = false;
  let hasTriedRest = false;
  for (const found of planner.plans()) {
    if (found) {
      hasPlan = true;
      const [plan, breadth] = found;
      const shorter = withoutNeedlessFights(planner, plan, breadth);
      let shortest = plan;
      effort.attempt(
        () => shorter.forEach((p) => shortest = p),
        FOR_A_TRIAL / 2,
      );
      for (const tasks of new Set([shortest, plan]).values().map(tasksOf)) {
        const actions = effort.attempt(
          () => executePlan(context, state, tasks),
          1 - FOR_A_TRIAL,
        );
        if (actions) return { kind: "won", actions };
      }
    } else if (!hasPlan && !hasTriedRest) {
      // If some foe can't be beaten even at full health, no plan can win.
      hasTriedRest = true;
      const restored = new Planner(context, state, "restored");
      const isLost = (): boolean => !restored.plans().some(Boolean);
      if (effort.attempt(isLost, FOR_A_TRIAL)) {
        return { kind: "lost", planner: restored };
      }
    }
  }
  return hasPlan ? undefined : { kind: "lost", planner };
}
