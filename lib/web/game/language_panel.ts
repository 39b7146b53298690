/** The language laid open: a line's tokens, its tree or error, and its trace. */
import type { CommandError } from "../../game/language/errors.ts";
import type { Grammar } from "../../game/language/grammar.ts";
import { tokenize } from "../../game/language/lexer.ts";
import { parse } from "../../game/language/parser.ts";
import { suggest } from "../../game/language/suggest.ts";
import type { Token } from "../../game/language/token.ts";
import type { PuzzleOutcome } from "../../game/outcome.ts";
import { CELLS, SIDE } from "../../game/rules.ts";
import { causeOf } from "../../game/views/pretty_error.ts";
import { escape, shorten } from "../../text/quote.ts";
import { button, type Child, fill, h } from "../ui/dom.ts";

/** No command has half as many. */
const MOST_TOKENS = 30;
/** How much of a long line is shown on each side of a mistake. */
const CONTEXT = 40;
const LONGEST_TRACE = 2000;

/** What a line did once it was run. */
export interface Result {
  readonly outcome: PuzzleOutcome;
  readonly trace: string;
}

export class LanguagePanel {
  readonly element = h("ol", { class: "phases" });
  readonly #grammar: Grammar;
  readonly #offer: (line: string) => void;

  /** `offer` is handed a suggestion that is taken up. */
  constructor(grammar: Grammar, offer: (line: string) => void) {
    this.#grammar = grammar;
    this.#offer = offer;
  }

  /** With no result the line has not been run, and `advice` says how to. */
  show(
    line: string,
    result?: Result,
    advice: Child = "Not run yet: press Enter.",
  ): void {
    const tokens = tokenize(line, this.#grammar);
    const tree = parse(line, this.#grammar);
    const failure = result?.outcome.kind === "error" && result.outcome;
    const isUnfinished = !result && tree.kind === "error" &&
      tree.at === tokens.at(-1)!.column;
    const blamed = tree.kind === "error" ? tree : failure;
    const blamedAt = blamed && !isUnfinished ? blamed.at : 0;
    fill(
      this.element,
      phase("Tokens", "The lexer cuts the line into words and marks.", [
        tokenList(tokens, blamedAt),
      ]),
      phase("Syntax tree", "The parser fits them to the grammar.", [
        tree.kind === "error"
          ? this.#mistake(line, tokens, tree, isUnfinished)
          : h("ul", { class: "tree" }, branch("command", tree)),
      ]),
      phase("Trace", "The interpreter runs it, and writes one line.", [
        tree.kind !== "error" && failure &&
        this.#mistake(line, tokens, failure, false),
        result
          ? traceView(result.trace)
          : h("p", { class: "trace muted" }, advice),
      ]),
    );
  }

  #mistake(
    line: string,
    tokens: Token[],
    error: CommandError,
    isUnfinished: boolean,
  ): HTMLElement {
    const from = error.at - 1;
    const word = tokens.find(({ column }) => column === error.at)?.text ?? "";
    const meant = suggest(line, this.#grammar);
    return h(
      "div",
      { class: isUnfinished ? "mistake unfinished" : "mistake" },
      h(
        "code",
        {},
        from > CONTEXT && "...",
        escape(line.slice(Math.max(from - CONTEXT, 0), from)),
        h("mark", {}, shorten(word, CONTEXT) || " "),
        shorten(line.slice(from + word.length), CONTEXT),
      ),
      h("p", {}, `Column ${error.at}: ${causeOf(error)}`),
      meant !== undefined && h(
        "p",
        {},
        "Did you mean ",
        button(meant, () => this.#offer(meant), { class: "chip" }),
      ),
    );
  }
}

function phase(name: string, summary: string, body: Child): HTMLElement {
  return h(
    "li",
    {},
    h("h3", {}, name),
    h("p", { class: "aside" }, summary),
    body,
  );
}

function tokenList(tokens: Token[], blamedAt: number): HTMLElement {
  return h(
    "ul",
    { class: "tokens" },
    tokens.slice(0, MOST_TOKENS).map(({ kind, text, column }) =>
      h(
        "li",
        { "data-kind": kind, class: column === blamedAt && "blamed" },
        h("code", {}, shorten(text, 20) || "↵"),
        h("small", {}, kind),
      )
    ),
    tokens.length > MOST_TOKENS &&
      h("li", {}, `and ${tokens.length - MOST_TOKENS} more`),
  );
}

/** Draws any node by its fields, so a new command needs nothing here. */
function branch(role: string, node: unknown): HTMLElement {
  const label = (text: string, style: string): HTMLElement =>
    h("span", { class: style }, h("small", {}, role), h("code", {}, text));
  if (typeof node !== "object") {
    return h("li", {}, label(shorten(String(node), 20), `leaf ${typeof node}`));
  }
  const { kind, at: _, digits, ...fields } = node as Record<string, unknown>;
  const children = Object.entries(digits ? { digits } : fields)
    .map(([name, child]) => branch(name, child));
  return h(
    "li",
    {},
    label(String(kind), "node"),
    children.length > 0 && h("ul", {}, children),
  );
}

/** A state's sixteen numbers are grouped by row; the text stays exact. */
function traceView(trace: string): HTMLElement {
  const words = trace.slice(0, LONGEST_TRACE).match(/\S+ ?/g) ?? [];
  const rows = Array.from(
    { length: SIDE },
    (_, row) => words.slice(row * SIDE, (row + 1) * SIDE).join(""),
  );
  return h(
    "p",
    { class: "trace" },
    rows.filter(Boolean).map((row) => h("span", {}, row)),
    words.slice(CELLS).join(""),
    trace.length > LONGEST_TRACE && "...",
  );
}
