/** The board at a puzzle door. */
import type { AdventureOutcome } from "../../adventure/play/outcome.ts";
import { Board, type Tiles } from "../../game/board.ts";
import { slidesOf } from "../../puzzle/motion.ts";
import { goalText } from "../../puzzle/goal.ts";
import { MOVES } from "../../puzzle/moves.ts";
import type { Outcome } from "../../puzzle/outcome.ts";
import { wayName } from "../../adventure/world/ways.ts";
import { shorten } from "../../text/quote.ts";
import { BoardView, spoken } from "../game/board_view.ts";
import { MoveControls } from "../game/move_controls.ts";
import type { Context } from "../screen.ts";
import { figures, fill, h } from "../ui/dom.ts";
import { tap } from "./taps.ts";

export type Door = Extract<AdventureOutcome, { kind: "puzzle" }>;

export class DoorView {
  readonly element: HTMLElement;
  readonly controls: MoveControls;
  readonly board = new BoardView();
  readonly #figures = h("div");
  readonly #spoken = h("p.unseen", { role: "status" });
  #last: Door | undefined;

  constructor({ store, signal }: Context, run: (line: string) => void) {
    this.controls = new MoveControls({
      board: this.board.element,
      store,
      signal,
      move: (line) => run(line.toLowerCase().slice(0, -1)),
      undo: () => run("undo"),
    });
    this.element = h(
      "section.door",
      { "aria-label": "Puzzle door", hidden: true },
      this.#figures,
      this.board.element,
      this.controls.element,
      tap("Reset board", "reset"),
      h("p.aside", "For arrow keys, press Escape."),
      this.#spoken,
    );
  }

  /** With no door, it hides. */
  show(door: Door | undefined): void {
    const last = this.#last;
    this.#last = door;
    this.element.hidden = !door;
    if (!door) return;
    const { board, goal, moves, way, isSolved } = door;
    const isNext = last !== undefined && moves === last.moves + 1;
    const outcome = isNext ? motion(last.board, board) : undefined;
    this.board.show(board, { goal, outcome });
    this.element.classList.toggle("solved", isSolved);
    fill(this.#spoken, `Goal: ${goalText(goal)}. ${spoken(board)}`);
    const named = {
      Door: `${wayName(way)}${isSolved ? ": open" : ""}`,
      Goal: shorten(goalText(goal)),
      Moves: moves,
    };
    fill(this.#figures, figures(named));
  }
}

/** An adventure doesn't say where tiles went, so the board is asked. */
function motion(before: Tiles, after: Tiles): Outcome | undefined {
  for (const move of MOVES) {
    const board = new Board(before.values);
    board.move(move, "A");
    if (board.values.join() !== after.values.join()) continue;
    const slides = slidesOf(before, move, "A");
    return { kind: "moved", direction: move.direction, changed: true, slides };
  }
}
