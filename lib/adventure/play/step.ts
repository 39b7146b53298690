/** One turn of play: an author's rule if one applies, or else the game's own action. */
import { MOVES } from "../../puzzle/moves.ts";
import { WAYS } from "../world/ways.ts";
import { firstOfEach } from "../../text/collections.ts";
import { type Fighter, slotsInUse, weaponOf } from "../world/fighter.ts";
import type { ItemRecord } from "../world/item.ts";
import { keyFor } from "../world/phrases.ts";
import { ANYTHING, ARRIVAL, isTyped, type Rule } from "../world/rules.ts";
import {
  type Action,
  type Effect,
  type Refusal,
  refusal,
  takeOrDrop,
  type Turn,
} from "./actions.ts";
import { builtIn } from "./built_in.ts";
import { fire, isDark, ruleFor } from "./rules.ts";
import { contentsOf, foesOf, hasWon, isDead, type State } from "./state.ts";
import { sight } from "./travel.ts";

export function step(
  state: State,
  action: Action,
): Turn | Refusal {
  if (isDead(state)) return refusal(state.ending ? "lost" : "dead");
  if (hasWon(state)) return refusal("over");
  if (!state.world.rules.affectsPlay && action.kind !== "phrase") {
    return builtIn(state, action);
  }
  if (itemsOf(state, action).length > 1) return oneByOne(state, action);

  // An action on a thing that can't be reached is only refused. Typed, it is a phrase or a `wait`.
  if (!isInReach(state, action)) return builtIn(state, action);
  const isAttempt = action.kind !== "go" && action.kind !== "phrase";
  const rule = ruleFor(state, ...keysOf(state, action)) ??
    (isAttempt ? ruleFor(state, ANYTHING) : undefined);
  if (rule) return fire(state, rule);

  const result = builtIn(state, action);
  if (result.kind === "refused" || result.effects[0].kind !== "went") {
    return result;
  }
  const arrival = !hasWon(result.state) &&
    ruleFor(result.state, ARRIVAL);
  if (!arrival) return result;
  const after = fire(result.state, arrival);
  return { ...after, effects: [...result.effects, ...after.effects] };
}

function isInReach(state: State, action: Action): boolean {
  if (action.kind === "attack") {
    return action.foe in foesOf(state);
  }
  if ("slot" in action) return Boolean(state.player.slots[action.slot]);
  if (action.kind === "take" && isDark(state)) return false;
  return !("items" in action || "slots" in action) ||
    itemsOf(state, action).length > 0;
}

/** The keys of the rules that are tried before an action on one thing. */
function keysOf(state: State, action: Action): string[] {
  const { world, player } = state;
  switch (action.kind) {
    case "go":
      return [`go ${action.way}`];
    case "phrase":
      return [world.rules.phraseOf(action.phrase).key];
    case "equip":
    case "unequip":
      return [keyFor(action.kind, player.slots[action.slot]!.name)];
    case "attack": {
      // `shoot crab` strikes a crab in this room just as `attack crab` does.
      const isShot = weaponOf(player).ammo !== undefined;
      return ["attack", ...isShot ? ["shoot"] : []]
        .map((verb) => keyFor(verb, foesOf(state)[action.foe].name));
    }
    case "shoot": {
      const seen = sight(state, action.way);
      if ("kind" in seen || weaponOf(player).ammo === undefined) return [];
      return [keyFor("shoot", foesOf(state, seen.room)[0].name)];
    }
    default:
      return itemsOf(state, action).map(({ id }) => keyFor(action.kind, id));
  }
}

/** The list that the indexes of a `take`, or of any other action, point into. */
export function sourceOf(state: State, verb: string): Fighter["slots"] {
  return verb === "take" ? contentsOf(state).items : state.player.slots;
}

/** What an action takes or drops. */
function itemsOf(state: State, action: Action): ItemRecord[] {
  if (action.kind !== "take" && action.kind !== "drop") return [];
  const indexes = action.kind === "take" ? action.items : action.slots;
  const all = sourceOf(state, action.kind);
  return [...new Set(indexes)].flatMap((index) => all[index] ?? []);
}

/** An action on one thing, with the state before it and what came of it. */
export interface Single {
  readonly before: State;
  readonly action: Action;
  readonly result: Turn | Refusal;
}

/** Each item is a step of its own, so `drop all` can do nothing that single drops can't. */
export function* singly(start: State, whole: Action): Generator<Single> {
  const items = itemsOf(start, whole);
  if (items.length < 2) {
    return yield { before: start, action: whole, result: step(start, whole) };
  }
  const verb = whole.kind as "take" | "drop";
  let before = start;
  for (const item of items) {
    const index = sourceOf(before, verb).indexOf(item);
    if (index < 0) continue;
    const action = takeOrDrop(verb, [index]);
    const result = step(before, action);
    yield { before, action, result };
    if (result.kind === "refused" || result.state.room !== start.room) return;
    if (result.rule?.keys.has(ANYTHING)) return;
    before = result.state;
  }
}

function oneByOne(start: State, action: Action): Turn | Refusal {
  let state = start;
  let rule: Rule | undefined;
  const effects: Effect[] = [];
  for (const { result } of singly(start, action)) {
    if (result.kind === "turn") {
      state = result.state;
      rule ??= result.rule;
      for (const effect of result.effects) addEffect(effects, effect);
    } else if (effects.length === 0 && !rule) return result;
    else if (result.reason === "hands-full") {
      addEffect(effects, { kind: "took", items: [], isFull: true });
    }
  }
  return { kind: "turn", state, effects, rule };
}

/** Things that are taken or dropped one after another are told as one list. */
function addEffect(effects: Effect[], effect: Effect): void {
  const last = effects.at(-1);
  if (last?.kind === effect.kind && "items" in last && "items" in effect) {
    const items = [...last.items, ...effect.items];
    effects.splice(-1, 1, { ...effect, items });
  } else effects.push(effect);
}

/** For each kind of action, those on one thing that might be allowed in a state. */
const POSSIBLE: {
  [Kind in Action["kind"]]: (state: State) => (Action & { kind: Kind })[];
} = {
  go: ({ world, room }) =>
    WAYS.filter((way) =>
      world.exit(room, way) !== undefined ||
      (world.rules.affectsPlay && world.rules.in(room, `go ${way}`).length > 0)
    ).map((way) => ({ kind: "go", way })),
  take: (state) =>
    contentsOf(state).items.map((_, at) => ({ kind: "take", items: [at] })),
  equip: (state) => filledSlots(state).map((slot) => ({ kind: "equip", slot })),
  attack: (state) => foesOf(state).map((_, foe) => ({ kind: "attack", foe })),
  shoot: ({ world, room }) =>
    world.exits(room).map(({ way }) => ({ kind: "shoot", way })),
  drop: (state) =>
    filledSlots(state).map((slot) => ({ kind: "drop", slots: [slot] })),
  slide: ({ attempt }) =>
    attempt ? MOVES.map((move) => ({ kind: "slide", move })) : [],
  reset: ({ attempt }) => attempt ? [{ kind: "reset" }] : [],
  unequip: ({ player }) =>
    slotsInUse(player).map((slot) => ({ kind: "unequip", slot })),
  phrase(state) {
    const phrases = state.world.rules.in(state.room)
      .flatMap((rule) => rule.affectsPlay ? rule.phrases.filter(isTyped) : []);
    return firstOfEach(phrases, ({ key }) => key)
      .filter(({ key }) => ruleFor(state, key))
      .map(({ text }) => ({ kind: "phrase", phrase: text }));
  },
  wait: () => [{ kind: "wait" }],
};

function filledSlots({ player }: State): number[] {
  return player.slots.flatMap((item, slot) => item ? slot : []);
}

export function possibleActions(state: State): Action[] {
  return Object.values(POSSIBLE).flatMap((some): Action[] => some(state));
}

/** Every action on one thing that `step` would not refuse, apart from phrases that only speak. */
export function legalActions(state: State): Action[] {
  return possibleActions(state).filter((a) => step(state, a).kind === "turn");
}
