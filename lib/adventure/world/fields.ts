/** Reads a world's fields with the lab's own stream, three to a room. */
import { RoomsError } from "../../rooms/errors.ts";
import {
  countLineEnds,
  type Field,
  FieldStream,
} from "../../rooms/field_stream.ts";
import { checkEnd } from "../../rooms/room_stream.ts";
import { TextStream } from "../../rooms/text_stream.ts";
import type { Mistake } from "./records.ts";

const MAX_ROOMS = 100_000;
/** Of all the third fields together. */
const MAX_LINES = 2_000_000;

/** The text of a world, or its UTF-8. */
export type WorldSource = string | ReadableStream<Uint8Array>;

/** A room's title, its description, and the rest. */
export type RoomFields = readonly Field[];

export interface Fields {
  readonly rooms: RoomFields[];
  /** The fields after the last whole room, if the file was read to its end. */
  readonly rest: Field[];
  readonly failure?: Mistake;
}

export async function readFields(source: WorldSource): Promise<Fields> {
  const rooms: RoomFields[] = [];
  const rest: Field[] = [];
  let lines = 0;
  function write(field: Field): void {
    rest.push(field);
    if (!field.isClosed || rest.length < 3) return;
    lines += countLineEnds(field.text);
    if (rooms.length === MAX_ROOMS) {
      throw overLimit(rest[0], `${MAX_ROOMS} rooms`);
    }
    if (lines > MAX_LINES) {
      throw overLimit(field, `${MAX_LINES} lines of exits, items and rules`);
    }
    rooms.push(rest.splice(0));
  }

  try {
    await textOf(source).pipeThrough(new FieldStream())
      .pipeTo(new WritableStream({ write }));
  } catch (error) {
    return { rooms: [], rest: [], failure: mistakeOf(error) };
  }
  try {
    checkEnd(rest, rooms.length);
    return { rooms, rest };
  } catch (error) {
    return { rooms, rest, failure: mistakeOf(error) };
  }
}

function textOf(source: WorldSource): ReadableStream<string> {
  if (typeof source !== "string") return source.pipeThrough(new TextStream());
  return new ReadableStream({
    start(controller): void {
      controller.enqueue(source);
      controller.close();
    },
  });
}

function overLimit({ line }: Field, limit: string): RoomsError {
  return new RoomsError(line, `the world is over the limit of ${limit}`);
}

function mistakeOf(error: unknown): Mistake {
  if (!(error instanceof RoomsError)) throw error;
  return { line: error.line || 1, cause: error.message };
}
