/** The screen on which one puzzle is played. */
import { goalText } from "../../game/goal.ts";
import { PUZZLE_GRAMMAR } from "../../game/language/grammar.ts";
import { leadingComment } from "../../game/puzzle_file.ts";
import { MAX_TILE } from "../../game/rules.ts";
import { newsSentence, parSentence } from "../../game/views/sentences.ts";
import { shorten } from "../../text/quote.ts";
import { keyHint } from "../game/move_controls.ts";
import { Table } from "../game/table.ts";
import type { Context, Screen } from "../screen.ts";
import type { Par } from "../search/jobs.ts";
import { Searcher } from "../search/searcher.ts";
import { button, type Child, field, fill, h, heading } from "../ui/dom.ts";
import { edit } from "../works/drafts.ts";
import { share } from "../works/share.ts";
import { LISTS } from "../works/shelf.ts";
import type { Work } from "../works/work.ts";
import { KeptPuzzle } from "./kept_puzzle.ts";
import { draftOfPuzzle, PUZZLE_DRAFTS } from "./puzzle_draft.ts";
import { searches } from "./set_up.ts";

const EXAMPLES = ["MULTIPLY LEFT.", "VALUE IN 1,1.", "HINT.", "SOLVE."];
const RULE = "No new tiles fall. ";
const LONGEST_COMMENT = 1000;
const NO_PAR = { "finding": "…", "unreachable": "none", "gave-up": "?" };

export interface PuzzleScreenOptions {
  /** The par, if it can be trusted without a search. */
  readonly par?: number;
  /** The address of the puzzle that comes after it. */
  readonly next?: string;
  /** The address of the draft that it is. */
  readonly draft?: string;
}

export function puzzleScreen(
  { store, signal }: Context,
  work: Work,
  options: PuzzleScreenOptions = {},
): Screen {
  const kept = new KeptPuzzle(store, work.text);
  const { puzzle, record, unknown } = kept;
  const [asker, parFinder] = [new Searcher(signal), new Searcher(signal)];
  const flaw = h("p", { class: "flaw", role: "status" });
  let par: Par | "finding" = "finding";
  let parIsFor: string | undefined;

  const does = (line: string) => (): Promise<void> => run(line);
  const table: Table = new Table({
    grammar: PUZZLE_GRAMMAR,
    signal,
    examples: unknown ? [...EXAMPLES, `SOLVE FOR ${unknown}.`] : EXAMPLES,
    words: {
      undo: does("UNDO."),
      restart: does("RESTART."),
      hint: does("HINT."),
      solve: does("SOLVE."),
      help: () => table.say(keyHint(RULE)),
    },
    tools: [
      h(
        "div",
        { class: "row even" },
        button("Undo", does("UNDO.")),
        button("Restart", does("RESTART.")),
        button("Hint", does("HINT.")),
      ),
      unknown !== undefined && unknownForm(unknown, run),
      asker.element,
      parFinder.element,
    ],
    state: () => puzzle,
    figures: () => ({
      Goal: shorten(goalText(puzzle.goal!)),
      Moves: puzzle.moves,
      Par: typeof par === "number" ? par : NO_PAR[par],
      Best: record.best ?? "–",
    }),
    run,
  });

  async function run(line: string): Promise<void> {
    asker.stop();
    const outcome = searches(line)
      ? await asker.run(
        "Searching",
        "puzzleLine",
        work.text,
        record.lines,
        line,
      )
      : kept.run(line);
    if (!outcome) return;
    const reached = outcome.news?.includes("goal-reached");
    table.report(line, outcome, reached && verdict());
    await findPar();
  }

  function verdict(): Child {
    return [
      typeof par === "number" && h("span", {}, parSentence(puzzle.moves, par)),
      options.next && h("a", { href: options.next }, "Next puzzle"),
    ];
  }

  /** An ASSIGN, VAR or GOAL makes it another puzzle, with another par. */
  async function findPar(): Promise<void> {
    const changes = kept.changes.join("\n");
    if (changes === parIsFor) return;
    parIsFor = changes;
    parFinder.stop();
    fill(flaw);
    par = (changes === "" ? options.par : undefined) ?? "finding";
    table.drawFigures();
    if (par !== "finding") return;
    const found = await parFinder.run(
      "Finding the par",
      "par",
      work.text,
      kept.setUpLines,
    );
    if (changes !== parIsFor) return;
    par = found ?? "gave-up";
    table.drawFigures();
    if (par !== "unreachable" || changes !== "") return;
    fill(flaw, await parFinder.run("Checking", "flawOf", work) ?? undefined);
  }

  findPar();
  const solved = puzzle.isSolved && newsSentence("goal-reached", puzzle);
  table.say(solved ? [h("span", {}, solved), verdict()] : keyHint(RULE));
  const comment = leadingComment(work.text.split("\n")).join(" ");
  const editCopy = (): void => edit(store, PUZZLE_DRAFTS, draftOfPuzzle(work));
  return {
    title: work.title,
    tab: LISTS.puzzle,
    element: h(
      "div",
      {},
      heading(
        work.title,
        options.draft
          ? h("a", { class: "button", href: options.draft }, "Back to setting")
          : button("Edit a copy", editCopy),
        button("Share", () => share(work)),
      ),
      h("p", { class: "lead" }, shorten(comment, LONGEST_COMMENT)),
      flaw,
      table.element,
    ),
  };
}

/** Gives the unknown a value to play with, or asks what each would give. */
function unknownForm(name: string, run: (line: string) => void): HTMLElement {
  const value = h("input", {
    name: "unknown",
    type: "number",
    min: 1,
    max: MAX_TILE,
    required: true,
  });
  function submit(event: Event): void {
    event.preventDefault();
    run("RESTART.");
    run(`ASSIGN ${value.valueAsNumber} TO ${name}.`);
    value.blur();
  }
  return h(
    "form",
    { class: "row joined", submit },
    field(`${shorten(name)} starts as`, value),
    h("button", {}, "Try it"),
    button(`Solve for ${shorten(name)}`, () => run(`SOLVE FOR ${name}.`)),
  );
}
