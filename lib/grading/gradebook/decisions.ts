/** Reads `overrides.json`, in which an instructor settles rows. */
import { list } from "../../text/english.ts";
import { quote } from "../../text/quote.ts";
import { NOT_UTF8 } from "../../text/utf8.ts";
import {
  entriesOf,
  parseJson,
  refuse,
  SettingsError,
} from "../checks/json_reader.ts";

const FRACTION = /^\s*(\d*\.?\d+)\s*\/\s*(\d*\.?\d+)\s*$/;

export interface Override {
  /** Out of 100, or a fraction such as `14/20`. Without it, the grader's mark stands. */
  readonly score?: number | string;
  readonly comment?: string;
  /** The stamp of the work that was looked at. */
  readonly for?: string;
}

interface Named {
  readonly name: string;
  readonly id?: string;
}

/** The overrides by the names of their rows. */
export function parseOverrides(
  text: string,
  rows: readonly Named[],
): Map<string, Override> {
  const overrides = new Map<string, Override>();
  const entries = entriesOf(parseJson(text.trim() || "{}"), "the file");
  for (const [key, value] of entries) {
    const override = readOverride(quote(key), value);
    const { name } = rowFor(key, rows);
    if (overrides.has(name)) {
      throw new SettingsError(`${quote(name)} has two entries`);
    }
    overrides.set(name, override);
  }
  return overrides;
}

/** How much of the whole mark a score is, from 0 to 1. */
export function shareOf(score: number | string): number {
  if (typeof score === "number") return score / 100;
  const [, part, whole] = FRACTION.exec(score) ?? [];
  return Number(part) / Number(whole);
}

/**
 * The override with its stamp. If it has none of its own, it keeps the one from
 * when its score was first seen. A new score is for the work that has `stamp`.
 */
export function stamped(
  override: Override,
  seen: Override | undefined,
  stamp: string | undefined,
): Override {
  const earlier = seen?.score === override.score ? seen?.for : undefined;
  return { ...override, for: override.for ?? earlier ?? stamp };
}

function rowFor(key: string, rows: readonly Named[]): Named {
  // A download from a Mac may spell an accent with two characters.
  const row = rows.find(({ id }) => id === key) ??
    rows.find(({ name }) => name.normalize() === key.normalize());
  if (row) return row;
  const startsWith = (a: string, b: string): boolean =>
    a.toLowerCase().startsWith(b.toLowerCase());
  const near = rows
    .filter(({ name }) => startsWith(key, name) || startsWith(name, key))
    .slice(0, 3).map(({ name }) => quote(name));
  const advice = near.length > 0 ? `: did you mean ${list(near, "or")}?` : "";
  throw new SettingsError(`no row has the id or name ${quote(key)}${advice}`);
}

function readOverride(key: string, value: unknown): Override {
  const { score, comment, for: stamp } = Object.fromEntries(
    entriesOf(value, key, ["score", "comment", "for"]),
  );
  if (score !== undefined && !isScore(score)) {
    const allowed = 'a number from 0 to 100, or a fraction such as "14/20"';
    refuse(`the score of ${key}`, allowed, score);
  }
  requireText(`the comment of ${key}`, comment);
  requireText(`"for" in ${key}`, stamp);
  return { score, comment, for: stamp } as Override;
}

function isScore(score: unknown): boolean {
  if (typeof score !== "number" && typeof score !== "string") return false;
  return shareOf(score) >= 0 && shareOf(score) <= 1;
}

function requireText(what: string, text: unknown = ""): void {
  if (typeof text !== "string") refuse(what, "a string of text", text);
  // It would reach the student with a wrong character in it.
  if (text.includes("\ufffd")) throw new SettingsError(NOT_UTF8);
}
