/** What a map shows, whatever it is drawn with. */
import { opposite, type Way } from "../world/ways.ts";
import { shorten } from "../../text/quote.ts";
import type { World } from "../world/world.ts";
import type { Explored } from "./explored.ts";
import { Layout } from "./layout.ts";
import { type Level, levelsOf } from "./levels.ts";
import { withRuleExits } from "./rule_exits.ts";

/** An exit, and how to draw it. */
export interface DrawnExit {
  readonly way: Way;
  readonly to: number;
  /** A line to its room, a label, or a mark for a room not yet seen. */
  readonly drawn: "line" | "reference" | "unknown";
  /** How many cells away its line ends. */
  readonly span: number;
  /** Whether it has a line, along which the other room doesn't lead back. */
  readonly oneWay: boolean;
  /** Whether it is a rule's `goto`, whose `way` is only where it is drawn. */
  readonly isRule: boolean;
  readonly key: string | undefined;
  /** Whether a puzzle still bars it. */
  readonly puzzle: boolean;
}

const MARKS = ["you", "start", "goal", "foe"] as const;
export type Mark = typeof MARKS[number];

/** What a map says of a room. */
export interface Box {
  readonly room: number;
  /** On one line, escaped, and not absurdly long. */
  readonly title: string;
  readonly marks: readonly Mark[];
  readonly exits: readonly DrawnExit[];
}

/** What a map shows, whatever it is drawn with. */
export class Chart {
  readonly levels: readonly Level[];
  readonly #original: World;
  readonly #world: World;
  readonly #you: number | undefined;
  readonly #seen: ReadonlyMap<number, Explored["rooms"][number]> | undefined;
  readonly #layout: Layout;

  /** With `explored`, only what that player has seen, as it is now. */
  constructor(original: World, explored?: Explored) {
    this.#original = original;
    this.#you = explored?.room;
    this.#seen = explored && new Map(explored.rooms.map((r) => [r.room, r]));
    const { toDraw, toLayOut } = withRuleExits(
      original,
      (room) => this.#seen?.has(room) ?? true,
    );
    const shown = this.#seen && new Set(this.#seen.keys());
    this.#world = toDraw;
    this.#layout = new Layout(toLayOut, shown);
    this.levels = levelsOf(toLayOut, this.#layout);
  }

  get isPlayers(): boolean {
    return this.#seen !== undefined;
  }

  /** The column of the player's room on its sheet, from 0. */
  get playersColumn(): number {
    const sheet = this.#layout.sheetOf(this.#you!)!;
    return sheet.places().find(({ room }) => room === this.#you)!.x -
      sheet.bounds().left;
  }

  rooms(): Iterable<number> {
    return this.#layout.rooms();
  }

  box(room: number): Box {
    return {
      room,
      title: shorten(this.#world.title(room).replace(/\s+/g, " "), 200),
      marks: this.marks(room),
      exits: this.exits(room),
    };
  }

  marks(room: number): Mark[] {
    const applies = {
      you: room === this.#you,
      start: room === 0,
      goal: this.#world.goals.has(room),
      foe: this.#seen?.get(room)?.hasFoe ??
        this.#world.contents(room).foes.length > 0,
    };
    return MARKS.filter((mark) => applies[mark]);
  }

  exits(room: number): DrawnExit[] {
    const [world, layout] = [this.#world, this.#layout];
    return world.exits(room).map(({ way, to }) => {
      const span = layout.span(room, way, to);
      return {
        way,
        to,
        drawn: span ? "line" : layout.shows(to) ? "reference" : "unknown",
        span,
        oneWay: span > 0 && world.exit(to, opposite(way)) !== room,
        isRule: this.#original.exit(room, way) === undefined,
        key: world.lock(room, way)?.key,
        puzzle: world.puzzle(room, way) !== undefined &&
          !this.#seen?.get(room)?.opened.includes(way),
      };
    });
  }
}
