/** Reads an instructor's JSON files: the rubric and the overrides. */
import { list } from "../../text/english.ts";
import { quote, shorten } from "../../text/quote.ts";

/** A mistake in such a file. The message has the key, and what is allowed. */
export class SettingsError extends Error {}

const STRING = /"(?:[^"\\\n]|\\.)*"/g;
/** What people type that JSON forbids. Each is looked for outside the strings. */
const SLIPS: [RegExp, string][] = [
  [/[“”„‘’']/, 'put words in straight double quotes, as in "score"'],
  [/:\s*-?\d+,\d/, "write a decimal with a point, as in 17.5"],
  [/\d\s*\/\s*\d/, 'put a fraction in quotes, as in "14/20"'],
  [/\/[/*]|#/, "JSON has no comments"],
  [/,(?=\s*[}\]])/, "remove the comma after the last item"],
  [/["}\]\de](?=\s+"_*"\s*:)/, "put a comma between two items"],
  [/^\s*"_*"\s*:/, "put the entries between { and }"],
  [/(?<=\}\s*)\{/, "put all of the entries inside one pair of braces"],
];

export function parseJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const cause = slipIn(text) ?? (error as Error).message;
    throw new SettingsError(`it is not JSON: ${cause}`);
  }
  refuseRepeatedKeys(text);
  return value;
}

function slipIn(text: string): string | undefined {
  const bare = text.replace(STRING, (s) => `"${"_".repeat(s.length - 2)}"`);
  const [pattern, advice] = SLIPS.find(([slip]) => slip.test(bare)) ?? [];
  return pattern && `on line ${lineAt(text, bare.search(pattern))}, ${advice}`;
}

/** `JSON.parse` would keep the last of them, and say nothing. */
function refuseRepeatedKeys(text: string): void {
  const tokens = new RegExp(`(${STRING.source})(\\s*:)?|[{}]`, "g");
  const openObjects: Set<string>[] = [];
  for (const match of text.matchAll(tokens)) {
    const [token, string, colon] = match;
    if (token === "{") openObjects.push(new Set());
    if (token === "}") openObjects.pop();
    if (!colon) continue;
    const [key, keys] = [JSON.parse(string), openObjects.at(-1)!];
    if (keys.has(key)) {
      const where = `on line ${lineAt(text, match.index)}`;
      throw new SettingsError(`${where}, ${quote(key)} is given twice`);
    }
    keys.add(key);
  }
}

function lineAt(text: string, place: number): number {
  return text.slice(0, place).split("\n").length;
}

export function refuse(key: string, allowed: string, found: unknown): never {
  const shown = shorten(JSON.stringify(found));
  throw new SettingsError(`${key} must be ${allowed}, not ${shown}`);
}

/** An object's entries. A key that is not in `allowed` is refused. */
export function entriesOf(
  value: unknown,
  key: string,
  allowed?: readonly string[],
): [string, unknown][] {
  if (value === undefined) return [];
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    refuse(key, "an object", value);
  }
  const stray = allowed && Object.keys(value).find((k) => !allowed.includes(k));
  if (stray === undefined) return Object.entries(value);
  const advice = `it takes ${list(allowed!, "and") || "none"}`;
  throw new SettingsError(`${key} has no key ${quote(stray)}; ${advice}`);
}
