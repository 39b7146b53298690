/**
 * A line editor for a terminal, on `node:readline`. Programs import it only
 * when there is one, since it is slow to load.
 */
import process from "node:process";
import readline from "node:readline";
import { PassThrough, Writable } from "node:stream";
import { completed, type Completion } from "../text/completion.ts";
import { escape } from "../text/quote.ts";
import { wrap } from "../text/wrap.ts";

/** What is being typed to. */
export interface Listener {
  /** What stands above the line. It is drawn again in place, to this width. */
  screen?(width: number): string[];
  complete(line: string): Completion;
  /** Takes a line. False ends the editing. */
  line(text: string): boolean;
  /** Is offered each key while the line is empty. True if it took the key. */
  key?(key: readline.Key): boolean;
}

const PROMPT = "> ";
const MOST_CHOICE_LINES = 4;
const SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 };

/** The terminal's columns. One that doesn't say is taken to have 80. */
export function terminalWidth(): number {
  return Math.max(Deno.consoleSize().columns || 80, 20);
}

/**
 * Whether the terminal takes escape codes: with `TERM=dumb` it doesn't. Reading
 * that would need a permission, but `readline` knows, and draws accordingly.
 */
export function takesEscapes(): boolean {
  let drawn = "";
  const output = new Writable({
    write(chunk, _encoding, done): void {
      drawn += chunk;
      done();
    },
  });
  const input = new PassThrough();
  const trial = readline.createInterface({ input, output, terminal: true });
  trial.prompt();
  trial.close();
  return drawn.includes("\x1b");
}

/** Edits lines until the listener, Ctrl-D or Ctrl-C ends it. */
export async function edit(listener: Listener): Promise<void> {
  const { stdin } = process;
  const editor = new Editor(listener);
  const onKey = (text: string | undefined, key: readline.Key): void =>
    editor.press(text, key);
  // A signal's default is to leave the terminal raw.
  const handlers = Object.entries(SIGNALS).map(([signal, number]) => {
    const handler = (): never => {
      stdin.setRawMode(false);
      Deno.exit(128 + number);
    };
    process.on(signal, handler);
    return (): unknown => process.off(signal, handler);
  });
  readline.emitKeypressEvents(stdin);
  stdin.setRawMode(true).on("keypress", onKey).on("end", () => editor.close());
  try {
    await editor.closed;
  } finally {
    stdin.off("keypress", onKey).setRawMode(false).pause();
    for (const remove of handlers) remove();
  }
}

class Editor {
  readonly #listener: Listener;
  readonly #end = Promise.withResolvers<void>();
  /** It has no input of its own, so that each key is seen here first. */
  readonly #lines = readline.createInterface({
    input: new PassThrough(),
    output: process.stdout,
    terminal: true,
    historySize: 1000,
  });
  #isClosed = false;
  #choices: readonly string[] = [];
  /** How many rows the screen and the last line took. */
  #rows = 0;

  constructor(listener: Listener) {
    this.#listener = listener;
    this.#lines.on("line", (text) => this.#obey(text))
      .on("close", () => this.#end.resolve());
    process.stdout.on("resize", () => this.#draw());
    this.#draw();
  }

  get closed(): Promise<void> {
    return this.#end.promise;
  }

  close(): void {
    this.#isClosed = true;
    this.#lines.close();
  }

  press(text: string | undefined, key: readline.Key): void {
    try {
      if (!this.#isClosed) this.#press(text, key);
    } catch (error) {
      this.#end.reject(error);
      this.close();
    }
  }

  #press(text: string | undefined, key: readline.Key): void {
    const lines = this.#lines;
    const control = key.ctrl && key.name;
    if (this.#choices.length > 0) this.#draw();
    if (control === "c" || (control === "d" && lines.line === "")) {
      if (control === "c") Deno.exitCode = 128 + SIGNALS.SIGINT;
      process.stdout.write("\n");
      return this.close();
    }
    if (lines.line === "" && this.#listener.key?.(key)) return this.#draw();
    if (key.name === "tab") return this.#complete();
    // Suspending needs a permission.
    if (control === "z") return;
    if (key.name === "pageup") return lines.write(null, { name: "up" });
    if (key.name === "pagedown") return lines.write(null, { name: "down" });
    if (key.name === "return" || key.name === "enter") {
      lines.write(null, { name: "end" });
      this.#rows = lines.getCursorPos().rows + 1;
    }
    lines.write(text ?? null, key);
  }

  #obey(text: string): void {
    // Ctrl-C must be able to stop a long search, and only a signal can.
    const interrupts = process.listeners("SIGINT");
    process.removeAllListeners("SIGINT");
    process.stdin.setRawMode(false);
    const goesOn = this.#listener.line(text);
    process.stdin.setRawMode(true);
    for (const handler of interrupts) process.on("SIGINT", handler);
    if (!goesOn) return this.close();
    if (this.#listener.screen) {
      readline.moveCursor(process.stdout, 0, -this.#rows);
    }
    this.#draw();
  }

  #complete(): void {
    const lines = this.#lines;
    const typed = lines.line.slice(0, lines.cursor);
    const completion = this.#listener.complete(typed);
    lines.write(null, { ctrl: true, name: "u" });
    lines.write(completed(typed, completion));
    this.#draw(completion.choices.length > 1 ? completion.choices : []);
  }

  #draw(choices: readonly string[] = []): void {
    if (this.#isClosed) return;
    this.#choices = choices;
    const width = terminalWidth() - 1;
    this.#lines.setPrompt([
      ...this.#listener.screen?.(width) ?? [],
      ...wrap(escape(choices.join("  ")), width, MOST_CHOICE_LINES),
      PROMPT,
    ].join("\n"));
    this.#lines.prompt(true);
  }
}
