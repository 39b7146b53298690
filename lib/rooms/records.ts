import { LimitedBytesTransformStream } from "@std/streams/limited-bytes-transform-stream";
import { fileTooLarge, MAX_FILE_BYTES, RoomsError } from "./errors.ts";
import { type Field, FieldScanner } from "./fields.ts";

/** Takes one room's three fields. */
export type RecordVisitor = (title: Field, prose: Field, exits: Field) => void;

const FIELD_NAMES = ["title", "description", "exits"];

/** Streams a rooms file to `visit`, a room at a time, with no promise each. */
export async function readRecords(
  stream: ReadableStream<Uint8Array>,
  visit: RecordVisitor,
): Promise<void> {
  const fields: Field[] = [];
  let count = 0;
  const scanner = new FieldScanner((field) => {
    fields[count % 3] = field;
    if (++count % 3 === 0) visit(fields[0], fields[1], field);
  });
  await scan(stream, scanner);

  const rest = scanner.end();
  if (rest.text !== "" || count % 3 !== 0) {
    const { line } = rest.text === "" ? fields[count % 3 - 1] : rest;
    throw new RoomsError(
      line,
      `the file ends inside room ${Math.floor(count / 3)}: ` +
        `expected a ~ after its ${FIELD_NAMES[count % 3]}`,
    );
  }
  if (count === 0) throw new RoomsError(1, "the file has no rooms");
}

async function scan(
  stream: ReadableStream<Uint8Array>,
  scanner: FieldScanner,
): Promise<void> {
  // The strict decoder knows whether the bytes are UTF-8, the other where not.
  const strict = new TextDecoder("utf-8", { fatal: true });
  const lenient = new TextDecoder();
  function push(chunk: Uint8Array | undefined): void {
    const options = { stream: chunk !== undefined };
    const text = lenient.decode(chunk, options);
    try {
      strict.decode(chunk, options);
    } catch {
      scanner.push(text.slice(0, text.indexOf("\uFFFD") + 1));
      const cause = "this is not UTF-8 text: save the file as UTF-8";
      throw new RoomsError(scanner.line, cause);
    }
    scanner.push(text);
  }

  const limit = new LimitedBytesTransformStream(MAX_FILE_BYTES, {
    error: true,
  });
  try {
    for await (const chunk of stream.pipeThrough(limit)) push(chunk);
  } catch (error) {
    throw error instanceof RangeError ? fileTooLarge(scanner.line) : error;
  }
  push(undefined);
}
