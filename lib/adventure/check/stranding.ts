/** Finds the exits by which a player who could have won can no longer. */
import { START } from "../play/state.ts";
import { step } from "../play/step.ts";
import type { World } from "../world/world.ts";
import { actionFor, routeOf } from "./orders.ts";
import { Planner } from "./planner.ts";
import { prove } from "./prove.ts";
import type { Reach } from "./reach.ts";
import { append, type Passage } from "./region.ts";
import { Setting } from "./setting.ts";
import { trim } from "./trim.ts";

/** Of the effort that is left, for any one exit. */
const SHARE = 0.1;

/** For a world that can be won. The exits come in the order of their lines. */
export function* strandingExits(
  setting: Setting,
  reach: Reach,
): Generator<Passage> {
  const { world, effort } = setting;
  let leadsToGoal: Set<number> | undefined;
  for (let room = 0; room < world.size; room++) {
    if (reach.barriers[room] !== null || world.goals.has(room)) continue;
    const found = world.exits(room).map((exit) => ({ ...exit, room })).filter(
      (exit) => {
        // Whoever came in by a door can open it again.
        if (world.goals.has(exit.to) || reach.sources[room] === exit.to) {
          return false;
        }
        if (freeExits(world, exit.to).includes(room)) return false;
        leadsToGoal ??= roomsThatLeadToGoal(world);
        if (!leadsToGoal.has(exit.to)) return leadsToGoal.has(room);
        return !effort.isSpent &&
          effort.attempt(
            () => !leadsBack(setting, exit) && strands(setting, exit),
            SHARE,
          );
      },
    );
    yield* found.sort((a, b) =>
      world.exitLine(room, a.way) - world.exitLine(room, b.way)
    );
  }
}

/** Where a room's exits lead that have no lock or puzzle. */
function freeExits(world: World, room: number): number[] {
  return world.exits(room).filter(({ way }) =>
    !world.lock(room, way) && !world.puzzle(room, way)
  )
    .map(({ to }) => to);
}

/** Whether anyone at all could walk back round. */
function leadsBack({ world, effort }: Setting, exit: Passage): boolean {
  const rooms = new Set([exit.to]);
  for (const room of rooms) {
    effort.spend(3);
    if (room === exit.room) return true;
    if (world.contents(room).foes.length > 0) continue;
    for (const to of freeExits(world, room)) rooms.add(to);
  }
  return false;
}

/** Tries the exit with a player who does no more than it takes to get there. */
function strands(setting: Setting, exit: Passage): boolean {
  const { world, effort, doors, keys } = setting;
  const aimed = world.wonBy(exit.room, exit.way);
  const proof = prove(new Setting(aimed, effort, doors, keys), START);
  if (proof.kind !== "won") return false;
  const { orders, states } = trim(
    aimed,
    routeOf(aimed, START, proof.actions),
    effort,
  );
  const before = states.at(-1)!;
  const taken = step(world, before, actionFor(world, before, orders.at(-1)!));
  if (taken.kind === "refused") return false;
  const planner = new Planner(setting, taken.state, "real");
  return !planner.strides.start.situation.region.has(exit.room) &&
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
