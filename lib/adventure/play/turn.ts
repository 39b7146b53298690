/** Plays the actions of one command as one turn, and gathers what the player is told. */
import { sum } from "../../text/collections.ts";
import type { Action, Effect, Refusal } from "./actions.ts";
import type { AdventureOutcome } from "./outcome.ts";
import { isDark } from "./rules.ts";
import { sceneOf, scoreOf } from "./scene.ts";
import { hasWon, isDead, type State } from "./state.ts";
import { step } from "./step.ts";

export interface Played {
  readonly state: State;
  readonly outcomes: AdventureOutcome[];
  /** Each action that was taken, with the state before it. */
  readonly taken: readonly (readonly [State, Action])[];
}

/** If any action is refused, none is taken. */
export function playTurn(
  start: State,
  actions: readonly Action[],
  isBattle = false,
): Played | Refusal {
  let state = start;
  const effects: Effect[] = [];
  const taken: [State, Action][] = [];
  for (const action of actions) {
    const result = step(state, action);
    if (result.kind === "refused") return result;
    taken.push([state, action]);
    // A rule is a turn that `undo` takes back, even if it changes nothing.
    state = result.rule ? { ...result.state } : result.state;
    effects.push(...result.effects);
    if (result.rule && action.kind === "equip") break;
    if (isDead(state) || hasWon(state)) break;
  }
  const outcomes: AdventureOutcome[] = isBattle ? addedUp(effects) : effects;
  const moves = ["went", "transported"];
  const moved = outcomes.findLastIndex(({ kind }) => moves.includes(kind));
  if (moved >= 0) outcomes.splice(moved + 1, 0, sceneOf(state));
  else if (isDark(state) !== isDark(start)) outcomes.push(sceneOf(state));
  const ending = endingOf(state);
  const score = scoreOf(state);
  if (ending.length > 0 && score.most > 0) {
    outcomes.push({ kind: "score", ...score });
  }
  outcomes.push(...ending);
  if (outcomes.length === 0) outcomes.push({ kind: "done" });
  return { state, outcomes, taken };
}

export function endingOf(state: State): AdventureOutcome[] {
  if (isDead(state)) return [{ kind: state.ending ? "lost" : "died" }];
  return hasWon(state) ? [{ kind: "won" }] : [];
}

/** Replaces the exchanges of a battle with one that has their sums. */
function addedUp(effects: Effect[]): Effect[] {
  const blows = effects.filter((effect) => effect.kind === "fought");
  if (blows.length < 2) return effects;
  const answers = blows.flatMap(({ suffered }) => suffered ?? []);
  return [...effects.filter(({ kind }) => kind !== "fought"), {
    ...blows.at(-1)!,
    blows: blows.length,
    dealt: sum(blows.map(({ dealt }) => dealt)),
    ...answers.length > 0 && { suffered: sum(answers) },
  }];
}
