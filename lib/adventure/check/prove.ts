/** Decides whether a game can be won. A win is always one that has been played. */
import type { Action } from "../play/actions.ts";
import { hasWon, isDead, type State } from "../play/state.ts";
import { errandsOf, leaner } from "./errands.ts";
import { exhaust } from "./exhaust.ts";
import { walk } from "./guide.ts";
import { Planner } from "./planner.ts";
import type { Setting } from "./setting.ts";

export type Proof =
  | { readonly kind: "won"; readonly actions: readonly Action[] }
  /** `planner` is the one that found no plan, if one showed it. */
  | { readonly kind: "lost"; readonly planner?: Planner }
  | { readonly kind: "gave-up" };

/** Shares of the effort that is left. */
const FOR_PLANS = 0.8;
const FOR_A_TRIAL = 0.25;

export function prove(setting: Setting, state: State): Proof {
  const { world, effort } = setting;
  if (isDead(state) || world.goals.size === 0) return { kind: "lost" };
  if (hasWon(world, state)) return { kind: "won", actions: [] };
  const planned = effort.attempt(() => byPlans(setting, state), FOR_PLANS);
  if (planned) return planned;
  const found = effort.attempt(() => exhaust(setting, state));
  if (!found) return { kind: "gave-up" };
  return found === "lost" ? { kind: "lost" } : { kind: "won", actions: found };
}

/** Undefined if there are plans, but none that the guide could walk. */
function byPlans(setting: Setting, state: State): Proof | undefined {
  const { effort } = setting;
  const planner = new Planner(setting, state, "real");
  let hasPlan = false;
  let hasTriedRest = false;
  for (const found of planner.plans()) {
    if (found) {
      hasPlan = true;
      const [plan, breadth] = found;
      let lean = plan;
      effort.attempt(
        () => leaner(planner, plan, breadth).forEach((p) => lean = p),
        FOR_A_TRIAL / 2,
      );
      for (const trial of new Set([lean, plan])) {
        const actions = effort.attempt(
          () => walk(setting, state, errandsOf(trial)),
          1 - FOR_A_TRIAL,
        );
        if (actions) return { kind: "won", actions };
      }
    } else if (!hasPlan && !hasTriedRest) {
      // One foe that is too much by itself needs no search of the others' orders.
      hasTriedRest = true;
      const rested = new Planner(setting, state, "rested");
      const isLost = effort.attempt(
        () => !rested.plans().some(Boolean),
        FOR_A_TRIAL,
      );
      if (isLost) return { kind: "lost", planner: rested };
    }
  }
  return hasPlan ? undefined : { kind: "lost", planner };
}
