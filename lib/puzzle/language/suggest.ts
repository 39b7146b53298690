/** Finds the command that a mistyped line was meant to be. */
import type { Move, Operation } from "../../game/rules.ts";
import { range } from "../../text/collections.ts";
import { isNearMiss } from "../../text/near_miss.ts";
import {
  type Grammar,
  keywordsOf,
  type Token,
  type TokenKind,
} from "./grammar.ts";
import { parse, tokenize } from "./parser.ts";

const MOST_REPAIRS = 6;
const LONGEST_LINE = 200;
const LONGEST_WORD = 40;
/** Tokens that can be supplied, since each has only one spelling. */
const FIXED: Partial<Record<TokenKind, string>> = {
  COMMA: ",",
  END: ".",
  TO: "TO",
  IS: "IS",
  IN: "IN",
};

/** The command that a mistyped line plainly means, if there is one. */
export function suggest(line: string, grammar: Grammar): string | undefined {
  if (line.length > LONGEST_LINE) return undefined;
  const words = tokenize(line, grammar).slice(0, -1).map(({ text }) => text);
  // In a puzzle `value` parses as a name, which hides the true mistake.
  const shouted = words.map((word) =>
    word.toUpperCase() === "VALUE" ? "VALUE" : word
  );
  return repair(words, grammar) ?? repair(shouted, grammar);
}

/**
 * A move as a person would type it: in any case, and with or without its full
 * stop. A direction alone is a move with `operation`.
 */
export function parseMove(
  line: string,
  operation: Operation,
): Move | undefined {
  const text = line.trim().toUpperCase().replace(/\.$/, "");
  const command = parse(`${/\s/.test(text) ? "" : operation} ${text}.`);
  return command.kind === "move"
    ? { operation: command.operation, direction: command.direction }
    : undefined;
}

/** The two words that have run together in a token such as `7TO`, if it has two. */
export function splitWords(
  { kind, text }: Token,
  grammar: Grammar,
): string[] | undefined {
  if (kind !== "OTHER" || text.length > LONGEST_WORD) return undefined;
  const isKnown = (word: string): boolean =>
    tokenize(word, grammar)[0].kind !== "OTHER";
  return range(text.length).slice(1)
    .map((cut) => [text.slice(0, cut), text.slice(cut)])
    .find((words) => words.every(isKnown));
}

/** Mends the first error, again and again, until the line parses. */
function repair(words: string[], grammar: Grammar): string | undefined {
  for (let repairs = 0; repairs <= MOST_REPAIRS; repairs++) {
    const line = words.join(" ").replace(/ ([,.])/g, "$1").replace(/, /g, ",");
    const error = parse(line, grammar);
    if (error.kind !== "error") return repairs > 0 ? line : undefined;
    if (error.reason === "no-full-stop") {
      words = [...words, "."];
      continue;
    }
    if (error.reason !== "syntax") return undefined;

    const { expected, found } = error;
    const at = tokenize(line, grammar).findIndex((t) => t.column === error.at);
    const takesSoft = at === 0 || words[at - 1] === "SOLVE";
    const soft = takesSoft ? grammar.softKeywords : [];
    const meant = [...expected.flatMap(keywordsOf), ...soft].filter((keyword) =>
      resembles(found.text.toUpperCase(), keyword)
    );
    const missing = expected.length === 1 && FIXED[expected[0]];
    if (meant.length === 1) words = words.with(at, meant[0]);
    else if (missing) words = words.toSpliced(at, 0, missing);
    else return undefined;
  }
}

/** Whether a word is the keyword or, if it is long enough, one letter off. */
function resembles(word: string, keyword: string): boolean {
  if (word === keyword) return true;
  if (keyword.length < 3) return word.replace(/\W$/, "") === keyword;
  return isNearMiss(word, keyword);
}
