/**
 * Learns a program's quirks: the habits that would spoil every check if they
 * were not allowed for. Each fails one check at most.
 */
import { ALL_CELLS, cellLabel } from "../../../game/rules.ts";
import { shorten } from "../../../text/quote.ts";
import type { Finding, Rules } from "../../checks/check.ts";
import type { Program } from "../../checks/program.ts";
import { printable, type TraceBoard } from "../../trace/board.ts";
import { NAMED_CELL } from "../../trace/recover.ts";
import {
  asTyped,
  type Notation,
  type Numbering,
  NUMBERINGS,
  renumber,
  USUAL_NOTATION,
  VAR_FORMS,
} from "./notation.ts";
import { play, statesOf } from "./play.ts";

export interface Quirks {
  readonly notation: Notation;
  /** Whether a state comes before the first answer, be it right or wrong. */
  readonly showsStart: boolean;
  /** Whether ASSIGN fails on a cell that has a tile. */
  readonly cannotOverwrite: boolean;
  /** What is wrong with the notation. */
  readonly findings: Finding[];
}

/** These cells are on the board in every numbering. */
const ASSIGNS = ["ASSIGN 13 TO 1,2.", "ASSIGN 15 TO 3,1.", "ASSIGN 17 TO 3,1."];
const NAMING = [ASSIGNS[0], "VAR apple IS 1,2."];

export async function learnQuirks(
  program: Program,
  rules: Rules,
): Promise<Quirks> {
  const played = await play(program, ASSIGNS);
  const states = statesOf(played);
  const shows = (value: number): TraceBoard | undefined =>
    states.find(({ values }) => values.includes(value));
  const [first] = played.trace.answers;
  const showsStart = first?.kind === "state" && first.state !== shows(13);
  const cannotOverwrite = !shows(17) && Boolean(shows(13) ?? shows(15));

  // Where the two values have landed shows how the program counts cells.
  const board = shows(15);
  const cells =
    NUMBERINGS.find((numbering) =>
      board?.values[cellMeantBy("1,2", numbering)] === 13 &&
      board.values[cellMeantBy("3,1", numbering)] === 15
    ) ?? USUAL_NOTATION.cells;
  const assumed = { ...USUAL_NOTATION, cells, names: cells };
  // A program that cannot ASSIGN may hang, so it is not tried any further.
  const { notation, findings } = board || shows(13)
    ? await learnNaming(program, assumed, rules)
    : { notation: assumed, findings: [] };
  if (cells !== USUAL_NOTATION.cells) {
    findings.push({
      cause: `cells are counted ${cells.description}`,
      chargedTo: "assign/cells",
      lines: [],
      typed: ASSIGNS.slice(0, 1),
      detail: "The other checks count cells as the program does.",
      expected: "13 in the first row and the second column",
      found: printable(shows(13)!),
    });
  }
  return { notation, showsStart, cannotOverwrite, findings };
}

/** Finds the form of VAR that works, and how a name's cell is then printed. */
async function learnNaming(
  program: Program,
  assumed: Notation,
  rules: Rules,
): Promise<{ notation: Notation; findings: Finding[] }> {
  const forms = rules.varForm === "example"
    ? VAR_FORMS.toReversed()
    : VAR_FORMS;
  const inForm = (varForm: Notation["varForm"]): string[] =>
    NAMING.map((line) => asTyped(line, { ...assumed, varForm }));
  for (const varForm of forms) {
    const typed = inForm(varForm);
    const { trace } = await play(program, typed);
    const line = trace.answers.find(({ text }) => text.includes("apple"))?.text;
    const [label] = line?.match(NAMED_CELL) ?? [];
    if (!line || !label) continue;

    const names = NUMBERINGS.find((numbering) =>
      renumber("1,2", numbering) === label.replace(" ", "")
    ) ?? assumed.cells;
    const findings: Finding[] = [];
    if (rules.varForm && varForm !== rules.varForm) {
      findings.push({
        cause: `only the form "${typed[1]}" names a tile`,
        chargedTo: "names/name",
        lines: [],
        typed: inForm(forms[0]),
        expected: "a state with the name",
        found: "no name",
      });
    }
    if (names !== assumed.cells && names !== USUAL_NOTATION.names) {
      findings.push({
        cause: `a name's cell is printed ${names.description}`,
        chargedTo: "names/cells",
        lines: [],
        typed,
        expected: "1,2apple",
        found: shorten(line.slice(line.indexOf(label)).trim()),
      });
    }
    return { notation: { ...assumed, names, varForm }, findings };
  }
  return { notation: assumed, findings: [] };
}

/** The cell that a program with this numbering takes a label for. */
function cellMeantBy(label: string, numbering: Numbering): number {
  return ALL_CELLS.findIndex((cell) =>
    renumber(cellLabel(cell), numbering) === label
  );
}
