/** Finds out whether a MUD has finished with its file when the game starts. */
import type { Finding } from "../../checks/check.ts";
import type { Program } from "../../checks/program.ts";
import type { Talk } from "./conversation.ts";
import type { RoomsMap } from "./maps.ts";
import { sightings } from "./reply.ts";

/** The file is taken away after the first look, and the game must go on as usual. */
export async function examineClosing(
  program: Program,
  talk: Talk,
  file: RoomsMap,
  [look, ...rest]: readonly string[],
): Promise<Finding[]> {
  const { opening, replies } = await talk(file, [look, ...rest]);
  const atPrompt = sightings(opening, file);
  const atEnd = sightings(opening + replies.join(""), file);
  const run = await program({
    lines: [look],
    file: file.text,
    watch: "screen",
    keepOpen: true,
    takeFile: {
      when: (output) => sightings(output, file) > atPrompt,
      lines: [...rest, "q"],
    },
    isEnough: (output) => sightings(output, file) >= atEnd,
  });
  // A program that keeps its output back can't be caught at the right moment.
  if (run.keptFileOpen === undefined) return [];
  if (run.keptFileOpen) {
    const cause = "the rooms file is still open during the game";
    const detail = "Now run lsof on the file in another terminal: it is open.";
    return [{ cause, lines: [look], detail }];
  }
  if (sightings(run.output, file) >= atEnd) return [];
  const cause = "the rooms file is read again during the game";
  const detail = "Empty the file after the first look, and the game breaks.";
  return [{ cause, lines: [look, ...rest], detail }];
}
