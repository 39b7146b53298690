/** Gathers the lines of one room's rules. Their names are looked up later. */
import { isNearMiss } from "../../text/near_miss.ts";
import { quote } from "../../text/quote.ts";
import type { Reporter } from "./room_things.ts";

/** What follows each keyword of a rule's own lines, as an error message gives it. */
const FORMS = {
  if: "NAME",
  anywhere: "",
  say: "TEXT",
  set: "FLAG",
  clear: "FLAG",
  gives: "NAME",
  takes: "NAME",
  goto: "TITLE",
  score: "N",
  wins: "",
  loses: "",
};

export type RuleKeyword = keyof typeof FORMS;
export const RULE_KEYWORDS = Object.keys(FORMS);

/** These are spelt almost like a rule's keywords, but they end a rule. */
const OTHER_KEYWORDS = ["goal", "lock"];

export interface RuleLine {
  readonly keyword: RuleKeyword;
  readonly text: string;
  readonly line: number;
}

/** An `on` or a `dark` line, with the lines that belong to it. */
export interface WrittenRule {
  readonly room: number;
  readonly line: number;
  /** Undefined for `dark`. */
  readonly phrases?: readonly string[];
  readonly lines: RuleLine[];
}

export class RuleReader {
  readonly rules: WrittenRule[] = [];
  readonly #report: Reporter;
  readonly #room: number;
  #open: WrittenRule | undefined;

  constructor(report: Reporter, room: number) {
    this.#report = report;
    this.#room = room;
  }

  /** Reads a line that isn't a comment. False if it is no part of a rule, and so ends one. */
  read(keyword: string, text: string, line: number): boolean {
    if (keyword === "on" || keyword === "dark") {
      this.#begin(keyword, text, line);
    } else if (RULE_KEYWORDS.includes(keyword)) {
      this.#add({ keyword: keyword as RuleKeyword, text, line });
    } else if (this.#open) {
      const meant = RULE_KEYWORDS.find((other) => isNearMiss(keyword, other));
      if (meant && !OTHER_KEYWORDS.includes(keyword)) {
        const form = `expected "${meant}", or "on" before it`;
        this.#refuse(`${quote(keyword)} is no line of a rule: ${form}`, line);
      } else this.endRule();
    }
    return this.#open !== undefined || RULE_KEYWORDS.includes(keyword);
  }

  endRule(): void {
    this.#open = undefined;
  }

  #begin(keyword: "on" | "dark", text: string, line: number): void {
    const written = text.split(",").flatMap((phrase) => phrase.trim() || []);
    if (keyword === "on" && written.length === 0) {
      this.#report.expected("on PHRASE, PHRASE", text);
    }
    if (keyword === "dark" && text !== "") {
      this.#report.expected("nothing after dark", text);
    }
    this.#start(line, keyword === "on" ? written : undefined);
  }

  #start(line: number, phrases: string[] | undefined): void {
    this.#open = { room: this.#room, line, phrases, lines: [] };
    this.rules.push(this.#open);
  }

  /** The lines below a mistake go into a rule with no phrase, so that they cause no more. */
  #refuse(cause: string, line: number): void {
    this.#report.mistake(cause);
    this.#start(line, []);
  }

  #add(line: RuleLine): void {
    const { keyword, text } = line;
    const form = FORMS[keyword];
    if (!this.#open || (!this.#open.phrases && keyword !== "if")) {
      const above = keyword === "if" ? "on PHRASE or dark" : "on PHRASE";
      this.#refuse(
        `this "${keyword}" belongs to no rule: expected ${above} above it, with only that rule's lines between`,
        line.line,
      );
      if (text !== "" && keyword === "set") this.#open!.lines.push(line);
    } else if (form === "" && text !== "") {
      this.#report.expected(`nothing after ${keyword}`, text);
    } else if (form === "N" && !/^\d{1,9}$/.test(text)) {
      this.#report.expected("score N, with N from 0 to 999999999", text);
    } else if (form !== "" && text === "") {
      this.#report.expected(`${keyword} ${form}`, text);
    } else this.#open.lines.push(line);
  }
}
