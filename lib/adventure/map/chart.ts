import type { State } from "../play/state.ts";
import type { World } from "../world/world.ts";
import { type Compass, OPPOSITE } from "../../rooms/compass.ts";
import { shorten } from "../../text/quote.ts";
import { Layout, type Sheet } from "./layout.ts";

/** An exit, and how to draw it. */
export interface Passage {
  readonly way: Compass;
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
  readonly #state: State | undefined;
  readonly #layout: Layout;

  /** With a `state`, only what that player has seen, as it is now. */
  constructor(world: World, state?: State) {
    this.#world = world;
    this.#state = state;
    this.#layout = new Layout(world, state?.seen);
  }

  get sheets(): readonly Sheet[] {
    return this.#layout.sheets;
  }

  box(room: number): Box {
    const [world, state, layout] = [this.#world, this.#state, this.#layout];
    const contents = state?.contents(room) ?? world.contents.get(room);
    const applies = {
      you: room === state?.room,
      start: room === 0,
      goal: world.goals.has(room),
      foe: Boolean(contents?.foes.length),
    };
    return {
      room,
      title: shorten(world.rooms.title(room).replace(/\s+/g, " "), 200),
      marks: (["you", "start", "goal", "foe"] as const).filter((mark) =>
        applies[mark]
      ),
      passages: world.exits(room).map(({ way, to }) => ({
        way,
        to,
        drawn: layout.fits(room, way, to)
          ? "line"
          : layout.shows(to)
          ? "reference"
          : "unknown",
        oneWay: world.rooms.exit(to, OPPOSITE[way]) !== room,
        key: world.lock(room, way)?.key,
      })),
    };
  }
}
