/** The screen that lists puzzles, and makes new ones. */
import { goalText } from "../../puzzle/goal.ts";
import { statedPar } from "../../puzzle/file.ts";
import { LEAST_PAR, MOST_PAR } from "../../puzzle/solver/generate.ts";
import { range } from "../../text/collections.ts";
import { count } from "../../text/english.ts";
import { shorten } from "../../text/quote.ts";
import {
  card,
  cardList,
  draftSection,
  librarySection,
} from "../documents/cards.ts";
import { fileStem, type GameDocument } from "../documents/document.ts";
import { addToLibrary, LISTS, shippedPuzzles } from "../documents/library.ts";
import { thumbnail } from "../game/board_view.ts";
import { JobRunner } from "../jobs/job_runner.ts";
import type { Context, Screen } from "../screen.ts";
import { isWhole } from "../storage/shape.ts";
import { button, type Child, fill, h } from "../ui/dom.ts";
import { openPuzzle, unknownCell } from "./open_puzzle.ts";
import {
  playIdOf,
  PUZZLE_DRAFTS,
  type PuzzleDraft,
  puzzleOfDraft,
} from "./puzzle_draft.ts";
import { puzzleRecords } from "./records.ts";

const USUAL_PAR = 4;

export function puzzleList(context: Context): Screen {
  const { store, signal } = context;
  const records = puzzleRecords(store);
  const runner = new JobRunner(signal);
  const lists = h("div");

  const chosen = store.read("last-par", isWhole(LEAST_PAR)) ?? USUAL_PAR;
  const pars = range(MOST_PAR + 1).slice(LEAST_PAR).map((value) =>
    h("option", { value, selected: value === chosen }, `Par ${value}`)
  );
  const change = (): boolean => store.write("last-par", Number(par.value));
  const label = { name: "par", "aria-label": "Par of a new puzzle" };
  const par: HTMLSelectElement = h("select", { ...label, change }, pars);

  async function generate(): Promise<void> {
    const moves = Number(par.value);
    const text = await runner.run("Setting a puzzle", "generate", moves);
    if (text === undefined) return;
    const title = `Make ${goalText(openPuzzle(text).goal!)}`;
    context.go(addToLibrary(store, { kind: "puzzle", title, text }));
  }

  function draftBody(title: string, draft: PuzzleDraft, id: string): Child {
    try {
      const doc = puzzleOfDraft(draft);
      const { par, best } = records.get(playIdOf(id, doc.text)) ?? {};
      return cardBody({ ...doc, title }, par, best);
    } catch {
      // One of its boxes has a mistake, which its editor marks.
      return h("strong", title);
    }
  }

  function draw(): void {
    const shipped = [...shippedPuzzles()].map(([address, doc]) => {
      const best = records.get(fileStem(doc))?.best;
      const body = cardBody(doc, statedPar(doc.text), best);
      return { best, card: card(address, body) };
    });
    const solved = shipped.filter(({ best }) => best !== undefined).length;
    fill(
      lists,
      h(
        "p.lead",
        "A set board, a number to make, and no luck. Par is the fewest moves. " +
          `You have solved ${solved} of ${shipped.length}.`,
      ),
      cardList(shipped.map(({ card }) => card)),
      librarySection(context, {
        kind: "puzzle",
        body: (doc, id) =>
          cardBody(doc, records.get(id)?.par, records.get(id)?.best),
        redraw: draw,
      }),
      draftSection(context, PUZZLE_DRAFTS, draftBody),
    );
  }

  draw();
  store.watch(signal, draw);
  return {
    title: "Puzzles",
    tab: LISTS.puzzle,
    actions: [
      par,
      button("New puzzle", generate),
      h("a.button", { href: PUZZLE_DRAFTS.address }, "Set your own"),
    ],
    body: [runner.element, lists],
  };
}

function cardBody(
  { title, text }: GameDocument,
  par: number | undefined,
  best: number | undefined,
): Child {
  try {
    const puzzle = openPuzzle(text);
    const { unknown } = puzzle;
    const task = unknown ? `Find ${unknown}` : par && `Par ${par}`;
    const facts = [`Goal ${goalText(puzzle.goal!)}`, task].filter(Boolean);
    const result = best === par ? "at par" : `in ${count(best ?? 0, "move")}`;
    return [
      thumbnail(puzzle.board.values, unknownCell(puzzle)),
      h(
        "div",
        h("strong", title),
        h("p", shorten(facts.join(" · "), 60)),
        best !== undefined && h("p.done", `✓ Solved ${result}`),
      ),
    ];
  } catch {
    // It was changed in storage. Opening it says what is wrong.
    return h("strong", title);
  }
}
