/** Reads a rubric: weights, checks that are off, rules, and students' commands. */
import { sum } from "../../text/collections.ts";
import { list } from "../../text/english.ts";
import { shorten } from "../../text/quote.ts";
import {
  type Assignment,
  type Check,
  type Restriction,
  type Rules,
  topicOf,
} from "./check.ts";
import { entriesOf, parseJson, refuse, SettingsError } from "./json_reader.ts";
import type { Scheme } from "./mark.ts";

const KEYS = ["weights", "off", "hidden", "rules", "byHand"];
/** Tests in a folder of this name are hidden without being listed. */
const SECRET = /(^|\/)secret(\/|$)/i;
export const COMMAND_KEYS = ["build", "run", "preamble"];
const MOST_WEIGHT = 1_000_000;

/** How to build and run a submission, in place of the grader's own choice. */
export interface Commands {
  readonly build?: string;
  readonly run?: string;
  /** A line that is typed first, such as the answer to a menu. */
  readonly preamble?: string;
}

export interface Rubric extends Scheme {
  /**
   * The checks of the source. Their weights are on top of the 100 of `checks`,
   * because a submission with no C++ is marked without them.
   */
  readonly restrictions: readonly Restriction[];
  /** The topics that a person marks, with their marks. The checks share the rest. */
  readonly byHand: ReadonlyMap<string, number>;
  /** By a submission's name or id. */
  readonly submissions: ReadonlyMap<string, Commands>;
}

export function parseRubric(assignment: Assignment, text = "{}"): Rubric {
  // A driver is built and run in one way for all.
  const keys = assignment.driver ? KEYS : [...KEYS, "submissions"];
  const rubric = Object.fromEntries(
    entriesOf(parseJson(text), "a rubric", keys),
  );
  const rules = readRules(assignment, rubric.rules);
  const usualChecks = assignment.checks(rules);
  const usualRestrictions = assignment.restrictions ?? [];
  const all = [...usualChecks, ...usualRestrictions];
  const off = readNames(all, "off", rubric.off);
  const hidden = readNames(all, "hidden", rubric.hidden);
  const weights = readWeights(all, rubric.weights);
  const isIn = (names: Set<string>, { id }: Check): boolean =>
    names.has(id) || names.has(topicOf(id));
  const chosen = <T extends Check>(some: readonly T[]): T[] =>
    some.filter((check) => !isIn(off, check))
      .map((check) => ({
        ...check,
        isHidden: isIn(hidden, check) || SECRET.test(check.id),
      }));

  const checks = weigh(chosen(usualChecks), weights);
  const total = totalOf(checks);
  if (total === 0) {
    throw new SettingsError("weights and off must leave a check that counts");
  }
  // Unless the rubric weighs them, the restrictions keep their share of the mark.
  const unit = total / (100 - totalOf(usualRestrictions));
  const shares = scale(chosen(usualRestrictions), unit);
  const restrictions = weigh(shares, weights);
  return {
    assignment,
    rules,
    checks: scale(checks, 100 / total),
    restrictions: scale(restrictions, 100 / total),
    byHand: readByHand(all, rubric.byHand),
    submissions: readSubmissions(rubric.submissions),
  };
}

/** The same checks, with weights that add up to `outOf`. */
export function scaleTo(outOf: number, checks: readonly Check[]): Check[] {
  return scale(checks, outOf / totalOf(checks));
}

function scale<T extends Check>(checks: readonly T[], factor: number): T[] {
  return checks.map((check) => ({ ...check, weight: check.weight * factor }));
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

/** Refuses a name that is neither a topic nor a check, and lists likely ones. */
function checkName(checks: Check[], key: string, name: unknown): string {
  const ids = checks.map(({ id }) => id);
  const topics = [...new Set(ids.map(topicOf))];
  if ([...topics, ...ids].includes(name as string)) return name as string;
  const near = ids.filter((id) =>
    id.startsWith(`${String(name).split("/")[0]}/`)
  );
  const allowed = near.length > 0
    ? `one of ${list(near, "or")}`
    : `a topic (${list(topics, "or")}) or a check that --list shows`;
  refuse(`each name in ${key}`, allowed, name);
}

function readNames(
  checks: Check[],
  key: string,
  value: unknown = [],
): Set<string> {
  if (!Array.isArray(value)) refuse(key, "a list of topics and checks", value);
  return new Set(value.map((name) => checkName(checks, key, name)));
}

function readWeights(checks: Check[], value: unknown): Map<string, number> {
  const entries = entriesOf(value, "weights");
  for (const [name, weight] of entries) {
    checkName(checks, "weights", name);
    if (typeof weight !== "number" || weight < 0 || weight > MOST_WEIGHT) {
      refuse(`weights.${name}`, `a number from 0 to ${MOST_WEIGHT}`, weight);
    }
  }
  return new Map(entries as [string, number][]);
}

/** Applies a rubric's weights. A topic's weight is shared among its checks. */
function weigh<T extends Check>(
  checks: T[],
  weights: Map<string, number>,
): T[] {
  const own = checks.map((c) => ({
    ...c,
    weight: weights.get(c.id) ?? c.weight,
  }));
  const topics = Map.groupBy(own, ({ id }) => topicOf(id));
  return own.map((check) => {
    const topic = topicOf(check.id);
    const usual = totalOf(topics.get(topic)!);
    const share = usual && (weights.get(topic) ?? usual) / usual;
    return { ...check, weight: check.weight * share };
  });
}

export function totalOf(checks: readonly Check[]): number {
  return checks.reduce((sum, { weight }) => sum + weight, 0);
}

function readByHand(checks: Check[], value: unknown): Map<string, number> {
  const entries = entriesOf(value, "byHand");
  for (const [topic, marks] of entries) {
    const isTaken = checks.some(({ id }) => topicOf(id) === topic);
    if (isTaken || !/^\p{L}[\p{L}\p{M}\d _-]*$/u.test(topic)) {
      refuse("each name in byHand", "a new topic, in words", topic);
    }
    if (typeof marks !== "number" || marks <= 0) {
      refuse(`byHand.${topic}`, "a number above 0", marks);
    }
  }
  const byHand = new Map(entries as [string, number][]);
  if (sum(byHand.values()) < 100) return byHand;
  throw new SettingsError("byHand must leave some of the 100 to the checks");
}

function readSubmissions(value: unknown): Map<string, Commands> {
  return new Map(
    entriesOf(value, "submissions").map(([name, commands]) => {
      const key = `submissions.${shorten(name)}`;
      const entries = entriesOf(commands, key, COMMAND_KEYS);
      for (const [part, text] of entries) {
        if (typeof text === "string" && !text.includes("\0")) continue;
        refuse(`${key}.${part}`, "a string of text", text);
      }
      return [name, Object.fromEntries(entries)];
    }),
  );
}
