/** Finds the exits by which a player who could have won can no longer. */
import type { Action } from "../play/actions.ts";
import { hasWon, START, type State } from "../play/state.ts";
import { afterAll, step } from "../play/step.ts";
import { obstacle } from "../play/travel.ts";
import { exitId, type World } from "../world/world.ts";
import { Planner } from "./planner.ts";
import { prove } from "./prove.ts";
import type { Reach } from "./reach.ts";
import { append, type Passage } from "./region.ts";
import type { Setting } from "./setting.ts";

/** Of the effort that is left, for any one exit, and for them all. */
const SHARE = 0.25;
const ALL_SHARE = 0.3;

/** `win` is a known win. The exits come in the order of their rooms. */
export function strandingExits(
  setting: Setting,
  reach: Reach,
  win: readonly Action[],
): Passage[] {
  const { world, effort } = setting;
  const doubtful = new Map<number, Passage>();
  for (let room = 0; room < world.size; room++) {
    if (reach.barriers[room] !== null || world.goals.has(room)) continue;
    for (const { way, to } of world.exits(room)) {
      // Whoever came in by a door can open it again.
      const leadsBack = world.goals.has(to) ||
        reach.sources[room] === to ||
        world.exits(to).some((back) =>
          back.to === room && !world.lock(to, back.way) &&
          !world.puzzle(to, back.way)
        );
      if (!leadsBack) doubtful.set(exitId(room, way), { room, way, to });
    }
  }
  if (doubtful.size === 0) return [];

  const found: Passage[] = [];
  const leadsToGoal = roomsThatLeadToGoal(world);
  for (const [id, exit] of doubtful) {
    if (leadsToGoal.has(exit.to)) continue;
    doubtful.delete(id);
    if (leadsToGoal.has(exit.room)) found.push(exit);
  }
  // Each of the rest is tried as early as a player on that win could take it.
  effort.attempt(() => {
    for (const state of milestones(world, win)) {
      if (doubtful.size === 0) return;
      for (const [exit, before, after] of strolls(setting, state)) {
        if (!doubtful.delete(exitId(exit.room, exit.way))) continue;
        if (effort.attempt(() => strands(setting, before, after), SHARE)) {
          found.push(exit);
        }
      }
    }
  }, ALL_SHARE);
  return found.sort((a, b) =>
    world.exitLine(a.room, a.way) - world.exitLine(b.room, b.way)
  );
}

function strands(setting: Setting, before: State, after: State): boolean {
  const planner = new Planner(setting, after, "real");
  return !planner.strides.start.situation.region.has(before.room) &&
    !planner.plans().some(Boolean) && prove(setting, before).kind === "won";
}

/** With every lock open, and every foe gone. */
function roomsThatLeadToGoal(world: World): Set<number> {
  const sources = new Map<number, number[]>();
  for (let room = 0; room < world.size; room++) {
    for (const { to } of world.exits(room)) append(sources, to, room);
  }
  const rooms = new Set(world.goals.keys());
  for (const room of rooms) {
    sources.get(room)?.forEach((source) => rooms.add(source));
  }
  return rooms;
}

/** The start, and each state of the win in which more may have opened. */
function* milestones(world: World, win: readonly Action[]): Generator<State> {
  let state = START;
  yield state;
  for (const action of win) {
    const result = step(world, state, action);
    if (result.kind === "refused") return;
    const { effect } = result;
    state = result.state;
    if (
      effect.kind === "took" ||
      (effect.kind === "fought" && effect.foe.health === 0)
    ) yield state;
  }
}

/** Every exit that a player can take who only walks, and solves doors. */
function* strolls(
  { world, effort, doors }: Setting,
  start: State,
): Generator<[Passage, State, State]> {
  const states = new Map([[start.room, start]]);
  for (const [room, before] of states) {
    for (const { way, to } of hasWon(world, before) ? [] : world.exits(room)) {
      effort.spend(4);
      const blocked = obstacle(world, before, way);
      const opening = blocked?.reason === "puzzle-in-the-way"
        ? doors.opening(world.puzzle(room, way)!, before)
        : !blocked && [];
      if (!opening) continue;
      const after = afterAll(world, before, [...opening, { kind: "go", way }]);
      yield [{ room, way, to }, before, after];
      if (!states.has(to)) states.set(to, after);
    }
  }
}
