/** Reads a MUD's reply, whatever its wording and spacing. */
import type { MapRoom, RoomsMap } from "./maps.ts";

function squeeze(text: string): string {
  return text.replace(/\s+/g, "").toLowerCase();
}

export function shows(reply: string, text: string): boolean {
  const [whole, part] = [squeeze(reply), squeeze(text)];
  if (!/\d$/.test(part)) return whole.includes(part);
  // Room #1 is not shown by Room #12.
  return whole.split(part).slice(1).some((after) => !/^\d/.test(after));
}

export function showsInOrder(reply: string, lines: readonly string[]): boolean {
  const text = squeeze(reply);
  let at = 0;
  return lines.every((line) => (at = text.indexOf(squeeze(line), at)) >= 0);
}

export function showsDescription(reply: string, room: MapRoom): boolean {
  return showsInOrder(reply, room.description);
}

/** Whether a lone tilde ends the title or description, and is no decoration. */
export function showsTilde(reply: string, room: MapRoom): boolean {
  const ends = [room.title, room.description.at(-1)!];
  return !shows(reply, "~~") && !squeeze(reply).startsWith("~") &&
    ends.some((end) => shows(reply, `${end}~`));
}

/** The other rooms whose description is in a reply. */
export function othersDescribed(
  reply: string,
  room: MapRoom,
  { rooms }: RoomsMap,
): MapRoom[] {
  const text = squeeze(reply);
  return rooms.filter((other) =>
    other !== room && text.includes(other.word) &&
    text.includes(squeeze(other.description[0]))
  );
}

/** The replies without their prompt, which may be a menu of several lines. */
export function withoutPrompts(
  opening: string,
  replies: string[],
  { rooms }: RoomsMap,
): string[] {
  const lines = opening.split("\n");
  // The end of an opening look is no part of the prompt.
  const most = shows(opening, rooms[0].word) ? 1 : lines.length;
  const prompt = Array.from({ length: most }, (_, i) => lines.slice(i - most))
    .map((end) => end.join("\n"))
    .find((end) => replies.every((reply) => reply.endsWith(end))) ?? ">";
  return replies.map((reply) =>
    reply.endsWith(prompt)
      ? reply.slice(0, reply.length - prompt.length)
      : reply
  );
}

/** How often a text names any room of a file. It grows with each look. */
export function sightings(text: string, { rooms }: RoomsMap): number {
  const words = new RegExp(rooms.map(({ word }) => word).join("|"), "gi");
  return text.match(words)?.length ?? 0;
}
