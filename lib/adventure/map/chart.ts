/** What a map shows, whatever it is drawn with. */
import type { World } from "../world/world.ts";
import { isCompass, opposite, type Way } from "../../rooms/compass.ts";
import { shorten } from "../../text/quote.ts";
import type { Explored } from "./explored.ts";
import { Layout, type Sheet } from "./layout.ts";

/** An exit, and how to draw it. */
export interface Passage {
  readonly way: Way;
  readonly to: number;
  /** A line to the next cell, a label, or a mark for a room not yet seen. */
  readonly drawn: "line" | "reference" | "unknown";
  /** Whether the opposite exit of the other room doesn't lead back. */
  readonly oneWay: boolean;
  readonly key: string | undefined;
}

/** What a map says of a room. */
export interface Box {
  readonly room: number;
  /** On one line, escaped, and not absurdly long. */
  readonly title: string;
  readonly marks: readonly ("you" | "start" | "goal" | "foe")[];
  readonly passages: readonly Passage[];
}

/** What a map shows, whatever it is drawn with. */
export class Chart {
  readonly #world: World;
  readonly #explored: Explored | undefined;
  readonly #foes: ReadonlySet<number> | undefined;
  readonly #layout: Layout;

  /** With `explored`, only what that player has seen, as it is now. */
  constructor(world: World, explored?: Explored) {
    this.#world = world;
    this.#explored = explored;
    this.#foes = explored &&
      new Set(explored.rooms.flatMap((r) => r.hasFoe ? r.room : []));
    this.#layout = new Layout(
      world,
      explored && new Set(explored.rooms.map(({ room }) => room)),
    );
  }

  get sheets(): readonly Sheet[] {
    return this.#layout.sheets;
  }

  box(room: number): Box {
    const [world, layout] = [this.#world, this.#layout];
    const applies = {
      you: room === this.#explored?.room,
      start: room === 0,
      goal: world.goals.has(room),
      foe: this.#foes?.has(room) ?? world.contents(room).foes.length > 0,
    };
    return {
      room,
      title: shorten(world.title(room).replace(/\s+/g, " "), 200),
      marks: (["you", "start", "goal", "foe"] as const).filter((mark) =>
        applies[mark]
      ),
      passages: world.exits(room).map(({ way, to }) => ({
        way,
        to,
        drawn: isCompass(way) && layout.fits(room, way, to)
          ? "line"
          : layout.shows(to)
          ? "reference"
          : "unknown",
        oneWay: world.exit(to, opposite(way)) !== room,
        key: world.lock(room, way)?.key,
      })),
    };
  }
}
