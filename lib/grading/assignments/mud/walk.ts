/** Makes a check of an instructor's own commands, which the model answer judges. */
import { isCompass, wayName } from "../../../rooms/compass.ts";
import { RoomsError } from "../../../rooms/errors.ts";
import { loadRooms } from "../../../rooms/loader.ts";
import { quote } from "../../../text/quote.ts";
import type { GivenFile } from "../../checks/check.ts";
import { SettingsError } from "../../checks/json_reader.ts";
import { type MudCheck, SEEN } from "./checks.ts";
import { MAPS, type RoomsMap } from "./maps.ts";

type TextFile = Pick<GivenFile, "name" | "text">;

const MOST_COMMANDS = 1000;

export async function checkOfWalk(
  input: readonly string[],
  given?: TextFile,
): Promise<Pick<MudCheck, "lines" | "needs" | "file">> {
  const words = input.flatMap((line) => line.split(/\s+/));
  const unknown = words.find((word) => !/^[neswlq]+$/.test(word));
  if (unknown) {
    throw new SettingsError(
      `has the command ${quote(unknown)}, which the lab leaves open: ` +
        "give it an expected output, or use only n, e, s, w, l and q",
    );
  }
  // Only a look shows where the last moves have led.
  const lines = [...words.join("").split("q")[0].replace(/l?$/, "l")];
  if (lines.length > MOST_COMMANDS) {
    throw new SettingsError(`has over ${MOST_COMMANDS} commands`);
  }
  const file = given ? await mapOf(given) : MAPS.maze;
  let [here] = file.rooms;
  const needs = lines.filter((line) => isCompass(line)).map((way) => {
    const to = here.exits.get(way);
    here = file.rooms[to ?? -1] ?? here;
    return `${to === undefined ? "walls" : "moves"}/${wayName(way)}`;
  });
  return { lines, file, needs: [SEEN, ...new Set(needs)] };
}

async function mapOf(file: TextFile): Promise<RoomsMap> {
  try {
    const loaded = await loadRooms(new Blob([file.text]).stream());
    const rooms = loaded.map(({ title, description, exits }) => ({
      word: title,
      title,
      description: description.split("\n").filter((line) => line.trim()),
      exits: new Map(Object.entries(exits)),
    }));
    return { ...file, kind: "rooms file", rooms };
  } catch (error) {
    if (!(error instanceof RoomsError)) throw error;
    throw new SettingsError(
      `has a mistake on line ${error.line} of its rooms file: ${error.message}`,
    );
  }
}
