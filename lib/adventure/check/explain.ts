/** Says why a world can't be won, in its author's terms. */
import { SLOTS } from "../../items/character.ts";
import { towards } from "../../rooms/compass.ts";
import { list } from "../../text/english.ts";
import { quote } from "../../text/quote.ts";
import { START } from "../play/state.ts";
import { armorOf, type Fighter, weaponOf } from "../world/fighter.ts";
import type { DoorPuzzle } from "../world/records.ts";
import { leaner, targetsOf } from "./errands.ts";
import { isTight } from "./exhaust.ts";
import { blowsFrom } from "./fights.ts";
import { hopesToWin } from "./hope.ts";
import { keyProblems, routeProblems } from "./layout_problems.ts";
import { meleeCost } from "./outlook.ts";
import { Planner } from "./planner.ts";
import { named, type Problem, problem } from "./problem.ts";
import { itemsIn, Reach } from "./reach.ts";
import { Setting } from "./setting.ts";

const LOST = "the world can't be won";
const MOST_CAUSES = 20;

/** `planner` is the one that found no plan, if one did. */
export function whyLost(
  { world, doors }: Setting,
  planner: Planner | undefined,
): Problem[] {
  if (world.goals.size === 0) {
    return [problem("unwinnable", 1, `${LOST}: it has no goal`)];
  }
  const reach = new Reach(world);
  if (!reach.hasGoal) {
    const goals = routeProblems(world, reach).filter(({ kind }) =>
      kind === "goal"
    );
    return [
      ...keyProblems(world, reach).take(MOST_CAUSES),
      ...goals.take(MOST_CAUSES),
    ];
  }
  const setting = new Setting(world, undefined, doors);
  const found = planner &&
    setting.effort.attempt(() => cause(setting, planner));
  const why = !planner && isTight(setting, START)
    ? `a winner would have to carry more than ${SLOTS} things`
    : "its fights and one-way exits fit no order of play";
  return [
    found ??
      problem(
        "unwinnable",
        world.goals.values().next().value!,
        `${LOST}: ${why}`,
      ),
  ];
}

export function unsolvable({ way, line }: DoorPuzzle): Problem {
  return problem(
    "puzzle",
    line,
    `the puzzle on the exit ${towards(way)} has no solution`,
  );
}

function cause(setting: Setting, failed: Planner): Problem | undefined {
  const easy = new Planner(setting, START, "effortless");
  const found = easy.plans().find(Boolean);
  if (!found) return routeCause(setting, easy);
  const plan = [...leaner(easy, ...found)].at(-1) ?? found[0];
  const foes = targetsOf(plan).map(({ target, plan: { situation } }) => ({
    room: target,
    foe: situation.foesIn(target)[0],
  }));
  const last = foes.find(({ foe }) => !failed.strides.beaten.has(foe)) ??
    foes.at(-1);
  if (!last) return undefined;
  const { world } = setting;
  const line = world.foeLine(last.room, last.foe);
  const who = `${quote(last.foe.name)}, in ${named(world, last.room)},`;
  const why = failed.strides.beaten.has(last.foe)
    ? `can't be survived as well as ${others(foes.slice(0, -1))}`
    : foeCause(failed, last.room, last.foe, foes.slice(0, foes.indexOf(last)));
  return problem("unwinnable", line, `${LOST}: ${who} ${why}`);
}

function others(foes: readonly { foe: Fighter }[]): string {
  const names = [...new Set(foes.map(({ foe }) => quote(foe.name)))];
  if (names.length === 0) return "the fights on the way to it";
  return list(names.length > 5 ? [...names.slice(-4), "others"] : names, "and");
}

function foeCause(
  failed: Planner,
  room: number,
  foe: Fighter,
  earlier: { foe: Fighter }[],
): string {
  const met = [...failed.strides.situations.values()]
    .filter((situation) =>
      situation.foesIn(room)[0] === foe && situation.targets.includes(room)
    );
  if (met.length === 0) {
    return `can't be reached alive after ${others(earlier)}`;
  }
  const blows = met.flatMap((at) =>
    blowsFrom(at.openings(room), at.region.kit.bows)
  );
  if (blows.length === 0) {
    const protection = armorOf(foe)?.protection ?? 0;
    return `can't be avoided, and nothing can hurt it: its armor stops ${protection}, ` +
      "and no weapon that can be brought against it does more";
  }
  if (blows.every(({ bow }) => bow >= 0)) {
    const answers = weaponOf(foe).damage ? " or the player's health" : "";
    return `can't be avoided or beaten: only shots hurt it, and the ammo${answers} runs out first`;
  }
  const cost = blows.filter(({ bow }) => bow < 0)
    .reduce(
      (least, { opening }) => Math.min(least, meleeCost(foe, opening.kit)),
      Infinity,
    );
  const { health } = START.player;
  return `can't be avoided or survived: hand to hand, with the best gear to be had, it costs ${cost} health, ` +
    (cost < health
      ? "and earlier fights leave no more than that"
      : `and the player has ${health}`);
}

/** The world can't be won even by a player who wins every fight. */
function routeCause(setting: Setting, easy: Planner): Problem | undefined {
  const { world, doors } = setting;
  for (const [{ room, way }, keys] of easy.strides.overloads) {
    const why =
      `${keys} keys are needed beyond the exit ${
        towards(way)
      }, which leads back by no route, ` +
      `and a player carries ${SLOTS} things`;
    return problem("unwinnable", world.exitLine(room, way), `${LOST}: ${why}`);
  }
  const regions = [...easy.strides.situations.values()].map(({ region }) =>
    region
  );
  const at = (room: number): typeof regions => {
    setting.effort.spend(regions.length);
    return regions.filter((region) => region.has(room));
  };
  const door = world.puzzles.values().find((p) =>
    !doors.mayOpen(p) && at(p.room).length > 0
  );
  const shut = [...world.locks.values()].filter(({ room, id }) =>
    at(room).length > 0 && at(room).every(({ keys }) => !keys.has(id)) &&
    regions.some(({ keys }) => keys.has(id))
  );
  const isVital = ({ room, way }: typeof shut[0]): boolean =>
    !hopesToWin(setting, START, {
      holds: () => false,
      avoids: (to) => to === world.exit(room, way),
    });
  const lock = shut.find(isVital) ?? (door ? undefined : shut[0]);
  if (!lock) return door && unsolvable(door);
  const home = world.filled.keys().find((room) =>
    at(room).length > 0 &&
    itemsIn(world.contents(room)).some(({ id }) => id === lock.id)
  )!;
  const why = `the key ${quote(lock.key)} strands whoever fetches it: ` +
    `from ${named(world, home)} there is no way back to this lock`;
  return problem("unwinnable", lock.line, `${LOST}: ${why}`);
}
