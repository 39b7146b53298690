/** Answers `hint`: the next useful step, or how far back the game was lost. */
import { escape } from "../../text/quote.ts";
import { commandFor } from "../play/commands.ts";
import type { History } from "../play/history.ts";
import type { Hint } from "../play/outcome.ts";
import { isWin, typeLines, typeWalkthrough } from "../play/script.ts";
import { startOf, type State } from "../play/state.ts";
import { hasFullHands } from "../world/fighter.ts";
import { ProofContext } from "./context.ts";
import { actionFor, replay, type Route, routeOf } from "./named_actions.ts";
import { prove } from "./prove.ts";
import { trim } from "./trim.ts";

/** Returns the function that gives one game its hints. */
export function hinter(): (history: History) => Hint {
  // Hints follow the last one's route while they can, so they never go in circles.
  let kept: Route = [];
  return (history) => {
    const { state } = history;
    if (state.world.winningLine === undefined) return { advice: "no-goal" };
    let route = replay(state, kept, 1) ?? replay(state, kept, 0);
    if (!route) {
      const command = fromWalkthrough(state);
      if (command) return { advice: "step", command };
      const context = new ProofContext(state.world);
      const proof = prove(context, state);
      if (proof.kind === "gave-up") return { advice: "gave-up" };
      const earlier = history.past().map(({ state }) => state);
      if (proof.kind === "lost") return lost(context, earlier);
      route = routeOf(state, proof.actions);
    }
    kept = withLateDrops(trim(route));
    const { action } = kept[0];
    const command = commandFor(state, actionFor(state, action));
    if (action.kind !== "drop") return { advice: "step", command };
    const why = hasFullHands(state.player) ? "hands-full" : "in-the-way";
    return { advice: "step", command, why };
  };
}

/** A route puts things down early, which would puzzle a player. So the step after that comes first, if it can. */
function withLateDrops(route: Route): Route {
  const at = route.findIndex(({ action }) => action.kind !== "drop");
  if (at <= 0) return route;
  const { state } = route[0];
  return replay(state, [route[at], ...route.toSpliced(at, 1)], 0) ?? route;
}

/** The next command of the author's walkthrough, if the rest of it would win from here. */
function fromWalkthrough(state: State): string | undefined {
  const all = typeWalkthrough(state.world);
  if (!isWin(all)) return undefined;
  for (const [at, { before }] of [...all.entries()].reverse()) {
    if (before.room !== state.room) continue;
    const rest = [...typeLines(state, all.slice(at))];
    if (isWin(rest)) return escape(rest[0].text);
  }
}

/** Finds the last turn at which the game could be won, by binary search. */
function lost(context: ProofContext, earlier: readonly State[]): Hint {
  let [low, high] = [0, earlier.length];
  while (low < high) {
    const middle = Math.min(low + high >> 1, 2 * low);
    if (prove(context, earlier[middle], 0.5).kind === "won") high = middle;
    else low = middle + 1;
  }
  if (high < earlier.length) return { advice: "lost", undo: high + 1 };
  const restart = prove(context, startOf(context.world)).kind !== "lost";
  return { advice: "lost", restart };
}
