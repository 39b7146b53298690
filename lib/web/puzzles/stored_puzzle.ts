/** A puzzle in play, kept as the lines played, and the best that was done. */
import { PUZZLE_GRAMMAR } from "../../puzzle/language/grammar.ts";
import { parse } from "../../puzzle/language/parser.ts";
import { changesState, type PuzzleOutcome } from "../../puzzle/outcome.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Folder } from "../storage/folder.ts";
import type { Store } from "../storage/store.ts";
import {
  openPuzzle,
  type PuzzlePlay,
  replay,
  unknownCell,
} from "./open_puzzle.ts";
import { type PuzzleRecord, puzzleRecords } from "./records.ts";

export class StoredPuzzle {
  /** The name of the tile whose value the player chooses, if there is one. */
  readonly unknown: string | undefined;
  /** The value that is chosen for it. */
  value: number | undefined;
  puzzle: Puzzle;
  /** The lines that `puzzle` has had. */
  #played = "";
  readonly #pars = new Map<string, number>();
  readonly #text: string;
  readonly #id: string;
  readonly #records: Folder<PuzzleRecord>;

  constructor(store: Store, id: string, text: string) {
    this.#text = text;
    this.#id = id;
    this.#records = puzzleRecords(store);
    this.puzzle = openPuzzle(text);
    this.unknown = this.puzzle.unknown;
    this.load();
  }

  /** Whether a value must be chosen before play can start. */
  get isChoosing(): boolean {
    return this.unknown !== undefined && this.value === undefined;
  }

  get record(): PuzzleRecord {
    return this.#read(this.#playId);
  }

  get play(): PuzzlePlay {
    return { text: this.#text, value: this.value, lines: this.record.lines };
  }

  /** Whether no ASSIGN, VAR or GOAL of the player's has changed the puzzle. */
  get isAsSet(): boolean {
    const start = replay({ ...this.play, lines: [] });
    return JSON.stringify(start.setup) === JSON.stringify(this.puzzle.setup);
  }

  /** Takes up what is stored. */
  load(): void {
    this.value = this.unknown ? this.#read(this.#id).value : undefined;
    this.puzzle = replay(this.play, { motion: true });
    this.#played = this.record.lines.join();
  }

  /** Calls `watcher` after another tab has changed this puzzle's play. */
  watch(signal: AbortSignal, watcher: () => void): void {
    this.#records.watch(signal, (id) => {
      if (id !== this.#id && id !== this.#playId) return;
      this.load();
      watcher();
    });
  }

  /** The value that a line gives the unknown, if it comes before any move. */
  choiceIn(line: string): number | undefined {
    const command = parse(line, PUZZLE_GRAMMAR);
    const isChoice = command.kind === "assign" && this.puzzle.moves === 0 &&
      command.place.kind === "name" && command.place.name === this.unknown;
    if (!isChoice) return undefined;
    const trial = openPuzzle(this.#text);
    const cell = unknownCell(trial);
    if (trial.run(line).kind === "error") return undefined;
    return trial.board.values[cell] || undefined;
  }

  /** Whether a value would meet the goal with no move, and so is no answer. */
  isGoalItself(value: number): boolean {
    const puzzle = replay({ text: this.#text, value, lines: [] });
    return puzzle.isSolved && value === puzzle.goal!.value;
  }

  /** With no value, it goes back to choosing. Each value's play is kept. */
  choose(value: number | undefined): void {
    this.#update(this.#id, { value });
    this.load();
  }

  /** Runs a line that doesn't search. */
  run(line: string): PuzzleOutcome {
    // Another tab may have moved, and this one not have heard yet.
    if (this.#played !== this.record.lines.join()) this.load();
    const outcome = this.puzzle.run(line);
    if (!changesState(outcome)) return outcome;
    this.#update(this.#playId, { lines: [...this.record.lines, line.trim()] });
    this.#played = this.record.lines.join();
    this.#keepBest();
    return outcome;
  }

  /** It is stored with the next move, if there is none yet, since looking stores nothing. */
  keepPar(par: number): void {
    this.#pars.set(this.#playId, par);
    const stored = this.#records.get(this.#playId);
    if (stored && stored.par !== par) this.#update(this.#playId, {});
  }

  get #playId(): string {
    return this.value === undefined ? this.#id : `${this.#id}/${this.value}`;
  }

  #read(id: string): PuzzleRecord {
    return this.#records.get(id) ?? { lines: [] };
  }

  #update(id: string, change: Partial<PuzzleRecord>): void {
    const record = this.#read(id);
    const par = this.#pars.get(id) ?? record.par;
    this.#records.set(id, { ...record, par, ...change });
  }

  /** The puzzle's own record has the best of all values, for the list. */
  #keepBest(): void {
    const { verdict } = this.puzzle;
    if (verdict.kind !== "solved") return;
    for (const id of [this.#playId, this.#id]) {
      const { best = Infinity } = this.#read(id);
      if (verdict.moves < best) this.#update(id, { best: verdict.moves });
    }
  }
}
