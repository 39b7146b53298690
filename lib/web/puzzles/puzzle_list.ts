/** The screen that lists puzzles, and makes new ones. */
import { goalText } from "../../game/goal.ts";
import { LEAST_PAR, MOST_PAR } from "../../game/solver/generate.ts";
import { count } from "../../text/english.ts";
import { shorten } from "../../text/quote.ts";
import { thumbnail } from "../game/board_view.ts";
import type { Context, Screen } from "../screen.ts";
import { Searcher } from "../search/searcher.ts";
import { isWhole } from "../storage/shape.ts";
import { button, type Child, h, heading } from "../ui/dom.ts";
import { card, cardList, shelfSection } from "../works/cards.ts";
import { LISTS, shelve } from "../works/shelf.ts";
import { thisPage } from "../works/this_page.ts";
import { fileStem, idOf, type Work } from "../works/work.ts";
import { puzzleRecords } from "./kept_puzzle.ts";
import { PUZZLE_DRAFTS } from "./puzzle_draft.ts";
import { setUpPuzzle, statedPar, unknownOf } from "./set_up.ts";

const USUAL_PAR = 4;

export function addressOfShipped(work: Work): string {
  return `${LISTS.puzzle}/${fileStem(work)}`;
}

export function puzzleList(context: Context): Screen {
  const { store, signal } = context;
  const { puzzles } = thisPage();
  const searcher = new Searcher(signal);
  const bestOf = ({ text }: Work): number | undefined =>
    puzzleRecords(store).get(idOf(text))?.best;

  const chosen = store.read("last-par", isWhole(LEAST_PAR)) ?? USUAL_PAR;
  const par: HTMLSelectElement = h(
    "select",
    {
      name: "par",
      "aria-label": "Par of a new puzzle",
      change: () => store.write("last-par", Number(par.value)),
    },
    Array.from({ length: MOST_PAR - LEAST_PAR + 1 }, (_, i) => LEAST_PAR + i)
      .map((value) =>
        h("option", { value, selected: value === chosen }, `Par ${value}`)
      ),
  );

  async function generate(): Promise<void> {
    const moves = Number(par.value);
    const text = await searcher.run("Setting a puzzle", "generate", moves);
    if (text === undefined) return;
    const title = `Make ${goalText(setUpPuzzle(text).goal!)}`;
    location.hash = shelve(store, { kind: "puzzle", title, text });
  }

  const face = (work: Work): Child => puzzleFace(work, bestOf(work));
  const solved = puzzles.filter((work) => bestOf(work) !== undefined).length;
  return {
    title: "Puzzles",
    tab: LISTS.puzzle,
    element: h(
      "div",
      {},
      heading(
        "Puzzles",
        par,
        button("New puzzle", generate),
        h(
          "a",
          { class: "button", href: PUZZLE_DRAFTS.address },
          "Set your own",
        ),
      ),
      searcher.element,
      h(
        "p",
        { class: "lead" },
        "A set board, a number to make, and no luck. Par is the fewest moves. " +
          `You have solved ${solved} of ${puzzles.length}.`,
      ),
      cardList(puzzles.map((work) => card(addressOfShipped(work), face(work)))),
      shelfSection(context, "puzzle", face),
    ),
  };
}

function puzzleFace({ title, text }: Work, best: number | undefined): Child {
  try {
    const puzzle = setUpPuzzle(text);
    const [par, unknown] = [statedPar(text), unknownOf(text, puzzle)];
    const task = unknown ? `Find ${unknown}` : par && `Par ${par}`;
    const facts = [`Goal ${goalText(puzzle.goal!)}`, task].filter(Boolean);
    const result = best === par ? "at par" : `in ${count(best ?? 0, "move")}`;
    return [
      thumbnail(puzzle.board),
      h(
        "div",
        {},
        h("strong", {}, title),
        h("p", {}, shorten(facts.join(" · "), 60)),
        best !== undefined && h("p", { class: "done" }, `✓ Solved ${result}`),
      ),
    ];
  } catch {
    // It was changed in storage. Opening it says what is wrong.
    return h("strong", {}, title);
  }
}
