/** The player's grammar: a line is cut into commands, and each has a verb. */
import { type Move, type Operation, OPERATIONS } from "../../game/rules.ts";
import { parseMove } from "../../puzzle/language/suggest.ts";
import { type Way, wayName, WAYS } from "../world/ways.ts";
import { isNearMiss } from "../../text/near_miss.ts";
import { type Refusal, refusal } from "./actions.ts";
import { wayOfCommand } from "./directions.ts";
import { SPELLINGS, splitVerb, type Verb, VERBS } from "./verbs.ts";

/** One command, understood. */
export type Sentence =
  | { readonly verb: "go"; readonly way: Way }
  | { readonly verb: "slide"; readonly move: Move }
  | { readonly verb: Exclude<Verb, "go">; readonly object: string };

/** What the parser must know when the room has a puzzle door. */
export interface AtPuzzle {
  /** The directions that move the tiles when they are typed alone. */
  readonly bare: readonly string[];
  /** The operation that such a move has. */
  readonly operation: Operation;
}

const FIRST_WORDS = [
  // Nobody would be helped by the advice to type "full" for "fell".
  ...[...SPELLINGS.keys()].map((words) => words.split(" ")[0])
    .filter((word) => word !== "full"),
  ...WAYS.map(wayName),
];
/** A file's name runs to the end of the line, whatever is in it. */
const WITH_FILE = /^(save|restore|load)\s+(?!then\s|[.;](\s|$))\S/i;
const BREAK = /[.;]|(?<=^|[\s,])(?:and\s+)?then(?=\s|$)/gi;
const PUZZLE_WORDS = [...OPERATIONS, "ASSIGN", "VAR", "VALUE", "GOAL", "SOLVE"];
const PUZZLE_WORD = new RegExp(`^(${PUZZLE_WORDS.join("|")})\\b`, "i");
const SLIDE = /^(slide|push|move)\s+(tiles\s+)?(?=(left|right)$)|^slide\s+/i;
const PLEASE = /^please\s+|,?\splease$/i;

/**
 * The first command of a text, and the rest. `names` gives those in reach, so
 * that `take St. Elmo's lamp` stays whole.
 */
export function firstCommand(
  written: string,
  names: () => readonly string[],
): [command: string, rest: string] {
  const text = written.trimStart();
  if (WITH_FILE.test(text)) return [text.trimEnd(), ""];
  let lowered: string[] | undefined;
  for (const { index, 0: mark } of text.matchAll(BREAK)) {
    const before = text.slice(0, index);
    const rest = text.slice(index + mark.length);
    const [last] = /\S*\s*$/.exec(before.slice(-40))!;
    const [next] = /^\s*[^\s.;]*/.exec(rest.slice(0, 40))!;
    if (next.trim() !== "" && last.trim() !== "") {
      const joint = (last + mark + next).toLowerCase().replace(/\s+/g, " ");
      lowered ??= names().map((name) => name.toLowerCase());
      if (lowered.some((name) => hasPhrase(name, joint))) continue;
    }
    return [before.trimEnd().replace(/,$/, ""), rest];
  }
  return [text.trimEnd(), ""];
}

function hasPhrase(name: string, phrase: string): boolean {
  const at = name.indexOf(phrase);
  const beside = name.charAt(at - 1) + name.charAt(at + phrase.length);
  return at >= 0 && !/\p{L}/u.test(beside);
}

/** A direction moves the player only if it is the whole command. */
export function parseSentence(
  written: string,
  atPuzzle?: AtPuzzle,
): Sentence | Refusal {
  const text = WITH_FILE.test(written) ? written : written.replace(PLEASE, "");
  const slid = text.replace(SLIDE, "");
  const isBare = atPuzzle?.bare.includes(slid.toLowerCase());
  if (atPuzzle && (isBare || PUZZLE_WORD.test(text))) {
    const move = parseMove(slid, atPuzzle.operation);
    return move ? { verb: "slide", move } : refusal("only-moves");
  }
  const way = wayOfCommand(text);
  if (way) return { verb: "go", way };
  if (/^(go |get )?(in|inside)$|^(left|right)$/i.test(text)) {
    return refusal("which-way");
  }
  const [verb, object = ""] = splitVerb(text) ?? [];
  // `keeper, open the door` is an order to somebody.
  const [, whom, order] = /^([^,]+),\s*(.+)$/s.exec(text) ?? [];
  if (!verb && order && splitVerb(order)) return { verb: "tell", object: whom };
  if (!verb) return notUnderstood(text, atPuzzle !== undefined);
  if (verb === "go") {
    if (object === "") return refusal("which-way");
    return { verb: /^move\s/i.test(text) ? "shift" : "enter", object };
  }
  if (object !== "" && VERBS[verb].object === "none") {
    return refusal("not-understood", { name: text });
  }
  return { verb: verb === "look" && object !== "" ? "examine" : verb, object };
}

function notUnderstood(text: string, isAtPuzzle: boolean): Refusal {
  const [word] = text.toLowerCase().split(/\s/, 1);
  const operations = isAtPuzzle ? OPERATIONS.map((o) => o.toLowerCase()) : [];
  const known = [...operations, ...FIRST_WORDS];
  if (known.includes(word) || PUZZLE_WORD.test(word)) {
    return refusal("not-understood", { name: text });
  }
  const meant = word.length > 2 &&
    known.find((other) => other.length > 2 && isSlip(word, other));
  const advice = meant && { suggestion: meant + text.slice(word.length) };
  return refusal("not-understood", { name: text, word, ...advice });
}

/** A different first letter more often makes another word: `might` is no slip for `fight`. */
function isSlip(word: string, verb: string): boolean {
  return word.slice(1) !== verb.slice(1) && isNearMiss(word, verb);
}
