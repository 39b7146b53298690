/** Decides whether a game can be won. A win is always one that has been played. */
import type { Action } from "../play/actions.ts";
import { hasWon, isDead, type State } from "../play/state.ts";
import type { ProofContext } from "./context.ts";
import { Search } from "./search.ts";
import type { Situation } from "./situation.ts";
import { actionsOf } from "./trail.ts";

export type Proof = Readonly<
  | { kind: "won"; actions: readonly Action[] }
  /** It has the situations that the search came to. */
  | { kind: "lost"; seen: readonly Situation[] }
  | { kind: "gave-up" }
>;

/** The shares of the effort for a first try, for h², and for a try with endless slots. */
const FOR_A_QUICK_TRY = 0.03;
const FOR_PAIRS = 0.6;
const WITH_ENDLESS_SLOTS = 0.4;
/** Every step copies the slots, so endless ones are too slow for more items than this. */
const MOST_ITEMS = 1000;

/** It may use this `share` of the effort that is left. */
export function prove(whole: ProofContext, state: State, share = 1): Proof {
  const { world, effort } = whole;
  if (isDead(state) || !world.winningLine) return { kind: "lost", seen: [] };
  if (hasWon(state)) return { kind: "won", actions: [] };
  const proof = effort.attempt(() => {
    const context = whole.after(state);
    const from = (start: State, share = 1): Proof | undefined =>
      effort.attempt(() => search(context, start), share);
    const quick = from(state, FOR_A_QUICK_TRY);
    if (quick) return quick;
    context.findPairs(FOR_PAIRS);
    if (context.pairs?.isLost) return { kind: "lost" as const, seen: [] };
    const { isShortOfSlots, junkMayHelp } = context.relevanceIn(state);
    const mayCarryAll = !junkMayHelp && world.items.length <= MOST_ITEMS;
    if (!isShortOfSlots || !mayCarryAll) return from(state);
    // A game that is lost with endless slots is lost, and nothing need be dropped to show it.
    const player = { ...state.player, capacity: Infinity };
    const easier = from({ ...state, player }, WITH_ENDLESS_SLOTS);
    return easier?.kind === "lost" ? easier : from(state);
  }, share);
  return proof ?? { kind: "gave-up" };
}

function search(context: ProofContext, state: State): Proof | undefined {
  const search = new Search(context, state);
  const win = search.run();
  if (win) return { kind: "won", actions: actionsOf(win) };
  if (!context.doors.leftOneShut) return { kind: "lost", seen: search.seen };
}
