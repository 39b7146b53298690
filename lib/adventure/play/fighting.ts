/** The meaning of the verbs for foes: attack and shoot. */
import type { Way } from "../world/ways.ts";
import { weaponOf } from "../world/fighter.ts";
import { stemsIn } from "../world/names.ts";
import type { Exit } from "../world/records.ts";
import { type Action, type Refusal, refusal } from "./actions.ts";
import { directionIn } from "./directions.ts";
import { withCarried } from "./handling.ts";
import { act, chooseOne, type Intent, refuse, reply } from "./intent.ts";
import { distinct, type Noun, nounsOf } from "./nouns.ts";
import { splitTool } from "./rewordings.ts";
import { foesOf, isDead } from "./state.ts";
import { step } from "./step.ts";
import { HANDS, type Surroundings } from "./surroundings.ts";
import { sight } from "./travel.ts";

const WITH_WEAPON = /^(.*)(?:^|\s)(?:with|using)\s+(.+)$/is;

/** A longer fight needs the command again, so that no line takes long. */
const MOST_BLOWS = 10_000;

export function attack(here: Surroundings, typed: string): Intent {
  if (/\s(until|till)\s+dead$|\sto\s+death$/i.test(typed)) {
    return battle(here, typed.replace(/(\s+\S+){2}$/, ""));
  }
  return inMelee(here, typed, (actions) => act(...actions));
}

/** Repeats a blow until the foe is beaten, or the next one would be fatal or useless. */
export function battle(here: Surroundings, typed: string): Intent {
  return inMelee(here, typed, (first) => {
    const actions: Action[] = [];
    const end = (...outcomes: Refusal[]): Intent => ({
      actions,
      outcomes,
      isBattle: true,
    });
    for (let { state } = here; actions.length < MOST_BLOWS;) {
      const action = first[actions.length] ?? first.at(-1)!;
      const result = step(state, action);
      if (result.kind === "refused") return end(result);
      const blow = result.effects.find((effect) => effect.kind === "fought");
      if (blow && (isDead(result.state) || blow.dealt === 0)) {
        const reason = blow.dealt === 0 ? "cannot-hurt" : "would-die";
        return end(refusal(reason, { name: blow.foe.name }));
      }
      actions.push(action);
      state = result.state;
      if (result.rule || blow?.foe.health === 0) break;
    }
    return end();
  });
}

/** Calls `then` with the actions of one blow, which may first equip a weapon. */
function inMelee(
  here: Surroundings,
  typed: string,
  then: (actions: Action[]) => Intent,
): Intent {
  if (here.foes.length === 0) {
    if (here.has(splitTool(typed)[0])) {
      return refuse("no-effect", { verb: "attack" });
    }
    return refuse("no-foe");
  }
  return armed(here, typed, (target, first) => {
    const foes = target === "" ? here.foes : foesNamed(here, target, here.foes);
    if (foes.length > 0) return striking(foes, first, then);
    return reply(here.missing("no-such-foe", target, here.foes));
  });
}

/** Scenery stands for a foe if its text names the foe: a "large man" is "the bosun". */
function foesNamed(here: Surroundings, typed: string, foes: Noun[]): Noun[] {
  const named = here.find(typed, foes);
  const abouts = here.find(typed, here.scenery).map(({ thing }) => thing.about);
  const told = stemsIn(abouts.join(" "));
  if (named.length > 0 || told.size === 0) return named;
  return foes.filter(({ thing }) => stemsIn(thing.name).isSubsetOf(told));
}

export function shoot(here: Surroundings, typed: string): Intent {
  return armed(here, typed, (target, first) => {
    const { player } = here.state;
    const [equip] = first;
    const { name, ammo } = equip?.kind === "equip"
      ? player.slots[equip.slot]!
      : weaponOf(player);
    if (ammo === undefined) return refuse("not-ranged", { name });
    const foes = here.find(target, here.foes);
    const way = directionIn(target) ??
      (foes[0] ? undefined : wayIn(here, target));
    if (way) return act(...first, { kind: "shoot", way });
    if (foes.length === 0) return refuse("shoot-which-way");
    return striking(foes, first, (actions) => act(...actions));
  });
}

/** The direction in `shoot bow north`, or of a foe in sight that is named. */
function wayIn(here: Surroundings, typed: string): Way | undefined {
  const showsFoe = ({ way }: Exit): boolean => {
    const seen = sight(here.state, way);
    if ("kind" in seen) return false;
    const first = nounsOf("foe", foesOf(here.state, seen.room).slice(0, 1));
    return foesNamed(here, typed.replace(/^at /i, ""), first).length > 0;
  };
  return directionIn(typed.split(" ").at(-1)!) ??
    here.exits.find(showsFoe)?.way;
}

/** Of several foes with one name the first is chosen, so that a fight continues. */
function striking(
  foes: Noun[],
  first: Action[],
  then: (actions: Action[]) => Intent,
): Intent {
  const strike = ({ index }: Noun): Intent =>
    then([...first, { kind: "attack", foe: index }]);
  return chooseOne(distinct(foes, true), strike);
}

/** Reads any `with WEAPON`. `then` gets the target, and any action that equips it. */
function armed(
  here: Surroundings,
  typed: string,
  then: (target: string, first: Action[]) => Intent,
): Intent {
  const [, target, tool] = WITH_WEAPON.exec(typed) ?? [];
  const hasWith = ({ thing }: Noun): boolean =>
    /\b(with|using)\b/i.test(thing.name);
  if (!tool || here.find(typed, here.foes).some(hasWith)) {
    return then(typed, []);
  }
  const { player } = here.state;
  const held = here.find(tool, here.carried);
  const meansHands = held.length === 0 && HANDS.test(tool);
  const isReady = meansHands
    ? player.weapon === null
    : held.some(({ index }) => index === player.weapon);
  if (isReady) return then(target.trim(), []);
  if (meansHands) {
    return refuse("hands-not-free", { name: weaponOf(player).name });
  }
  return withCarried(here, tool, ({ index: slot }) => {
    const { name, damage } = player.slots[slot]!;
    if (damage === undefined) return refuse("not-a-weapon", { name });
    return then(target.trim(), [{ kind: "equip", slot }]);
  });
}
