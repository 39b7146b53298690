/** Loads a rooms file through a pipeline: bytes, text, fields, rooms. */
import { FieldStream } from "./field_stream.ts";
import { type Room, RoomStream } from "./room_stream.ts";
import { TextStream } from "./text_stream.ts";

/**
 * Loads a rooms file. A mistake in it rejects with a {@linkcode RoomsError}.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { loadRooms } from "@parlor/parlor";
 *
 * const file = new Blob(["Cellar ~ Cold air. ~ w 1 ~ Yard ~ Rain. ~ e 0 ~"]);
 * const rooms = await loadRooms(file.stream());
 * assertEquals(rooms.length, 2);
 * assertEquals(rooms[1], {
 *   title: "Yard",
 *   description: "Rain.",
 *   exits: { e: 0 },
 * });
 * ```
 */
export async function loadRooms(
  bytes: ReadableStream<Uint8Array>,
): Promise<Room[]> {
  const rooms: Room[] = [];
  // Safari cannot use `for await` on a stream.
  await bytes
    .pipeThrough(new TextStream())
    .pipeThrough(new FieldStream())
    .pipeThrough(new RoomStream())
    .pipeTo(new WritableStream({ write: (room) => void rooms.push(room) }));
  return rooms;
}
