/** The words for each refusal. */
import { SLOTS } from "../../items/character.ts";
import { commandError, errorMessage } from "../../puzzle/language/errors.ts";
import { towards, wayName } from "../world/ways.ts";
import { LINE_TOO_LONG } from "../../text/lines.ts";
import { quote } from "../../text/quote.ts";
import type { World } from "../world/world.ts";
import type { Refusal } from "./actions.ts";
import { NO_EFFECT, type Verb, VERBS } from "./verbs.ts";

export const HANDS_FULL = `Your hands are full: you can carry ${SLOTS} things.`;
export const AFTER_DEATH =
  "Type undo to take back a turn, restore to load a save, or quit.";
export const PUZZLE_MOVES =
  "Type add, subtract, multiply or divide, then left, right, up or down. Or reset, or undo.";

export function refusalText(refusal: Refusal, world: World): string {
  const { reason, name, suggestion, word } = refusal;
  const isPlace = reason === "which-way" && name;
  return [
    reasonText(refusal, world),
    isPlace && `No exit here is known to lead to ${quote(name)}.`,
    word && `The word ${quote(word)} is not one that I know.`,
    suggestion && `Did you mean ${quote(suggestion)}?`,
  ].filter(Boolean).join("\n");
}

function reasonText(
  { reason, name = "", way, verb }: Refusal,
  world: World,
): string {
  const [direction, where] = way ? [wayName(way), towards(way)] : ["", "here"];
  const typed = quote(name);
  const usual = VERBS[verb as Verb]?.reply ?? NO_EFFECT;
  const texts: Record<Refusal["reason"], string> = {
    "over": "The game is won.",
    "dead": `You are dead. ${AFTER_DEATH}`,
    "lost": `The game is lost. ${AFTER_DEATH}`,
    "dark": "It is too dark to see.",
    "not-equipped": `${name} is not equipped.`,
    "no-effect": usual,
    "already-carried": `You have ${name} already.`,
    "foe-has-it": `${name} has it.`,
    "use-how": "Use it how? Say what to do, with a verb such as cut or give.",
    "only-described":
      "That is mentioned here, but there is no more of it to see or to take.",
    "already-there": "You are there already.",
    "not-now": "That does nothing just now.",
    "no-way-back": "No exit here leads back to where you were.",
    "would-die": `You hold back: one more blow, and ${name} would kill you.`,
    "cannot-hurt": `You hold back: your blows can't hurt ${name}.`,
    "no-exit": `You can't go ${direction}: there is no exit.`,
    "no-exit-in-sight": `There is no exit ${where}.`,
    "way-guarded": `${name} guards the way ${direction}.`,
    "locked": `The way ${direction} is locked.${name && ` ${name} opens it.`}`,
    "puzzle-in-the-way": `A puzzle bars the way ${direction}.`,
    "items-guarded": `${name} guards everything here.`,
    "nothing-to-take": "There is nothing here to take.",
    "hands-full": HANDS_FULL,
    "nothing-carried": "You carry nothing.",
    "not-gear": `${name} is neither a weapon nor armor.`,
    "already-equipped": `${name} is already equipped.`,
    "no-foe": "There is no foe here to attack.",
    "no-foe-in-sight": `There is no foe in sight ${where}.`,
    "not-ranged": `You can't shoot with ${name}: equip a ranged weapon.`,
    "no-ammo":
      `${name} has no ammo left. Equip another weapon, or drop it to use your hands.`,
    "no-puzzle":
      "There is no board before you. Go towards a puzzle door to see its board.",
    "nothing-moved": "Nothing moved.",
    "tile-too-large": errorMessage(commandError("tile-too-large", 1)),
    "long-line": LINE_TOO_LONG,
    "not-understood": `I don't understand ${typed}. Type help for the verbs.`,
    "which-way": world.hasOnlyCompass
      ? "Go which way? Every exit is n, e, s or w."
      : "Go which way? Try a direction, such as n, se or up.",
    "shoot-which-way": "Shoot which way? Try: shoot north",
    "no-such-thing": `There is no item or foe called ${typed} here.`,
    "no-such-item": `There is nothing called ${typed} here to take.`,
    "no-such-foe": `No foe here is called ${typed}.`,
    "not-carried": `You carry nothing called ${typed}.`,
    "not-taken": `You must take ${name} first.`,
    "scenery": "You can examine that, but not take it.",
    "not-a-weapon": `${name} is not a weapon.`,
    "hands-not-free": `Drop ${name} to use your hands.`,
    "nothing-locked": `Nothing is locked ${where}.`,
    "only-moves": `This puzzle takes only moves. ${PUZZLE_MOVES}`,
    "nothing-to-undo": "There is no turn to undo.",
    "nothing-to-repeat": "There is no command to repeat.",
    "no-it": `What do you mean by ${typed}? Use its name.`,
  };
  return texts[reason];
}
