/** The meaning of examine, of open, and of the verbs that only reply. */
import { isCompass } from "../../rooms/compass.ts";
import { type Way, wayOf } from "../world/ways.ts";
import { belongings } from "../world/fighter.ts";
import { splitsOf } from "../world/names.ts";
import { refusal } from "./actions.ts";
import { atPuzzle } from "./built_in.ts";
import { directionIn } from "./directions.ts";
import { PREPOSITION, usualReply } from "./handling.ts";
import { act, chooseOne, type Intent, refuse, reply } from "./intent.ts";
import { type Noun, nounsOf } from "./nouns.ts";
import type { AdventureOutcome } from "./outcome.ts";
import { phraseAction } from "./phrase_matching.ts";
import { PARTICLE, splitTool } from "./rewordings.ts";
import { sceneOf } from "./scene.ts";
import { foesOf, type State } from "./state.ts";
import type { Surroundings } from "./surroundings.ts";
import { closedPuzzle, obstacle, sight } from "./travel.ts";
import { type Verb, VERBS } from "./verbs.ts";

/** An item, a foe, scenery, the player, or what lies in a direction. */
export function examine(here: Surroundings, typed: string): Intent {
  const { world, state, puzzleDoor } = here;
  const ofFoes = nounsOf("lying", foesOf(state).flatMap(belongings));
  const found = here.find(typed, here.has(typed) ? here.all : ofFoes);
  const way = wayOf(typed);
  // An item may be called "Key D", and there need be no way down.
  const isName = found.length > 0 && world.hasOnlyCompass && !isCompass(way);
  if (way && !isName) return reply(lookTowards(state, way));
  if (found.length > 0) return chooseOne(found, (noun) => lookAt(here, noun));
  if (here.isTitle(typed) || /^(the\s+)?room$/i.test(typed)) {
    return reply(sceneOf(state));
  }
  if (/^(me|myself|self)$/i.test(typed)) {
    return world.hasFoes
      ? reply({ kind: "sheet", player: state.player })
      : reply({ kind: "scenery", name: "You", about: "You look as usual." });
  }
  if (/^(the\s+)?(puzzle|board)$/i.test(typed)) {
    if (state.attempt) return reply(...atPuzzle(state, state.attempt).effects);
    if (puzzleDoor) return act({ kind: "go", way: puzzleDoor });
  }
  return reply(here.missing("no-such-thing", typed, here.all));
}

function lookAt(here: Surroundings, { kind, thing }: Noun): Intent {
  const phrase = phraseAction(here, `examine ${thing.name}`);
  if (phrase) return act(phrase);
  if (kind === "scenery") return reply({ kind, ...thing });
  if (kind === "foe") return reply({ kind, foe: thing });
  return reply({ kind: "item", item: thing });
}

function lookTowards(state: State, way: Way): AdventureOutcome {
  const seen = sight(state, way);
  if ("kind" in seen) return seen;
  const [foe] = foesOf(state, seen.room);
  return { kind: "foe", foe, seen: { way, distance: seen.distance } };
}

/** A key works by being carried, so this only says whether a door would open. */
export function open(here: Surroundings, typed: string, verb: Verb): Intent {
  const { world, state } = here;
  const [door] = splitTool(typed);
  const named = directionIn(door.replace(/\s+(door|gate|exit|way)$/i, ""));
  const ways = (named ? [named] : here.exits.map(({ way }) => way))
    .filter((way) => world.lock(state.room, way) || closedPuzzle(state, way));
  const isDoor = named || /^$|door$|\b(gate|exit|way|lock)$/i.test(door);
  // `unlock tower` and `open turnstile` may mean a door, but `open window` is not about a lock.
  const mayMeanDoor = !here.hasThing(door) &&
    ways.some((way) => verb === "unlock" || closedPuzzle(state, way));
  if (!isDoor && !mayMeanDoor) return respond(here, door, verb);
  if (!ways[0]) return refuse("nothing-locked", named && { way: named });
  const puzzle = ways.find((way) =>
    obstacle(state, way)?.reason === "puzzle-in-the-way"
  );
  if (puzzle) return act({ kind: "go", way: puzzle });
  return reply(
    ...ways.map((way) => obstacle(state, way) ?? tryLock(state, way)),
  );
}

function tryLock({ world, room }: State, way: Way): AdventureOutcome {
  const { flag, key } = world.lock(room, way)!;
  if (flag === undefined) return { kind: "unlocked", way, key };
  return refusal("nothing-locked", { way });
}

/** Gives a verb's usual reply, unless the thing that it names isn't here. */
export function respond(here: Surroundings, typed: string, verb: Verb): Intent {
  const { offers = [] } = VERBS[verb];
  const [name = ""] = here.has(typed)
    ? [typed]
    : typed.split(PREPOSITION).filter(Boolean);
  const usual = (): Intent => usualReply(verb);
  const isNoThing = /^(|me|myself|self|all|up|down|around|front of .*)$/i;
  if (offers.length === 0 || isNoThing.test(name)) return usual();
  const [noun] = [name, ` ${name}`.replace(PARTICLE, "").trim()]
    .flatMap((words) => here.find(words));
  if (noun) return { ...usual(), about: [noun] };
  // In `give the man the rum`, the thing comes last.
  const endsInThing = splitsOf(name).some(([, last]) => here.has(last));
  if (endsInThing && offers.includes("carried")) return usual();
  const missing = here.missing("no-such-thing", name, here.all);
  return missing.reason === "only-described" ? usual() : reply(missing);
}
