/**
 * The searches save work by assuming what the game's own actions do. No world is
 * called lost until the real `step` has been seen to agree, on each of its items
 * and exits. So a change to `step` can make the prover give up, but not be wrong.
 */
import { range } from "../../text/collections.ts";
import type { Action, Effect } from "../play/actions.ts";
import {
  contentsOf,
  startOf,
  type State,
  withContents,
} from "../play/state.ts";
import { step } from "../play/step.ts";
import { belongings, newFighter } from "../world/fighter.ts";
import type { ItemRecord } from "../world/item.ts";
import type { ProofContext } from "./context.ts";

/**
 * Whether the planner knows each kind of action and effect. Only an author's
 * rules can cause the others. A new kind doesn't compile until it is listed.
 */
const PLANNED: Record<Action["kind"] | Effect["kind"], boolean> = {
  go: true,
  went: true,
  take: true,
  took: true,
  drop: true,
  dropped: true,
  equip: true,
  equipped: true,
  unequip: true,
  unequipped: true,
  attack: true,
  shoot: true,
  fought: true,
  slide: true,
  reset: true,
  puzzle: true,
  phrase: false,
  wait: false,
  said: false,
  scored: false,
  transported: false,
  "left-on-floor": false,
};

/** Whether moving, taking, equipping and dropping change only what they should. */
export function assumptionsHold({ world }: ProofContext, play = step): boolean {
  // A wounded player with empty hands, so that healing would show.
  const start = { ...startOf(world), player: newFighter("", 50) };
  const inRoom = (room: number, items: ItemRecord[]): State =>
    withContents({ ...start, room }, { items, foes: [] });
  const summary = (state: State): string => {
    const { player, flags, ending, hidden } = state;
    const items = [...belongings(player), ...contentsOf(state).items];
    return JSON.stringify([
      player.health,
      `${flags}`,
      ending,
      hidden.length,
      items,
    ]);
  };

  /** Plays the actions in turn, and stops without complaint at an author's rule. */
  function changesNothingElse(state: State, actions: Action[]): boolean {
    const before = summary(state);
    return actions.every((action) => {
      const result = play(state, action);
      if (result.kind === "refused" || result.rule) return true;
      const isThere = action.kind === "go" || result.state.room === state.room;
      state = { ...result.state, room: state.room };
      return isThere && summary(state) === before &&
        [action, ...result.effects].every(({ kind }) => PLANNED[kind]);
    });
  }

  const handling: Action[] = [
    { kind: "take", items: [0] },
    { kind: "equip", slot: 0 },
    { kind: "unequip", slot: 0 },
    { kind: "wait" },
    { kind: "drop", slots: [0] },
  ];
  const going = (room: number): Action[] =>
    world.exits(room).map(({ way }) => ({ kind: "go", way }));
  return world.items.every((item, at) =>
    changesNothingElse(inRoom(world.homes[at], [item]), handling)
  ) &&
    range(world.size).every((room) =>
      changesNothingElse(inRoom(room, []), going(room))
    );
}
