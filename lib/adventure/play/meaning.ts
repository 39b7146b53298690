/** Finds what a command asks for: an author's phrase, or one of the game's own verbs. */
import { isCompass } from "../../rooms/compass.ts";
import { ANYTHING } from "../world/rules.ts";
import { attack, battle, shoot } from "./fighting.ts";
import { back, climb, enter, exitsTo, leave } from "./going.ts";
import { drop, equip, put, take, unequip, use } from "./handling.ts";
import { act, type Intent, refuse, reply } from "./intent.ts";
import { examine, open, respond } from "./looking.ts";
import { isCalled } from "./nouns.ts";
import { phraseAction, phraseFor } from "./phrase_matching.ts";
import { splitTool, withToolLast } from "./rewordings.ts";
import { ruleFor } from "./rules.ts";
import { parseSentence, type Sentence } from "./sentences.ts";
import { HANDS, type Surroundings } from "./surroundings.ts";
import { splitVerb, type Verb, VERBS } from "./verbs.ts";

type Meaning = (here: Surroundings, object: string, verb: Verb) => Intent;

const MEANINGS: Partial<Record<Verb, Meaning>> = {
  enter,
  back,
  climb,
  leave,
  put,
  examine,
  take,
  drop,
  equip,
  use,
  unequip,
  attack,
  battle,
  shoot,
  unlock: open,
  open,
  reset: () => act({ kind: "reset" }),
  wait: () => reply({ kind: "waited" }),
};

const NOT_NOW = refuse("not-now");

/** A verb about the game itself, such as `undo`, is left for the caller to carry out. */
export function meaningOf(
  here: Surroundings,
  command: string,
): Intent | Extract<Sentence, { object: string }> {
  const { world, state } = here;
  const sentence = parseSentence(command, here.atPuzzle);
  if ("move" in sentence) return act({ kind: "slide", move: sentence.move });
  if (!("reason" in sentence) && sentence.verb === "go") {
    const { way } = sentence;
    // With no way up, `climb up tree` is about the tree.
    const [, thing] = /\sup\s+(.+)/is.exec(command) ?? [];
    const rule = ruleFor(state, `go ${way}`);
    const isWay = world.exit(state.room, way) !== undefined || rule;
    const climbing = thing && !isWay && phraseAction(here, `climb ${thing}`);
    if (climbing) return act(climbing);
    const isPossible = !world.hasOnlyCompass || isCompass(way) || rule;
    return isPossible ? act({ kind: "go", way }) : refuse("which-way");
  }
  const phrase = phraseAction(here, command);
  if (phrase) return { actions: [phrase], about: here.namedIn(command) };
  const aboutTool = toolIntent(here, command);
  if (aboutTool) return asAttempt(here, aboutTool);
  if (!("reason" in sentence)) {
    const { verb, object } = sentence;
    const { isFree, reply } = VERBS[verb];
    if (!MEANINGS[verb] && !reply) {
      // A failed `load gun` must not be taken for the name of a file.
      const isAuthors = object !== "" &&
        world.rules.hasKey(world.rules.phraseOf(command).key);
      return isAuthors ? NOT_NOW : sentence;
    }
    const intent = ofVerb(here, verb, object);
    return isFree ? intent : asAttempt(here, intent);
  }
  // An author's verb is known everywhere, so that the reply doesn't show where it works.
  const isAuthors = sentence.reason === "not-understood" &&
    world.rules.hasVerb(world.rules.phraseOf(command).verb);
  if (isAuthors) return asAttempt(here, NOT_NOW);
  const namesPlace = sentence.word && exitsTo(here, command).length > 0;
  return namesPlace ? enter(here, command) : reply(sentence);
}

/** For a command that would fire a rule, if only it named the right tool. */
function toolIntent(here: Surroundings, command: string): Intent | undefined {
  if (here.world.rules.in(here.state.room).length === 0) return undefined;
  const [verb] = splitVerb(command) ?? [];
  const [rest, tool] = splitTool(withToolLast(command));
  if (tool) {
    // A weapon is always a right tool for a fight.
    const isFight = verb === "attack" || verb === "battle" || verb === "shoot";
    if (isFight || !phraseFor(here, rest)) return undefined;
    return here.has(tool) || HANDS.test(tool)
      ? refuse("no-effect")
      : reply(here.missing("not-carried", tool, here.carried));
  }
  const hasOwnMeaning = verb && !VERBS[verb].reply;
  const wantsTool = !hasOwnMeaning &&
    here.carried.some(({ thing }) =>
      phraseFor(here, `${command} with ${thing.name}`)
    );
  if (!wantsTool) return undefined;
  return {
    outcomes: [{ kind: "what", verb: `${command} with` }],
    answer(text): Intent | undefined {
      const name = text.replace(/^(with|using)\s+/i, "");
      if (!here.has(name)) return undefined;
      const phrase = phraseAction(here, `${command} with ${name}`);
      return phrase ? act(phrase) : refuse("no-effect");
    },
  };
}

/** With no object, most verbs ask for one. */
function ofVerb(here: Surroundings, verb: Verb, object: string): Intent {
  const meaning = MEANINGS[verb] ?? respond;
  if (object !== "" || VERBS[verb].object !== "needed") {
    return meaning(here, object, verb);
  }
  return {
    outcomes: [{ kind: "what", verb }],
    answer(text): Intent | undefined {
      const sentence = parseSentence(text, here.atPuzzle);
      const isCommand = !("reason" in sentence) ||
        sentence.reason !== "not-understood";
      const isName = here.all.some((noun) => isCalled(noun, text));
      if (isCommand && !isName) return undefined;
      const phrase = phraseAction(here, `${verb} ${text}`);
      return phrase ? act(phrase) : meaning(here, text, verb);
    },
  };
}

/** An attempt that leads to no action still fires a rule on `anything`. */
function asAttempt(here: Surroundings, intent: Intent): Intent {
  if (intent.actions || !ruleFor(here.state, ANYTHING)) return intent;
  if (!intent.answer) return act({ kind: "wait" });
  const answer = (text: string): Intent | undefined => {
    const next = intent.answer!(text);
    return next && asAttempt(here, next);
  };
  return { ...intent, answer };
}
