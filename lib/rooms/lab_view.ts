/** What the lab's program prints for each outcome. */
import { encode, type Outputs } from "../text/output.ts";
import { escapeProse, quote } from "../text/quote.ts";
import { COMPASS, type Compass, wayName } from "./compass.ts";
import type { ExplorerOutcome } from "./explorer.ts";
import type { Room } from "./loader.ts";

/** Options for {@linkcode LabView}. */
export interface LabViewOptions {
  /** The order in which `l` lists exits. Default: `"nesw"`. */
  exitOrder?: string;
  /** Spells out control characters in the rooms' text. Default: false. */
  escapeText?: boolean;
}

export const PROMPT = "> ";

/** For each direction, a sentence and the next prompt, encoded once. */
function answers(sentence: (name: string) => string): Map<Compass, Uint8Array> {
  return new Map(COMPASS.map((way) => [
    way,
    encode(`${sentence(wayName(way).toUpperCase())}\n${PROMPT}`),
  ]));
}

const MOVED = answers((name) => `You moved ${name}.`);
const BLOCKED = answers((name) => `You can't go ${name}!`);

export class LabView {
  readonly #outputs: Outputs;
  readonly #options: LabViewOptions;
  /** Encoding a room's text at every look would double the time of a long walk. */
  readonly #looks = new WeakMap<Room, Uint8Array>();

  constructor(outputs: Outputs, options: LabViewOptions) {
    this.#outputs = outputs;
    this.#options = options;
  }

  /** Shows an outcome, then the prompt. */
  show(outcome: ExplorerOutcome): void {
    const { out, err, watched } = this.#outputs;
    switch (outcome.kind) {
      case "moved":
        return out.bytes(MOVED.get(outcome.way)!);
      case "blocked":
        return out.bytes(BLOCKED.get(outcome.way)!);
      case "looked":
        return out.bytes(
          this.#looks.get(outcome.room) ?? this.#describe(outcome.room),
        );
      case "unknown":
        if (watched) out.flush();
        err.line(
          `Unknown command ${quote(outcome.word)}. Try n, e, s, w, l or q.`,
        );
        if (watched) err.flush();
        return out.text(PROMPT);
    }
  }

  #describe(room: Room): Uint8Array {
    const { exitOrder = COMPASS, escapeText = false } = this.#options;
    const prose = `${room.title}\n${room.description}`;
    const ways = [...exitOrder].filter((way) => way in room.exits);
    const list = ["Exits:", ...ways].join(" ");
    const look = encode(
      `${escapeText ? escapeProse(prose) : prose}\n\n${list}\n${PROMPT}`,
    );
    this.#looks.set(room, look);
    return look;
  }
}
