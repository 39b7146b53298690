/** Finds where a tilde is missing or extra, which shifts every field after it. */
import { lineOfText } from "../../rooms/splitter.ts";
import type { Mistake } from "./records.ts";
import type { Field } from "./room_reader.ts";

const UNREAD = "so the rest of the file can't be read";

/**
 * After a wrong tilde, each third field holds a title or a description, so nearly every
 * room is faulty. This gives the room from which faulty rooms most outnumber the rest.
 */
export function firstShiftedRoom(
  faulty: readonly number[],
  roomCount: number,
): number | undefined {
  let [best, bestLead] = [undefined as number | undefined, 1];
  faulty.forEach((room, index) => {
    const lead = 2 * (faulty.length - index) - (roomCount - room);
    if (lead > bestLead) [best, bestLead] = [room, lead];
  });
  return best;
}

export function extraTilde({ titleLine }: Field): Mistake {
  const cause =
    "there seems to be an extra ~ near this line (or two are missing)";
  return { line: titleLine, cause: `${cause}, ${UNREAD}` };
}

/** `mistake` is the line of the first mistake in the room's third field. */
export function missingTilde(
  title: string,
  { text, line, titleLine }: Field,
  mistake: number,
): Mistake {
  const at = (line: number, where: string): Mistake => ({
    line,
    cause: `a ~ seems to be missing ${where}, ${UNREAD}`,
  });
  if (title.includes("\n")) return at(titleLine, "after this title");
  if (mistake > lineOfText(text, line)) return at(mistake, "before this line");
  return at(titleLine, "after this room's title or description");
}
