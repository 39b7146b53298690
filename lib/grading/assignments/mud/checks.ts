/** What is asked of the MUD lab. */
import { COMPASS, wayName } from "../../../rooms/compass.ts";
import type { Check, Rules } from "../../checks/check.ts";
import { MAPS, randomWalk, type RoomsMap, tour, withWall } from "./maps.ts";

export const OPEN_POINTS = {
  exactWording: [true, false],
  exitOrder: ["nesw", "nsew"],
};

export interface MudCheck extends Check {
  readonly file: RoomsMap;
}

export const CLOSED = "files/closed";

export const SEEN = "look/room";
const MOVES = COMPASS.map((way) => `moves/${wayName(way)}`);
const WALLS = COMPASS.map((way) => `walls/${wayName(way)}`);

function check(
  id: string,
  weight: number,
  subject: string,
  rule: string,
  file: RoomsMap,
  lines: string[],
  needs = [SEEN],
): MudCheck {
  const claimsNewFindings = id.startsWith("files/");
  return { id, weight, subject, rule, file, lines, needs, claimsNewFindings };
}

export function checks(rules: Rules): MudCheck[] {
  const all = [
    lookChecks(rules),
    walkChecks(rules),
    fileChecks(),
    mixedCheck(),
  ];
  return all.flat().filter((check) => typeof check === "object");
}

/** A check, or the rubric's choice that leaves it out. */
type MaybeCheck = MudCheck | Rules[string];

/** A wrong part of a look fails one of these, whichever check's run shows it. */
function lookChecks({ exactWording, exitOrder }: Rules): MaybeCheck[] {
  const order = [...`${exitOrder}`].join(" ");
  const { crossroads, maze } = MAPS;
  const look = (name: string, weight: number, rule: string, file = maze) =>
    check(`look/${name}`, weight, "a look", rule, file, ["l"]);
  return [
    {
      ...look("room", 5, "The player starts in room 0, and l shows that room."),
      needs: [],
    },
    look("title", 4, "l shows the room's title."),
    look("description", 4, "l shows the room's description, and no other."),
    look("exits", 6, "l lists the exits that exist, and no others."),
    {
      ...look("prompt", 3, "The prompt > comes once before each command."),
      needsOnlyAStart: true,
    },
    look("start", 3, "No other room is shown before the first prompt."),
    exitOrder &&
    look(
      "exit-order",
      3,
      `Exits are listed in the order ${order}.`,
      crossroads,
    ),
    exactWording &&
    look(
      "wording",
      4,
      'l prints the title, the description, an empty line, and "Exits: n e".',
    ),
  ];
}

function walkChecks({ exactWording }: Rules): MaybeCheck[] {
  const { crossroads, passage, maze, twentyFive } = MAPS;
  const moving =
    "A move through an exit leads to the room that the file names, and any " +
    "message names the direction that was typed.";
  const refusing = "Where there is no exit, a move gives an error, and the " +
    "player stays.";
  const wording = (topic: string, text: string, way: string): MaybeCheck => {
    const rule = `The message is like "${text}"`;
    return exactWording &&
      check(`${topic}/wording`, 3, "a move", rule, passage, [way]);
  };
  return [
    ...COMPASS.map((way, at) =>
      check(MOVES[at], 4, "a move", moving, crossroads, [way, "l"])
    ),
    check("moves/walk", 6, "a move", moving, maze, tour(maze, "exit"), MOVES),
    check(
      "moves/two-digits",
      3,
      "an exit to a room past 9",
      "A room's number may have two digits, as in the course's own file.",
      twentyFive,
      tour(twentyFive, "exit"),
      ["moves/east"],
    ),
    wording("moves", "You moved EAST.", "e"),
    ...COMPASS.map((way, at) =>
      check(WALLS[at], 3, "a wall", refusing, withWall(way), [way, "l"])
    ),
    check("walls/walk", 5, "a wall", refusing, maze, tour(maze, "wall"), [
      "moves/walk",
      ...WALLS,
    ]),
    wording("walls", "You can't go NORTH!", "n"),
    {
      ...check("quit/at-once", 4, "q", "q ends the program.", maze, ["q"]),
      needsOnlyAStart: true,
    },
    check("quit/later", 3, "q", "q ends the program.", maze, ["e", "l", "q"], [
      "moves/east",
    ]),
  ];
}

/** Each uses few directions, so that a bug in one direction skips few of them. */
function fileChecks(): MudCheck[] {
  const { oneRoom, hundreds, thousands, long, noExits, anyOrder } = MAPS;
  const { titles, maze } = MAPS;
  return [
    check(
      "files/one-room",
      3,
      "a file of one room",
      "A file may have any number of rooms, even one.",
      oneRoom,
      ["l"],
    ),
    check(
      "files/hundreds",
      4,
      "a file of 400 rooms",
      "A file may have any number of rooms, such as 400, with exits to any.",
      hundreds,
      tour(hundreds, "exit"),
      ["moves/two-digits"],
    ),
    check(
      "files/thousands",
      2,
      "a file of 5,100 rooms",
      "A file may have any number of rooms, even thousands.",
      thousands,
      tour(thousands, "exit"),
      ["files/hundreds"],
    ),
    check(
      "files/long",
      5,
      "a description of many lines",
      "A description may have any number of lines.",
      long,
      tour(long, "exit"),
      ["moves/west"],
    ),
    check(
      "files/no-exits",
      3,
      "a room with no exits",
      "A room may have no exits.",
      noExits,
      ["n", "l", "n", "l", "n", "l"],
      ["moves/north", "walls/north"],
    ),
    check(
      "files/any-order",
      4,
      "a file with shuffled exits",
      "A file may list a room's exits in any order, and the game is the same.",
      anyOrder,
      tour(anyOrder, "exit"),
      ["moves/walk"],
    ),
    check(
      "files/titles",
      2,
      "a file whose titles have no numbers",
      "A title may be any text. Rooms are numbered by their order in the file.",
      titles,
      tour(titles, "exit"),
      ["moves/east"],
    ),
    check(
      CLOSED,
      2,
      "the rooms file",
      "The file is read wholly, and closed, before the game starts.",
      maze,
      ["l", "e", "l"],
      ["moves/east"],
    ),
  ];
}

function mixedCheck(): MudCheck {
  return check(
    "walls/mixed",
    1,
    "a long walk",
    "The rules hold throughout a long walk of moves, walls and looks.",
    MAPS.maze,
    randomWalk(80, 1),
    ["walls/walk"],
  );
}
