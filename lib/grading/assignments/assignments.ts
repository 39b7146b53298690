/** The assignments that can be marked. */
import type { Assignment } from "../checks/check.ts";
import * as game from "./2048/checks.ts";
import { examineGame } from "./2048/examine.ts";
import { countOpenPoints, nearlyFillsBoard } from "./2048/lines.ts";
import { menuAnswer } from "./2048/menu.ts";
import { checkOfScript, isScript } from "./2048/script.ts";
import * as inventory from "./inventory/checks.ts";
import { DRIVER } from "./inventory/driver.ts";
import { examineClasses } from "./inventory/examine.ts";
import * as mud from "./mud/checks.ts";
import { examineMud } from "./mud/examine.ts";
import { MAPS } from "./mud/maps.ts";
import { RESTRICTIONS } from "./mud/restrictions.ts";
import { checkOfWalk } from "./mud/walk.ts";

const GAME: Assignment = {
  name: "2048",
  // The sheet names none, and the manual gives --run the same one as for the MUD.
  programName: "lab2a",
  openPoints: game.OPEN_POINTS,
  checks: game.checks,
  checkOfInput: checkOfScript,
  menuAnswer,
  examiner: examineGame,
  // No open point allows a crash or a hang, and a script's judge allows for them.
  isFair: ({ seenIn, ending }, fewer) =>
    isScript(seenIn) || !nearlyFillsBoard(fewer) && (ending !== undefined ||
        countOpenPoints(fewer) <= countOpenPoints(seenIn.lines)),
};

const MUD: Assignment = {
  name: "mud",
  programName: "lab2a",
  openPoints: mud.OPEN_POINTS,
  restrictions: RESTRICTIONS,
  unjudged: "how good your comments are",
  usualFile: MAPS.maze,
  checkOfInput: checkOfWalk,
  checks: mud.checks,
  examiner: examineMud,
  isFair: () => true,
};

const INVENTORY: Assignment = {
  name: "inventory",
  openPoints: {},
  driver: DRIVER,
  unjudged: "keeping to the UML, with private fields; calling a parent's " +
    "method in place of repeating it; and leaving the tests as they were",
  checks: inventory.checks,
  examiner: examineClasses,
  // A test is compiled whole, so no part of it can be run.
  isFair: () => false,
};

/** It has no checks until an instructor's tests are added. */
const CUSTOM: Assignment = {
  name: "custom",
  openPoints: {},
  checks: () => [],
  examiner: () => () => Promise.resolve([]),
  isFair: () => false,
};

export const ASSIGNMENTS: readonly Assignment[] = [
  GAME,
  MUD,
  INVENTORY,
  CUSTOM,
];
