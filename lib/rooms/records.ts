/** Streams a rooms file: bytes become text, fields, and then rooms. */
import { fileTooLarge, MAX_FILE_BYTES, RoomsError } from "./errors.ts";
import { FieldScanner } from "./fields.ts";
import type { RoomTexts } from "./room_texts.ts";
import type { Source } from "./source.ts";
import { Words } from "./words.ts";

const FIELD_NAMES = ["title", "description", "exits"];

/**
 * Streams a rooms file into `rooms`, and hands each room's third field to
 * `visit`. It works a chunk at a time: a promise a line would cost far more.
 */
export async function readRecords(
  file: ReadableStream<Uint8Array>,
  rooms: RoomTexts,
  visit: (room: number, words: Words) => void,
): Promise<void> {
  const { source } = rooms;
  let field = 0;
  let titleEnd = 0;
  let lastEnd = 0;
  const scanner = new FieldScanner(source, (from, to, piece) => {
    if (field === 0) titleEnd = to;
    if (field === 2) {
      const room = rooms.add(titleEnd, lastEnd, to);
      const base = source.length - piece.length;
      const inPiece = from >= base;
      visit(
        room,
        inPiece ? new Words(piece, base, from, to) : rooms.words(room),
      );
    }
    lastEnd = to;
    field = field === 2 ? 0 : field + 1;
  });
  await scan(file, scanner, source);

  const rest = scanner.end();
  if (rest !== undefined || field !== 0) {
    throw new RoomsError(
      source.lineAt(rest ?? lastEnd),
      `the file ends inside room ${rooms.length}: ` +
        `expected a ~ after its ${FIELD_NAMES[field]}`,
    );
  }
  if (rooms.length === 0) throw new RoomsError(1, "the file has no rooms");
}

async function scan(
  file: ReadableStream<Uint8Array>,
  scanner: FieldScanner,
  source: Source,
): Promise<void> {
  const lastLine = (): number => source.lineAt(source.length);
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let lastBytes: number[] = [];
  function push(chunk: Uint8Array, stream: boolean): void {
    let text: string;
    try {
      text = decoder.decode(chunk, { stream });
    } catch {
      scanner.push(textUpToFault(lastBytes, chunk));
      const cause = "this is not UTF-8 text: save the file as UTF-8";
      throw new RoomsError(lastLine(), cause);
    }
    lastBytes = [...lastBytes, ...chunk.subarray(-3)].slice(-3);
    scanner.push(text);
  }

  let size = 0;
  for await (const chunk of file) {
    if ((size += chunk.length) > MAX_FILE_BYTES) throw fileTooLarge(lastLine());
    push(chunk, true);
  }
  push(new Uint8Array(), false);
}

/** The decoder doesn't say where it failed, and the error needs its line. */
function textUpToFault(lastBytes: number[], chunk: Uint8Array): string {
  const lenient = new TextDecoder();
  // They may start a character that the chunk ends.
  lenient.decode(Uint8Array.from(lastBytes), { stream: true });
  const text = lenient.decode(chunk);
  return text.slice(0, text.indexOf("\uFFFD") + 1);
}
