/**
 * Actions that refer to things by name, not by index, so that they still work
 * when earlier ones are removed.
 */
import { type Action, takeOrDrop, type Turn } from "../play/actions.ts";
import { foesOf, hasWon, isDead, type State } from "../play/state.ts";
import { sourceOf, step } from "../play/step.ts";
import { isEquipped } from "../world/fighter.ts";
import { isAlike, isSameKind, type ItemRecord } from "../world/item.ts";
import type { Effort } from "./effort.ts";

export type NamedAction =
  | Exclude<Action, { kind: OnItem | "attack" }>
  | Readonly<{ kind: OnItem; item: ItemRecord; isEquipped: boolean }>
  /** `nth` counts the foes of that name. */
  | Readonly<{ kind: "attack"; name: string; nth: number }>;

type OnItem = "take" | "drop" | "equip" | "unequip";

/** Actions that win, each with the state before it. */
export type Route = { readonly state: State; readonly action: NamedAction }[];

/** Makes a route from winning actions, each of which is on one thing. */
export function routeOf(start: State, actions: readonly Action[]): Route {
  let state = start;
  return actions.map((action) => {
    const before = state;
    state = (step(before, action) as Turn).state;
    return { state: before, action: namedActionFor(before, action) };
  });
}

function namedActionFor(state: State, action: Action): NamedAction {
  const onItem = (kind: OnItem, at: number): NamedAction => ({
    kind,
    item: sourceOf(state, kind)[at]!,
    isEquipped: kind !== "take" && isEquipped(state.player, at),
  });
  if (action.kind === "take") return onItem(action.kind, action.items[0]);
  if (action.kind === "drop") return onItem(action.kind, action.slots[0]);
  if ("slot" in action) return onItem(action.kind, action.slot);
  if (action.kind !== "attack") return action;
  const names = foesOf(state).slice(0, action.foe + 1).map(({ name }) => name);
  const name = names.pop()!;
  return { kind: "attack", name, nth: names.filter((n) => n === name).length };
}

/** The action by index, in a state. If the thing isn't there, `step` refuses it. */
export function actionFor(state: State, named: NamedAction): Action {
  if (named.kind === "attack") {
    let { name, nth } = named;
    const foe = foesOf(state).findIndex((f) => f.name === name && nth-- === 0);
    return { kind: "attack", foe };
  }
  if (!("item" in named)) return named;
  const { kind } = named;
  const fits = sourceOf(state, kind).map((item, at) => {
    // As for a typed name, any item of that name will do.
    if (item?.id !== named.item.id) return 0;
    const isInUse = kind !== "take" && isEquipped(state.player, at);
    return 1 + 4 * Number(isSameKind(item, named.item)) +
      2 * Number(isAlike(item, named.item)) +
      Number(isInUse === named.isEquipped);
  });
  const slot = fits.indexOf(fits.reduce((a, b) => Math.max(a, b), 1));
  if (kind === "equip" || kind === "unequip") return { kind, slot };
  return takeOrDrop(kind, [slot]);
}

/**
 * Plays a route's actions from `first` on, and skips any that is refused. If
 * `strict`, it gives up when going somewhere is refused, which is far quicker.
 */
export function replay(
  state: State,
  route: Route,
  first: number,
  strict = true,
  effort?: Effort,
): Route | undefined {
  const played: Route = [];
  for (let at = first; at < route.length; at++) {
    const { action } = route[at];
    effort?.spend(2);
    const result = step(state, actionFor(state, action));
    if (result.kind === "refused" || result.state === state) {
      if (strict && action.kind === "go") return undefined;
      continue;
    }
    played.push({ state, action });
    state = result.state;
    if (isDead(state)) return undefined;
    if (hasWon(state)) return played;
  }
}
