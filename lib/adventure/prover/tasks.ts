/** Turns a plan into a list of tasks, in an order in which they can be done. */
import { reaches } from "../play/combat.ts";
import type { Fighter } from "../world/fighter.ts";
import type { ItemRecord } from "../world/item.ts";
import type { RoomExit } from "../world/records.ts";
import { blowsOf } from "./fights.ts";
import type { Plan } from "./macro_moves.ts";
import type { Breadth, Planner } from "./planner.ts";
import type { Region } from "./region.ts";
import type { AttackPosition } from "./situation.ts";

/** `region` is where the player may walk meanwhile. */
export type Task =
  & { readonly region: Region }
  & (
    | {
      readonly kind: "strike";
      readonly position: AttackPosition;
      /** How many foes stand behind this one in its room. */
      readonly behind: number;
      /** The weapon, with the ammo that it will have by then. */
      readonly weapon: ItemRecord;
      readonly armor: ItemRecord | undefined;
    }
    | { readonly kind: "cross"; readonly exit: RoomExit }
    | { readonly kind: "finish" }
  );

function movesOf(plan: Plan): NonNullable<Plan["last"]>[] {
  const moves = [];
  for (let { last } = plan; last; last = last.plan.last) moves.push(last);
  return moves.reverse();
}

/** The foes that a plan beats, in order, with the health that each costs. */
export function fightsOf(
  plan: Plan,
): { room: number; foe: Fighter; cost: number }[] {
  return movesOf(plan).flatMap(({ move, plan: { situation }, fight }) => {
    if ("exit" in move) return [];
    const [foe] = situation.foesIn(move.target);
    return { room: move.target, foe, cost: fight!.suffered };
  });
}

/**
 * Tries the plan without each fight in turn, and yields each shorter plan that
 * wins.
 */
export function* withoutNeedlessFights(
  planner: Planner,
  plan: Plan,
  breadth: Breadth,
): Generator<Plan> {
  let moves = movesOf(plan).map(({ move }) => move);
  for (let i = moves.length - 1; i >= 0; i--) {
    const fewer = moves.toSpliced(i, 1);
    const found = "target" in moves[i] && planner.following(fewer, breadth);
    if (!found) continue;
    moves = fewer;
    yield found;
  }
}

export function tasksOf(plan: Plan): Task[] {
  // One-way exits divide the plan into segments. A blow that is struck before
  // such an exit goes into the segment from which it can be struck.
  const segments: [strike: Task & { kind: "strike" }, bow?: string][][] = [[]];
  const ends: Task[] = [];
  for (const { plan: { situation }, move, blows, fight } of movesOf(plan)) {
    if ("exit" in move) {
      ends.push({ kind: "cross", region: situation.region, exit: move.exit });
      segments.push([]);
      continue;
    }
    const behind = situation.foesIn(move.target).length - 1;
    for (const index of blowsOf(fight!)) {
      const { option: { position, foe, equipment, age }, weapon, bow } =
        blows![index];
      const { region } = ends[ends.length - age] ?? situation;
      const armor = reaches(foe, position.distance)
        ? equipment.armor
        : undefined;
      segments.at(-1 - age)!.push([
        { kind: "strike", region, position, behind, weapon, armor },
        situation.region.equipment.bows[bow]?.label,
      ]);
    }
  }
  ends.push({ kind: "finish", region: plan.situation.region });
  const ammoLeft = new Map<string, number>();
  return segments.flatMap((strikes, at) => [
    ...strikes.map(([strike, bow]) => {
      if (bow === undefined) return strike;
      const ammo = ammoLeft.get(bow) ?? strike.weapon.ammo!;
      ammoLeft.set(bow, ammo - 1);
      return { ...strike, weapon: { ...strike.weapon, ammo } };
    }),
    ends[at],
  ]);
}
