/** What the player sees of a state. */
import { sum } from "../../text/collections.ts";
import type { Explored } from "../map/explored.ts";
import { offeredPhrases } from "./offers.ts";
import type { Scene, Score } from "./outcome.ts";
import { isDark, lookTexts } from "./rules.ts";
import { contentsOf, hasBit, type State } from "./state.ts";
import { barOf } from "./travel.ts";

export function sceneOf(state: State): Scene {
  const { world, room } = state;
  const { items, foes } = contentsOf(state);
  const dark = isDark(state);
  const texts = [dark ? "" : world.description(room), ...lookTexts(state)];
  const scene: Scene = {
    kind: "room",
    room,
    title: world.title(room),
    description: texts.filter(Boolean).join("\n"),
    foes,
    items: dark ? [] : items,
    scenery: dark ? [] : world.scenery(room).map(({ name }) => name),
    ...dark && { isDark: true },
    exits: world.exits(room).map(({ way }) => {
      const bar = barOf(state, way);
      return bar ? { way, bar } : { way };
    }),
  };
  const phrases = world.rules.in(room).length > 0
    ? offeredPhrases(state, scene)
    : [];
  return phrases.length > 0 ? { ...scene, phrases } : scene;
}

export function scoreOf({ world: { rules }, awards }: State): Score {
  const won = rules.awards.filter((_, award) => hasBit(awards, award));
  return { points: sum(won), most: sum(rules.awards) };
}

export function exploredOf(
  state: State,
  seen: Iterable<number>,
): Explored {
  const rooms = Array.from(seen, (room) => {
    const { foes, opened = [] } = contentsOf(state, room);
    return { room, hasFoe: foes.length > 0, opened };
  });
  return { room: state.room, rooms };
}
