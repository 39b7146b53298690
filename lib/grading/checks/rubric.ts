/** Reads a rubric: weights, checks that are off, rules, and ways to run. */
import { list } from "../../text/english.ts";
import { quote, shorten } from "../../text/quote.ts";
import { type Assignment, type Check, type Rules, topicOf } from "./check.ts";
import type { Scheme } from "./mark.ts";

const KEYS = ["weights", "off", "rules", "submissions"];
const RECIPE_KEYS = ["build", "run", "preamble"];
const MOST_WEIGHT = 1_000_000;

/** How a submission is built and run, where the usual way won't do. */
export interface Recipe {
  readonly build?: string;
  readonly run?: string;
  /** A line that is typed first, such as the answer to a menu. */
  readonly preamble?: string;
}

export interface Rubric extends Scheme {
  /** By the name of a submission's folder. */
  readonly recipes: ReadonlyMap<string, Recipe>;
}

/** A mistake in a rubric. The message has the key, and what is allowed. */
export class RubricError extends Error {}

export function parseRubric(assignment: Assignment, text = "{}"): Rubric {
  const rubric = Object.fromEntries(entriesOf(parseJson(text), "", KEYS));
  const rules = readRules(assignment, rubric.rules);
  const all = assignment.checks(rules);
  const off = readOff(all, rubric.off);
  const weights = readWeights(all, rubric.weights);
  const on = all.filter(({ id }) => !off.has(id) && !off.has(topicOf(id)));
  return {
    assignment,
    rules,
    checks: weigh(on, weights),
    recipes: readRecipes(rubric.submissions),
  };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new RubricError(`it is not JSON: ${(error as Error).message}`);
  }
}

function refuse(key: string, allowed: string, found: unknown): never {
  const shown = shorten(JSON.stringify(found));
  throw new RubricError(
    `${key || "a rubric"} must be ${allowed}, not ${shown}`,
  );
}

/** An object's entries, if `allowed` has all their keys. */
function entriesOf(
  value: unknown,
  key: string,
  allowed?: readonly string[],
): [string, unknown][] {
  if (value === undefined) return [];
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    refuse(key, "an object", value);
  }
  const stranger = Object.keys(value).find((k) =>
    allowed?.includes(k) === false
  );
  if (stranger === undefined) return Object.entries(value);
  throw new RubricError(
    `${key || "a rubric"} has no key ${quote(stranger)}; ` +
      `it takes ${list(allowed!, "and")}`,
  );
}

function readRules({ openPoints }: Assignment, value: unknown): Rules {
  const entries = entriesOf(value, "rules", Object.keys(openPoints));
  for (const [name, choice] of entries) {
    if (openPoints[name].includes(choice as string)) continue;
    const choices = openPoints[name].map((c) => JSON.stringify(c));
    refuse(`rules.${name}`, list(choices, "or"), choice);
  }
  return Object.fromEntries(entries) as Rules;
}

/** Refuses a name that is neither a topic nor a check, and offers the nearest. */
function checkName(checks: Check[], key: string, name: unknown): string {
  const ids = checks.map(({ id }) => id);
  const topics = [...new Set(ids.map(topicOf))];
  if ([...topics, ...ids].includes(name as string)) return name as string;
  const near = ids.filter((id) => topicOf(id) === topicOf(String(name)));
  const allowed = near.length > 0
    ? `one of ${list(near, "or")}`
    : `a topic (${list(topics, "or")}) or a check that --list shows`;
  refuse(`each name in ${key}`, allowed, name);
}

function readOff(checks: Check[], value: unknown = []): Set<string> {
  if (!Array.isArray(value)) {
    refuse("off", "a list of topics and checks", value);
  }
  return new Set(value.map((name) => checkName(checks, "off", name)));
}

function readWeights(checks: Check[], value: unknown): Map<string, number> {
  return new Map(
    entriesOf(value, "weights").map(([name, weight]) => {
      checkName(checks, "weights", name);
      if (typeof weight === "number" && weight >= 0 && weight <= MOST_WEIGHT) {
        return [name, weight];
      }
      refuse(`weights.${name}`, `a number from 0 to ${MOST_WEIGHT}`, weight);
    }),
  );
}

/** A topic's weight is shared by its checks. Then all are scaled to 100. */
function weigh(checks: Check[], weights: Map<string, number>): Check[] {
  const own = checks.map((c) => ({
    ...c,
    weight: weights.get(c.id) ?? c.weight,
  }));
  const topics = Map.groupBy(own, ({ id }) => topicOf(id));
  const shared = own.map((check) => {
    const topic = topicOf(check.id);
    const usual = totalOf(topics.get(topic)!);
    const share = usual && (weights.get(topic) ?? usual) / usual;
    return { ...check, weight: check.weight * share };
  });
  const total = totalOf(shared);
  if (total === 0) {
    throw new RubricError("weights and off must leave a check that counts");
  }
  return shared.map((c) => ({ ...c, weight: c.weight * 100 / total }));
}

export function totalOf(checks: readonly Check[]): number {
  return checks.reduce((sum, { weight }) => sum + weight, 0);
}

function readRecipes(value: unknown): Map<string, Recipe> {
  return new Map(
    entriesOf(value, "submissions").map(([name, recipe]) => {
      const key = `submissions.${shorten(name)}`;
      const entries = entriesOf(recipe, key, RECIPE_KEYS);
      for (const [part, text] of entries) {
        if (typeof text === "string" && !text.includes("\0")) continue;
        refuse(`${key}.${part}`, "a string of text", text);
      }
      return [name, Object.fromEntries(entries)];
    }),
  );
}
