/** The loader's third stage: every three fields become a room. */
import { quote, shorten } from "../text/quote.ts";
import { type Compass, wayName, wayOf } from "./compass.ts";
import { RoomsError } from "./errors.ts";
import { countLineEnds, type Field } from "./field_stream.ts";

/** One room of a rooms file. */
export interface Room {
  /** Its first field. */
  readonly title: string;
  /** Its second field, with LF line ends. */
  readonly description: string;
  /** The number of the room to which each exit leads. */
  readonly exits: Readonly<Partial<Record<Compass, number>>>;
}

interface Word {
  readonly text: string;
  readonly line: number;
}

const MAX_ROOMS = 1_000_000;
const TILDE_HINT = " (a ~ may be missing or extra)";
const FIELD_NAMES = ["title", "description", "exits"];

export class RoomStream extends TransformStream<Field, Room> {
  constructor() {
    const fields: Field[] = [];
    /** The number in each exit. Only the end of the file shows if it is a room's. */
    const targets: Word[] = [];
    let count = 0;
    super({
      transform(field, output): void {
        fields.push(field);
        if (!field.isClosed || fields.length < 3) return;
        if (count === MAX_ROOMS) {
          const cause = `the file is over the limit of ${MAX_ROOMS} rooms`;
          throw new RoomsError(fields[0].line, cause);
        }
        const exits = parseExits(fields, count++, targets);
        const [title, description] = fields.splice(0).map(({ text }) => text);
        output.enqueue({ title, description, exits });
      },
      flush(): void {
        checkEnd(fields, count);
        const wrong = targets.find(({ text }) => Number(text) >= count);
        if (wrong) throw new RoomsError(wrong.line, noRoom(wrong.text, count));
      },
    });
  }
}

/** exits = { DIRECTION NUMBER }. Each NUMBER is added to `targets`. */
function parseExits(
  fields: Field[],
  room: number,
  targets: Word[],
): Room["exits"] {
  const exits: Partial<Record<Compass, number>> = {};
  const words = wordsOf(fields[2]);
  for (let at = 0; at < words.length; at += 2) {
    const [word, number] = [words[at], words[at + 1]];
    const way = wayOf(word.text);
    if (!way) {
      // What is not followed by a number is likelier to be prose than an exit.
      const hint = /^\d+$/.test(number?.text ?? "") ? "" : TILDE_HINT;
      throw expected("a direction (n, e, s or w)", word, fields, hint);
    }
    if (way in exits) {
      const cause = `room ${room} has two exits to the ${wayName(way)}`;
      throw new RoomsError(word.line, cause);
    }
    if (!number || !/^\d+$/.test(number.text)) {
      const found = number ?? { text: "", line: word.line };
      throw expected(`a room number after "${way}"`, found, fields);
    }
    exits[way] = Number(number.text);
    targets.push(number);
  }
  return exits;
}

function wordsOf({ text, line }: Field): Word[] {
  return text.split("\n").flatMap((row, below) =>
    (row.match(/\S+/g) ?? []).map((text) => ({ text, line: line + below }))
  );
}

function expected(
  what: string,
  found: Word,
  fields: Field[],
  hint = "",
): RoomsError {
  const seen = found.text ? quote(found.text) : "nothing";
  const advice = tildeAdvice(fields) || hint;
  return new RoomsError(found.line, `expected ${what}, found ${seen}${advice}`);
}

/** Throws unless the file ends just after a room. `rest` is what follows the last. */
export function checkEnd(rest: Field[], count: number): void {
  const last = rest.at(-1)!;
  if (rest.length === 1 && last.text === "") {
    if (count === 0) throw new RoomsError(1, "the file has no rooms");
    return;
  }
  throw new RoomsError(
    last.line,
    `the file ends inside room ${count}: expected a ~ after its ` +
      FIELD_NAMES[rest.length - 1] + tildeAdvice(rest),
  );
}

/** Points to a tilde that runs into a word, and so does not end its field. */
export function tildeAdvice(fields: readonly Field[]): string {
  for (const { text, line } of fields) {
    const at = text.split("").findIndex((_, at) => runsOn(text, at));
    if (at < 0) continue;
    const place = line + countLineEnds(text.slice(0, at));
    return ` (the ~ on line ${place} needs a space or a new line after it)`;
  }
  return "";
}

/** Whether a tilde is there that seems meant to end a field, unlike `~~` or ` ~5`. */
function runsOn(text: string, at: number): boolean {
  const before = text[at - 1] ?? "\n";
  const after = text[at + 1] ?? "\n";
  if (text[at] !== "~" || before === "~" || after === "~") return false;
  const startsWord = /\p{L}/u.test(after);
  const endsText = /[\p{L}\d.\n]/u.test(before);
  return startsWord || (endsText && after.trim() !== "");
}

export function noRoom(digits: string, count: number): string {
  const range = `the rooms are numbered 0 to ${count - 1}`;
  return `there is no room ${shorten(digits)}: ${range}`;
}
