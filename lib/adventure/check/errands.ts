/** A plan as a list of things to do, in the order in which they can be done. */
import type { Fighter } from "../world/fighter.ts";
import type { ItemRecord } from "../world/item.ts";
import { reaches } from "../play/combat.ts";
import { blowsOf } from "./fights.ts";
import type { Breadth, Planner } from "./planner.ts";
import type { Passage, Region } from "./region.ts";
import type { Vantage } from "./situation.ts";
import type { Plan } from "./strides.ts";

/** `region` is where the player may walk meanwhile. */
export type Errand =
  & { readonly region: Region }
  & (
    | {
      readonly kind: "strike";
      readonly vantage: Vantage;
      /** The foe, and how many stand behind it in its room. */
      readonly foe: Fighter;
      readonly behind: number;
      /** With the ammo that it will have then. */
      readonly weapon: ItemRecord;
      readonly armor: ItemRecord | undefined;
    }
    | { readonly kind: "cross"; readonly exit: Passage }
    | { readonly kind: "finish" }
  );

function legsOf(plan: Plan): NonNullable<Plan["last"]>[] {
  const legs = [];
  for (let { last } = plan; last; last = last.plan.last) legs.push(last);
  return legs.reverse();
}

/** The foes that a plan beats, in order, with the health that each costs. */
export function fightsOf(
  plan: Plan,
): { room: number; foe: Fighter; cost: number }[] {
  return legsOf(plan).flatMap(({ stride, plan: { situation }, fight }) =>
    "target" in stride
      ? {
        room: stride.target,
        foe: situation.foesIn(stride.target)[0],
        cost: fight!.suffered,
      }
      : []
  );
}

/** Yields the plan again each time that a fight is found to be needless. */
export function* leaner(
  planner: Planner,
  plan: Plan,
  breadth: Breadth,
): Generator<Plan> {
  let strides = legsOf(plan).map(({ stride }) => stride);
  for (let i = strides.length - 1; i >= 0; i--) {
    const fewer = strides.toSpliced(i, 1);
    const found = "target" in strides[i] && planner.following(fewer, breadth);
    if (!found) continue;
    strides = fewer;
    yield found;
  }
}

export function errandsOf(plan: Plan): Errand[] {
  // A stretch ends at a one-way exit. A blow from back then joins its stretch.
  const stretches: {
    strikes: [Errand & { kind: "strike" }, string?][];
    end?: Errand;
  }[] = [
    { strikes: [] },
  ];
  for (const { plan: { situation }, stride, blows, fight } of legsOf(plan)) {
    const { region } = situation;
    if ("exit" in stride) {
      stretches.at(-1)!.end = { kind: "cross", region, exit: stride.exit };
      stretches.push({ strikes: [] });
      continue;
    }
    const behind = situation.foesIn(stride.target).length - 1;
    for (
      const { opening, weapon, bow } of blowsOf(fight!).map((index) =>
        blows![index]
      )
    ) {
      const { vantage, foe, kit, age } = opening;
      const { strikes, end } = stretches.at(-1 - age)!;
      const armor = reaches(foe, vantage.distance) ? kit.armor : undefined;
      strikes.push([
        {
          kind: "strike",
          region: end?.region ?? region,
          vantage,
          foe,
          behind,
          weapon,
          armor,
        },
        region.kit.bows[bow]?.label,
      ]);
    }
  }
  const fired = new Map<string, number>();
  return stretches.flatMap(({ strikes, end }) => [
    ...strikes.map(([strike, bow]) => {
      if (bow === undefined) return strike;
      const shots = fired.get(bow) ?? 0;
      fired.set(bow, shots + 1);
      return {
        ...strike,
        weapon: { ...strike.weapon, ammo: strike.weapon.ammo! - shots },
      };
    }),
    end ?? { kind: "finish", region: plan.situation.region },
  ]);
}
