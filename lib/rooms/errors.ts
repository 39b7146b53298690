/** The limits of a rooms file, and its mistakes. */
import { shorten } from "../text/quote.ts";
import { towards, type Way } from "./compass.ts";

/** The largest rooms file, in bytes. */
export const MAX_FILE_BYTES = 256 * 1024 * 1024;
/** The largest field, in bytes, once trimmed and with LF line ends. */
export const MAX_FIELD_BYTES = 1024 * 1024;

/** A mistake in a rooms file. The message is its cause. */
export class RoomsError extends SyntaxError {
  /** The name of the class, which is shown with an uncaught error. */
  override name = "RoomsError";
  /** The line of the mistake, from 1. */
  readonly line: number;
  /** The word that stood where a direction or a room number should. */
  readonly word: string | undefined;

  /** An error on `line`. `word` is the word that is wrong, if one is. */
  constructor(line: number, cause: string, word?: string) {
    super(cause);
    this.line = line;
    this.word = word;
  }
}

/** The file ends in the middle of a room. */
export class UnfinishedRoomError extends RoomsError {
  /** `tildes` is how many of its three that room has. */
  constructor(line: number, cause: string, readonly tildes: number) {
    super(line, cause);
  }
}

export function fileTooLarge(line: number): RoomsError {
  return new RoomsError(line, "the file is larger than the limit of 256 MiB");
}

/** Throws unless `number` is that of one of `count` rooms. */
export function checkRoomNumber(number: number, count: number): void {
  if (Number.isInteger(number) && number >= 0 && number < count) return;
  throw new RangeError(`There is no room ${number}`);
}

export function noSuchRoom(digits: string, count: number): string {
  const range = `the rooms are numbered 0 to ${count - 1}`;
  return `there is no room ${shorten(digits)}: ${range}`;
}

export function twoExits(room: number, way: Way): string {
  return `room ${room} has two exits ${towards(way)}`;
}
