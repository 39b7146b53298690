/** Cuts the text of a rooms file into rooms, at every third tilde. */
import { encode } from "../text/output.ts";
import { MAX_FIELD_BYTES, RoomsError, UnfinishedRoomError } from "./errors.ts";
import { isSpace } from "./words.ts";

/** A tilde ends a field if white space follows it and no tilde precedes it. */
const FIELD_END = /(?<!~)~(?=\s)/;
/** If a piece ends in a tilde or a CR, only the next piece shows whether a space or an LF follows. */
const UNDECIDED = /~{0,2}\r?$/;
const FIELD_NAMES = ["title", "description", "exits"];
const TOO_LONG =
  "this field is longer than the limit of 1 MiB: is a ~ missing?";
const BINARY = "this is not UTF-8 text: it is a binary file, or UTF-16";

/** The title, the description and the exits in a room's text, untrimmed. */
export function fieldsOf(room: string): string[] {
  return room.split(FIELD_END);
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = 0; (at = text.indexOf("\n", at) + 1) > 0;) count++;
  return count;
}

/** The line of a field's first word, if the field starts on `line`. */
export function lineOfText(field: string, line: number): number {
  return line + countLineEnds(field.slice(0, field.search(/\S|$/)));
}

/** Takes a file's text in pieces, which may be cut anywhere. */
export class RoomSplitter {
  /** The text of each whole room, without its last tilde. */
  readonly rooms: string[] = [];
  /** The end of the last piece, held back until the next piece explains it. */
  #undecided = "";
  /** The text since the last whole room, and where its last field starts. */
  #room = "";
  #fieldStart = 0;
  #fieldCount = 0;
  /** The length of `#room` at which its fields are next measured. */
  #nextCheck = MAX_FIELD_BYTES;

  /** `onRoom` is given each room's text and its third field, once it is whole. */
  constructor(readonly onRoom: (room: string, exits: string) => void) {}

  /** The line that the splitter has reached, from 1. */
  get line(): number {
    return this.lineOf(this.rooms.length) + countLineEnds(this.#room);
  }

  /** The line on which a room's text starts. Only an error needs it. */
  lineOf(room: number): number {
    return this.rooms.slice(0, room)
      .reduce((line, text) => line + countLineEnds(text), 1);
  }

  push(piece: string): void {
    const whole = this.#undecided + piece;
    this.#undecided = UNDECIDED.exec(whole.slice(-3))![0];
    let text = whole.slice(0, whole.length - this.#undecided.length);
    if (text.includes("\r")) text = text.replace(/\r\n?/g, "\n");
    let start = 0;
    // This finds each FIELD_END, faster than the regular expression would.
    for (let next = 0; (next = text.indexOf("~", next) + 1) > 0;) {
      if (text[next - 2] === "~" || !isSpace(text, next)) continue;
      if (++this.#fieldCount % FIELD_NAMES.length > 0) {
        this.#fieldStart = this.#room.length + next - start;
        continue;
      }
      this.#room += text.slice(start, next - 1);
      this.#endRoom();
      start = next;
    }
    this.#room += text.slice(start);
    // An endless field must be refused, but checking each piece would be slow.
    if (this.#room.length <= this.#nextCheck) return;
    this.#nextCheck = 2 * this.#room.length;
    this.checkFields(false);
  }

  /** Throws unless the file has ended just after a room. */
  end(): void {
    this.push(" ");
    this.checkFields(true);
    if (this.#room.trim() === "") {
      if (this.rooms.length > 0) return;
      throw new RoomsError(1, "the file has no rooms");
    }
    const fields = fieldsOf(this.#room);
    const last = fields.at(-1)!;
    const line = this.line - countLineEnds(last);
    throw new UnfinishedRoomError(
      last.trim() === "" ? line : lineOfText(last, line),
      `the file ends inside room ${this.rooms.length}: ` +
        `expected a ~ after its ${FIELD_NAMES[fields.length - 1]}`,
      fields.length - 1,
    );
  }

  /** Throws if a field of the current room is too long, or is binary. */
  checkFields(isLastWhole: boolean): void {
    const fields = fieldsOf(this.#room);
    const lineAt = (index: number): number =>
      this.line - countLineEnds(fields.slice(index).join(""));
    fields.forEach((field, index) => {
      if (encode(field.trim()).length > MAX_FIELD_BYTES) {
        throw new RoomsError(lineOfText(field, lineAt(index)), TOO_LONG);
      }
      const isWhole = isLastWhole || index < fields.length - 1;
      if (!isWhole || !field.includes("\0")) return;
      const before = field.slice(0, field.indexOf("\0"));
      throw new RoomsError(lineAt(index) + countLineEnds(before), BINARY);
    });
  }

  #endRoom(): void {
    const room = this.#room;
    // A character of a string takes at most three bytes of UTF-8.
    if (room.length * 3 > MAX_FIELD_BYTES || room.includes("\0")) {
      this.checkFields(true);
    }
    this.rooms.push(room);
    this.#room = "";
    this.#nextCheck = MAX_FIELD_BYTES;
    this.onRoom(room, room.slice(this.#fieldStart));
  }
}
