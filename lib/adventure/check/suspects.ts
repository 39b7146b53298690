/** Rules out, without playing, most of the lines that might be traps. */
import { SLOTS } from "../../items/character.ts";
import { fire } from "../play/rules.ts";
import { startOf } from "../play/state.ts";
import type { ProofContext } from "../prover/context.ts";
import type { ItemRecord } from "../world/item.ts";
import { keyFor } from "../world/phrases.ts";
import type { RoomExit } from "../world/records.ts";
import { ANYTHING, ARRIVAL, type Rule } from "../world/rules.ts";
import { flood } from "./flood.ts";
import { lineOfItem } from "./problem.ts";
import type { Reach } from "./reach.ts";

export interface Suspects {
  readonly rules: readonly Rule[];
  /** Those of the rules, and of the exits, items and `dark` lines. */
  readonly lines: ReadonlySet<number>;
}

export function suspectsOf(context: ProofContext, reach: Reach): Suspects {
  const { world, traits } = context;
  const rules = traits.rules.filter((rule) => mayHarm(context, rule));
  const darks = [...world.rules.darkness.values()].flat().filter((dark) =>
    dark.conditions.some(({ kind, wanted }) => kind === "carried" && !wanted)
  );
  const items = world.items.filter((item) => mayStick(context, item));
  const risky = new Set([
    ...rules,
    ...traits.rules.filter((rule) => traits.loses(rule)),
  ]);
  const exits = world.titles.flatMap((_, room) =>
    reach.barriers[room] === null && !world.goals.has(room)
      ? world.exitsFrom(room)
      : []
  ).filter((exit) => !hasWayBack(context, reach, exit, risky));
  const lines = new Set([
    ...[...rules, ...darks].map(({ line }) => line),
    ...items.map((item) => lineOfItem(world, item)),
    ...exits.map(({ room, way }) => world.exitLine(room, way)),
  ]);
  return { rules, lines };
}

function mayHarm(context: ProofContext, rule: Rule): boolean {
  const start = startOf(context.world);
  const relevance = context.relevanceIn(start);
  const endsGame = rule.effects.some(({ kind }) =>
    kind === "wins" || kind === "loses"
  );
  if (endsGame || onlyDrops(context, rule)) return false;
  const mayMislay = rule.effects.some((effect) =>
    effect.kind === "gives" && relevance.matters(effect.item) &&
    mayBeMislaid(context, effect.item, rule)
  );
  // What a rule uses up may matter no longer, once the rule has done its work.
  return mayMislay || relevance.mayHarm(rule) &&
      context.relevanceIn(fire(start, rule).state).mayHarm(rule);
}

/** Whether a rule just puts down an item, which can be taken again at once. */
function onlyDrops({ traits }: ProofContext, rule: Rule): boolean {
  const { conditions, effects, room, keys } = rule;
  return !keys.has(ARRIVAL) &&
    effects.every((effect) =>
      effect.kind === "say" || effect.kind === "score" ||
      effect.kind === "puts" && (effect.room ?? room) === room &&
        traits.isEasyToTake(effect.item, room) &&
        conditions.some((each) =>
          each.kind === "carried" && each.wanted && each.item === effect.item
        )
    );
}

/** With full hands a gift lands on the floor, where it may be harder to get than before. */
function mayBeMislaid(
  { world, traits }: ProofContext,
  gift: ItemRecord,
  { room, keys }: Rule,
): boolean {
  if (world.items.length <= SLOTS) return false;
  return room === null || keys.has(ARRIVAL) || !world.hidden.includes(gift) ||
    traits.removed.has(gift.serial) || !traits.isEasyToTake(gift, room);
}

/** Whether an item is a burden that a rule may stop the player from putting down. */
function mayStick(context: ProofContext, item: ItemRecord): boolean {
  const { world } = context;
  const dropsIt = (rule: Rule): boolean =>
    onlyDrops(context, rule) &&
    rule.effects.some((effect) => "item" in effect && effect.item === item);
  return context.relevanceIn(startOf(world)).isBurden(item) &&
    ![keyFor("drop", item.id), ANYTHING]
      .flatMap((key) => world.rules.withKey(key)).every(dropsIt);
}

function hasWayBack(
  context: ProofContext,
  reach: Reach,
  exit: RoomExit,
  risky: ReadonlySet<Rule>,
): boolean {
  const { world, traits, effort } = context;
  const { room, to } = exit;
  const isUnruled = ({ room, way, to }: RoomExit): boolean =>
    world.rules.in(room, `go ${way}`).length === 0 &&
    !world.rules.in(to, ARRIVAL).some((rule) => risky.has(rule));
  function isOpen(back: RoomExit): boolean {
    const lock = world.lock(to, back.way);
    const hasPassed = reach.isOnlyEntrance(to, room);
    if (world.puzzle(to, back.way) && !hasPassed) return false;
    if (!lock || lock.id === world.lock(room, exit.way)?.id) return true;
    return hasPassed && !traits.mayLose(lock);
  }
  const backs = world.exitsFrom(to).filter((back) => back.to === room);
  return world.goals.has(to) || backs.filter(isUnruled).some(isOpen) ||
    flood(world, [to], {
        effort,
        stopsAt: (other) => other === room,
        holds: () => false,
        itemsIn: () => [],
        mayTake: (next) =>
          isUnruled(next) && !world.puzzle(next.room, next.way) &&
          world.contents(next.room).foes.length === 0,
      }).found !== undefined;
}
