import { keywordsOf, tokenize, type TokenKind } from "./lexer.ts";
import { parse, parsePuzzle } from "./parser.ts";

const MOST_REPAIRS = 6;
const LONGEST_LINE = 200;
/** Tokens that can be supplied, since each has only one spelling. */
const FIXED: Partial<Record<TokenKind, string>> = {
  COMMA: ",",
  END: ".",
  TO: "TO",
  IS: "IS",
  IN: "IN",
};

/** The command that a mistyped line plainly means, if there is one. */
export function suggest(line: string, puzzle: boolean): string | undefined {
  if (line.length > LONGEST_LINE) return undefined;
  const words = tokenize(line, puzzle).slice(0, -1).map(({ text }) => text);
  // In a puzzle `value` parses as a name, which hides the true mistake.
  const shouted = words.map((word) =>
    word.toUpperCase() === "VALUE" ? "VALUE" : word
  );
  return repair(words, puzzle) ?? repair(shouted, puzzle);
}

/** Mends the first error, again and again, until the line parses. */
function repair(words: string[], puzzle: boolean): string | undefined {
  for (let repairs = 0; repairs <= MOST_REPAIRS; repairs++) {
    const line = words.join(" ").replace(/ ([,.])/g, "$1").replaceAll(
      ", ",
      ",",
    );
    const error = puzzle ? parsePuzzle(line) : parse(line);
    if (error.kind !== "error") return repairs > 0 ? line : undefined;
    if (error.reason === "no-full-stop") {
      words = [...words, "."];
      continue;
    }
    if (error.reason !== "syntax") return undefined;

    const { expected, found } = error;
    const at = tokenize(line, puzzle).findIndex((t) => t.column === error.at);
    const meant = expected.flatMap(keywordsOf)
      .filter((keyword) => resembles(found.text.toUpperCase(), keyword));
    const missing = expected.length === 1 && FIXED[expected[0]];
    if (meant.length === 1) words = words.with(at, meant[0]);
    else if (missing) words = words.toSpliced(at, 0, missing);
    else return undefined;
  }
}

/** The same word, or, if it is long enough to tell, one slip away. */
function resembles(word: string, keyword: string): boolean {
  if (word === keyword) return true;
  if (keyword.length < 3) return word.replace(/\W$/, "") === keyword;
  let at = 0;
  while (word[at] === keyword[at]) at++;
  const [typed, wanted] = [word.slice(at), keyword.slice(at)];
  return typed.slice(1) === wanted.slice(1) || typed.slice(1) === wanted ||
    typed === wanted.slice(1) ||
    typed.charAt(1) + typed.charAt(0) + typed.slice(2) === wanted;
}
