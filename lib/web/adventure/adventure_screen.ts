/** The screen on which an adventure is played. */
import { fileStem, type GameDocument } from "../documents/document.ts";
import { edit } from "../documents/drafts.ts";
import { LISTS } from "../documents/library.ts";
import { share } from "../documents/share.ts";
import { playableWorld } from "../documents/validate.ts";
import { WORLD_DRAFTS } from "../editor/world_draft.ts";
import { JobRunner } from "../jobs/job_runner.ts";
import type { Context, Screen } from "../screen.ts";
import { CommandLine } from "../ui/command_line.ts";
import { closeDialog } from "../ui/dialog.ts";
import { button, focusUnlessTouch, h, reveal } from "../ui/dom.ts";
import { download, fileButton, withFile } from "../ui/files.ts";
import { DoorView } from "./door_view.ts";
import { MapView } from "./map_view.ts";
import { Session } from "./session.ts";
import { Transcript } from "./transcript.ts";
import { TurnControls } from "./turn_controls.ts";
import type { StepResult } from "./worker_game.ts";

export interface AdventureScreenOptions {
  /** What the game is stored under. */
  readonly id: string;
  /** The address of the draft that it is. */
  readonly draft?: string;
}

export async function adventureScreen(
  context: Context,
  doc: GameDocument,
  { id, draft }: AdventureScreenOptions,
): Promise<Screen> {
  const { signal, notices } = context;
  const world = await playableWorld(doc.text);
  const runner = new JobRunner(signal);
  const transcript = new Transcript();
  const map = new MapView("The map so far");
  const door = new DoorView(context, run);
  const controls = new TurnControls();
  const session = new Session(context, {
    doc,
    world,
    id,
    runner,
    transcript,
    operation: () => door.controls.operation,
    onTurn: (turn) => keepingFocus(transcript.element, () => draw(turn)),
  });
  const line = new CommandLine({
    placeholder: "What now?",
    history: session.typed,
    complete: (text) => session.complete(text),
    run(text): boolean {
      run(text);
      return true;
    },
    onEscape: () => door.board.element.focus(),
  });
  const story = h(
    "div.panel.story",
    h("div.scene", transcript.element, door.element),
    h("div", runner.element, line.element, controls.element),
  );

  /** Every answer appears in the story, so that is brought into view. */
  async function run(text: string): Promise<void> {
    reveal(story);
    await session.run(text);
    reveal(story);
  }

  function openSave(name: string, save: string): void {
    reveal(story);
    session.restore(name, save);
  }

  function draw(turn: StepResult): void {
    const last = turn.outcomes.at(-1);
    // A door that has just been solved stays in sight for that turn.
    const board = [...turn.arrival, last].find((each) =>
      each?.kind === "puzzle"
    );
    const hasFocus = door.element.contains(document.activeElement);
    if (hasFocus && (board?.isSolved ?? true)) focusUnlessTouch(line.input);
    door.show(board);
    // A typed move chooses its operation.
    if (last?.kind === "puzzle") door.controls.choose(turn.operation);
    controls.show(turn);
    map.show(turn.map);
    if (last?.kind === "quit") context.go(draft ?? LISTS.world);
  }

  function downloadSave(): void {
    const name = `${fileStem(doc)}.save.json`;
    if (session.save) download(name, session.save, "application/json");
  }

  const openFile = (file: File): Promise<void> =>
    withFile(file, notices, ({ text }) => openSave(file.name, text));
  const saveButtons = h(
    "div.row.even",
    button("Download save", downloadSave),
    fileButton("Open save", openFile),
  );

  matchMedia("(orientation: portrait)").addEventListener("change", () => {
    if (!door.element.hidden) reveal(story);
  }, { signal });
  // It listens on the window, because some taps are in a dialog.
  addEventListener("click", ({ target }) => {
    const tapped = (target as Element).closest<HTMLElement>("[data-command]");
    if (!tapped) return;
    closeDialog();
    run(tapped.dataset.command!);
  }, { signal });
  return {
    title: doc.title,
    tab: draft ? WORLD_DRAFTS.address : LISTS.world,
    actions: [
      draft
        ? h("a.button", { href: draft }, "Back to writing")
        : button("Edit a copy", () => edit(context, WORLD_DRAFTS, doc.text)),
      button("Share", () => share(doc)),
    ],
    body: h(
      "div.adventure",
      story,
      h("div.stack", map.element, controls.sheet, saveButtons),
    ),
    openSave,
    onShown(): void {
      session.start();
      focusUnlessTouch(line.input);
    },
  };
}

/** Redraws, and gives the focus back to the same tap, if it is still there. */
function keepingFocus(fallback: HTMLElement, redraw: () => void): void {
  const focused = document.activeElement as HTMLElement;
  redraw();
  if (focused === document.body || focused.checkVisibility()) return;
  const taps = [...document.querySelectorAll<HTMLElement>("[data-command]")];
  const { command } = focused.dataset;
  const same = taps.find(({ dataset }) => dataset.command === command);
  (same ?? fallback).focus({ preventScroll: true });
}
