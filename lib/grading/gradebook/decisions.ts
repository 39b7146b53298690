/** Reads `overrides.json`, in which an instructor settles rows. */
import { list } from "../../text/english.ts";
import { quote } from "../../text/quote.ts";
import { NOT_UTF8 } from "../../text/utf8.ts";
import {
  entriesOf,
  parseJson,
  refuse,
  SettingsError,
} from "../checks/settings.ts";

export interface Override {
  /** Out of 100. Without it, the grader's mark stands. */
  readonly score?: number;
  readonly comment?: string;
}

interface Named {
  readonly name: string;
  readonly id?: string;
}

/** JSON.parse would keep only the last of two entries with one key. */
const ENTRY_KEY = /"((?:[^"\\]|\\.)*)"(\s*:\s*\{)?/g;

/**
 * The overrides by the names of their rows. A key of `absent` belongs to someone
 * who was marked before, and is passed over.
 */
export function parseOverrides(
  text: string,
  rows: readonly Named[],
  absent: readonly string[],
): Map<string, Override> {
  const entries = entriesOf(parseJson(text.trim() || "{}"), "the file");
  const keys = [...text.matchAll(ENTRY_KEY)].flatMap(([, key, opens]) =>
    opens ? JSON.parse(`"${key}"`) : []
  );
  const overrides = new Map<string, Override>();
  for (const [key, value] of entries) {
    const override = readOverride(quote(key), value);
    // A download from a Mac may spell an accent with two characters.
    const row = rows.find(({ id }) => id === key) ??
      rows.find(({ name }) => name.normalize() === key.normalize());
    if (!row && absent.includes(key)) continue;
    if (!row) {
      const near = rows.filter(({ name }) =>
        [[key, name], [name, key]].some(([a, b]) =>
          a.toLowerCase().startsWith(b.toLowerCase())
        )
      )
        .slice(0, 3).map(({ name }) => quote(name));
      const advice = near.length > 0
        ? `: did you mean ${list(near, "or")}?`
        : "";
      throw new SettingsError(
        `no row has the id or name ${quote(key)}${advice}`,
      );
    }
    if (overrides.has(row.name) || keys.indexOf(key) < keys.lastIndexOf(key)) {
      throw new SettingsError(`${quote(row.name)} has two entries`);
    }
    overrides.set(row.name, override);
  }
  return overrides;
}

function readOverride(key: string, value: unknown): Override {
  const { score, comment } = Object.fromEntries(
    entriesOf(value, key, ["score", "comment"]),
  );
  const isScore = typeof score === "number" && score >= 0 && score <= 100;
  if (score !== undefined && !isScore) {
    refuse(`the score of ${key}`, "a number from 0 to 100", score);
  }
  if (comment !== undefined && typeof comment !== "string") {
    refuse(`the comment of ${key}`, "a string of text", comment);
  }
  // It would reach the student with a wrong character in it.
  if (comment?.includes("\ufffd")) throw new SettingsError(NOT_UTF8);
  return { score, comment } as Override;
}
