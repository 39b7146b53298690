/** The exits of a room's third field: how they are written, and kept. */
import { type Way, wayOf } from "./compass.ts";
import { NO_NUMBER, type Words } from "./words.ts";

/** What a kind of file makes of a third field. `words` is at the word in hand. */
export interface ExitVisitor {
  /** A direction. False if the visitor has dealt with it and what follows. */
  direction(way: Way, words: Words): boolean;
  /** The number that follows it. */
  exit(way: Way, words: Words): void;
  /** What follows it is no number, or nothing. */
  noNumber(way: Way, words: Words): void;
  /** Any other word. */
  other(words: Words): void;
}

/** exit = DIRECTION NUMBER, with any white space between. */
export function readExits(words: Words, visitor: ExitVisitor): void {
  while (words.advance()) {
    const way = wayOf(words.word);
    if (!way) visitor.other(words);
    else if (visitor.direction(way, words)) {
      words.advance();
      if (words.number === NO_NUMBER) visitor.noNumber(way, words);
      else visitor.exit(way, words);
    }
  }
}
