/** Makes a check of the 2048 assignment, and names those that others need. */
import type { Move } from "../../../game/rules.ts";
import type { Check, Finding, Rules } from "../../checks/check.ts";
import { boardPanels, type Panels } from "../../trace/board_panels.ts";

/** Every other check relies on ASSIGN, to set up a board and to match answers. */
export const ASSIGN_WORKS = "assign/value";
export const CELLS_ARE_RIGHT = "assign/cells";
export const NEW_TILE = "moves/new-tile";
export const QUERY_WORKS = "queries/value";

/** A check, or the rubric's choice that leaves it out. */
export type MaybeCheck = Check | Rules[string];

export function moveId({ operation, direction }: Move): string {
  return `moves/${operation}-${direction}`.toLowerCase();
}

export function check(
  id: string,
  weight: number,
  subject: string,
  rule: string,
  lines: readonly string[],
  needs: readonly string[] = [CELLS_ARE_RIGHT],
): Check {
  return { id, weight, subject, rule, lines, needs, compare };
}

export function compare(finding: Finding): string[] {
  return boardPanels(finding as Panels, finding.lines.at(-1));
}
