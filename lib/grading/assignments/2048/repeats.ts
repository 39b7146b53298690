/** Runs a check again where chance could otherwise decide the mark. */
import { parse } from "../../../game/language/parser.ts";
import type { Check, Finding } from "../../checks/check.ts";
import { NEW_TILE } from "./game_check.ts";

/** What one run of a check showed. */
export interface Trial {
  readonly findings: Finding[];
  /** Whether the program seems to seed its generator afresh for each tile. */
  readonly reseeds?: boolean;
}

const MOST_REPEATS = 16;
/** In how many different seconds a program that reseeds is tried. */
export const SECONDS_TRIED = 3;

type RunOnce = () => Promise<Trial>;

/** Returns a function that gives a check's findings, for one program. */
export function repeater(): (check: Check, run: RunOnce) => Promise<Finding[]> {
  let repeatsHelp = true;
  return async (check, run) => {
    if (check.id === NEW_TILE) return inSeveralSeconds(run);
    const { findings } = await run();
    const exit = findings.find(isExitOnMove);
    if (exit) {
      // A move that ends the program only sometimes has failed to add its tile.
      const again = (await run()).findings;
      if (again.some(isExitOnMove)) return findings;
      return [...again, { ...exit, chargedTo: NEW_TILE, byChance: true }];
    }
    if (!repeatsHelp || !findings.some(blamesNewTile)) return findings;

    // A new tile that falls where a move has lost a tile looks as if it had
    // covered that tile. Another run shows which of the two it was.
    for (let i = 0; i < MOST_REPEATS; i++) {
      const again = (await run()).findings;
      if (again.some(blamesNewTile)) continue;
      return again.some(({ chargedTo }) => !chargedTo) ? again : findings;
    }
    repeatsHelp = false;
    return findings;
  };
}

/** With `srand(time(0))` for each tile, a bug may hide for a whole second. */
async function inSeveralSeconds(run: RunOnce): Promise<Finding[]> {
  for (let second = 1;; second++) {
    const { findings, reseeds } = await run();
    const hasFailed = findings.some(({ chargedTo }) =>
      !chargedTo || chargedTo === NEW_TILE
    );
    if (hasFailed || !reseeds || second === SECONDS_TRIED) {
      // Each of these moves has worked in its own check.
      return findings.map((each) =>
        isExitOnMove(each) ? { ...each, byChance: true } : each
      );
    }
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}

function blamesNewTile({ byChance, chargedTo }: Finding): boolean {
  return byChance === true && chargedTo === NEW_TILE;
}

function isExitOnMove({ ending, lines }: Finding): boolean {
  return ending?.kind === "exit" && parse(lines.at(-1) ?? "").kind === "move";
}
