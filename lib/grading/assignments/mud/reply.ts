/** Reads a MUD's reply, whatever its wording and spacing. */
import type { MapRoom, RoomsMap } from "./maps.ts";

/** Stands where a line of a room's own text was. */
export const OWN_TEXT = "\0";

function squeeze(text: string): string {
  return text.replace(/\s+/g, "").toLowerCase();
}

export function shows(reply: string, text: string): boolean {
  const [whole, part] = [squeeze(reply), squeeze(text)];
  if (!/\d$/.test(part)) return whole.includes(part);
  // Room #1 is not shown by Room #12.
  return whole.split(part).slice(1).some((after) => !/^\d/.test(after));
}

/** Either its name or its description is enough to tell where the player is. */
export function showsRoom(reply: string, room: MapRoom): boolean {
  const isDescribed = room.description.length > 0 &&
    showsDescription(reply, room);
  return isDescribed || shows(reply, room.word);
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
  const ends = [room.title, ...room.description.slice(-1)];
  return !shows(reply, "~~") && !squeeze(reply).startsWith("~") &&
    ends.some((end) => shows(reply, `${end}~`));
}

/** Two words of these lines that a reply has with nothing between them, if any. */
export function runTogether(
  reply: string,
  lines: readonly string[],
): string | undefined {
  const text = lines.join(" ");
  const words = text.match(/\S+/g) ?? [];
  return words.slice(1).map((word, at) => words[at] + word)
    .find((pair) => reply.includes(pair) && !text.includes(pair));
}

/** A reply without the room's own title and description, in any spacing. */
export function besideText(reply: string, room: MapRoom): string {
  return [...room.description, room.title].reduce((rest, line) => {
    const letters = [...line.replace(/\s+/g, "")].map(RegExp.escape);
    return rest.replace(new RegExp(letters.join("\\s*"), "i"), OWN_TEXT);
  }, reply);
}

/** The other rooms whose description is in a reply. */
export function othersDescribed(
  reply: string,
  room: MapRoom,
  { rooms }: RoomsMap,
): MapRoom[] {
  const text = squeeze(besideText(reply, room));
  return rooms.filter(({ word, description: [first] }) =>
    word !== room.word && first && text.includes(squeeze(word)) &&
    text.includes(squeeze(first))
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
  const words = new RegExp(
    rooms.map(({ word }) => RegExp.escape(word)).join("|"),
    "gi",
  );
  return text.match(words)?.length ?? 0;
}
