/** Finds where a tilde is missing or extra, which shifts every field after it. */
import { lineOfText } from "../../rooms/splitter.ts";
import type { Mistake } from "./records.ts";
import type { Field } from "./room_reader.ts";

/**
 * After that place, each third field holds a title or a description, so nearly every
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

/** An empty field before the shifted room's description shows a doubled tilde. */
export function extraTilde(
  title: string,
  third: Field,
  before?: Field,
): Mistake {
  const isDoubled = title === "" || before?.text.trim() === "";
  return {
    line: isDoubled ? third.titleLine : third.line,
    cause:
      "there seems to be an extra ~ on or just above this line (or two are missing), so the rest of the file can't be read",
  };
}

/** `mistake` is the line of the first mistake in the room's third field. */
export function missingTilde(
  title: string,
  { text, line, titleLine }: Field,
  mistake: number,
): Mistake {
  const at = (line: number, where: string): Mistake => ({
    line,
    cause:
      `a ~ seems to be missing ${where}, so the rest of the file can't be read`,
  });
  if (title.includes("\n")) return at(titleLine, "after this title");
  if (mistake > lineOfText(text, line)) return at(mistake, "before this line");
  return at(titleLine, "after this room's title or description");
}
