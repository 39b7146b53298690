/** What each action does when no rule of the author's replaces it. */
import { Board } from "../../game/board.ts";
import { isMet } from "../../puzzle/goal.ts";
import type { Move } from "../../game/rules.ts";
import type { Way } from "../world/ways.ts";
import {
  belongings,
  capacityOf,
  isEquipped,
  weaponOf,
  withEquipped,
  withItemAdded,
  withSlot,
} from "../world/fighter.ts";
import {
  type Action,
  type Refusal,
  refusal,
  type Turn,
  turn,
} from "./actions.ts";
import { exchange } from "./combat.ts";
import { isDark } from "./rules.ts";
import { type Attempt, contentsOf, type State, withContents } from "./state.ts";
import { obstacle, sight } from "./travel.ts";

/** The reading of SUBTRACT at every puzzle door. */
export const DOOR_READING = "A";

export function builtIn(
  state: State,
  action: Action,
): Turn | Refusal {
  switch (action.kind) {
    case "go":
      return go(state, action.way);
    case "take":
      return take(state, action.items);
    case "drop":
      return drop(state, action.slots);
    case "equip":
      return equip(state, action.slot);
    case "unequip":
      return unequip(state, action.slot);
    case "phrase":
    case "wait":
      return refusal("no-effect");
    case "attack":
      return fight(state, action.foe);
    case "shoot":
      return shoot(state, action.way);
    case "slide":
      return slide(state, action.move);
    case "reset":
      return state.attempt
        ? begin(state, state.attempt.way)
        : refusal("no-puzzle");
  }
}

function go(state: State, way: Way): Turn | Refusal {
  const { world, room, attempt } = state;
  const blocked = obstacle(state, way);
  if (blocked?.reason === "puzzle-in-the-way") {
    return attempt?.way === way ? atPuzzle(state, attempt) : begin(state, way);
  }
  if (blocked) return blocked;
  const lock = world.lock(room, way);
  const key = lock?.flag === undefined ? lock?.key : undefined;
  return turn(
    { ...state, room: world.exit(room, way)!, from: room, attempt: null },
    key === undefined ? { kind: "went", way } : { kind: "went", way, key },
  );
}

function take(state: State, wanted: readonly number[]): Turn | Refusal {
  if (isDark(state)) return refusal("dark");
  const { items: lying, foes: [guard] } = contentsOf(state);
  const present = [...new Set(wanted)].filter((index) => lying[index]);
  if (present.length === 0) return refusal("nothing-to-take");
  if (guard) return refusal("items-guarded", { name: guard.name });
  const free = capacityOf(state.player) - belongings(state.player).length;
  const taken = present.slice(0, free);
  if (taken.length === 0) return refusal("hands-full");
  const items = taken.map((index) => lying[index]);
  const player = items.reduce(withItemAdded, state.player);
  const left = lying.filter((_, index) => !taken.includes(index));
  const after = withContents({ ...state, player }, { items: left });
  const isFull = taken.length < present.length;
  return turn(after, { kind: "took", items, isFull });
}

function drop(state: State, wanted: readonly number[]): Turn | Refusal {
  let { player } = state;
  const slots = [...new Set(wanted)].filter((slot) => player.slots[slot]);
  if (slots.length === 0) return refusal("nothing-carried");
  const dropped = slots.map((slot) => player.slots[slot]!);
  for (const slot of slots) player = withSlot(player, slot, null);
  const items = [...contentsOf(state).items, ...dropped];
  const after = withContents({ ...state, player }, { items });
  return turn(after, { kind: "dropped", items: dropped });
}

function equip(state: State, slot: number): Turn | Refusal {
  const item = state.player.slots[slot];
  if (!item) return refusal("not-carried", { name: `${slot}` });
  const { name } = item;
  if (isEquipped(state.player, slot)) {
    return refusal("already-equipped", { name });
  }
  const player = withEquipped(state.player, slot);
  if (player === state.player) return refusal("not-gear", { name });
  return turn({ ...state, player }, { kind: "equipped", item });
}

function unequip(state: State, slot: number): Turn | Refusal {
  const item = state.player.slots[slot];
  if (!item) return refusal("not-carried", { name: `${slot}` });
  const { name } = item;
  if (!isEquipped(state.player, slot)) return refusal("not-equipped", { name });
  const use = slot === state.player.weapon ? "weapon" : "armor";
  const player = { ...state.player, [use]: null };
  return turn({ ...state, player }, { kind: "unequipped", item });
}

function shoot(state: State, way: Way): Turn | Refusal {
  const { name, ammo } = weaponOf(state.player);
  if (ammo === undefined) return refusal("not-ranged", { name });
  const seen = sight(state, way);
  return "kind" in seen ? seen : fight(state, 0, seen.room, seen.distance);
}

function fight(
  state: State,
  index: number,
  room = state.room,
  distance = 0,
): Turn | Refusal {
  const { items, foes } = contentsOf(state, room);
  if (!foes[index]) return refusal("no-foe");
  const { name, ammo } = weaponOf(state.player);
  if (ammo === 0) return refusal("no-ammo", { name });
  const blows = exchange(state.player, foes[index], distance);
  const { player, foe } = blows;
  const change = foe.health > 0
    ? { foes: foes.with(index, foe) }
    : { items: [...items, ...belongings(foe)], foes: foes.toSpliced(index, 1) };
  const after = withContents({ ...state, player }, change, room);
  return turn(after, { kind: "fought", ...blows });
}

function slide(state: State, move: Move): Turn | Refusal {
  if (!state.attempt) return refusal("no-puzzle");
  const { way, moves, board: { values, names } } = state.attempt;
  const board = new Board(values, names);
  const result = board.move(move, DOOR_READING);
  if (result === "overflow") return refusal("tile-too-large");
  if (result === "unchanged") return refusal("nothing-moved");
  return atPuzzle(state, { way, board: board.tiles, moves: moves + 1 });
}

function begin(state: State, way: Way): Turn {
  const { board } = state.world.puzzle(state.room, way)!;
  return atPuzzle(state, { way, board, moves: 0 });
}

/** Puts a board before the player, and opens its door if it holds the goal. */
export function atPuzzle(state: State, attempt: Attempt): Turn {
  const { way, board } = attempt;
  const { goal } = state.world.puzzle(state.room, way)!;
  const isSolved = isMet(goal, board);
  const effect = { kind: "puzzle", ...attempt, goal, isSolved } as const;
  if (attempt === state.attempt) return turn(state, effect);
  if (!isSolved) return turn({ ...state, attempt }, effect);
  const opened = [...contentsOf(state).opened ?? [], way];
  return turn(withContents({ ...state, attempt: null }, { opened }), effect);
}
