/** Turns the grader's command line into a rubric and a list of submissions. */
import { basename, resolve } from "node:path";
import { ASSIGNMENTS } from "../../grading/checks/assignments.ts";
import {
  parseRubric,
  type Rubric,
  RubricError,
} from "../../grading/checks/rubric.ts";
import { list } from "../../text/english.ts";
import { quote, showPath } from "../../text/quote.ts";
import { Failure, usageFailure } from "../failure.ts";
import { openScript, STDIN, stdinChunks } from "../files.ts";
import type { Flags } from "../flags.ts";
import type { Submission } from "./submission.ts";

const BAD_RUBRIC = 2;
const USUAL_SECONDS = 5;
const MOST_SECONDS = 3600;

/** For the assignment that the first operand names. */
export function readRubric(flags: Flags): Rubric {
  const [name] = flags.operands;
  const assignment = ASSIGNMENTS.find((a) => a.name === name?.toLowerCase());
  if (!assignment) {
    const names = list(ASSIGNMENTS.map(({ name }) => name), "or");
    const given = name === undefined ? "" : `, not ${quote(name)}`;
    throw usageFailure(`name the assignment first: ${names}${given}`);
  }
  const path = flags.text("rubric");
  if (path === undefined) return parseRubric(assignment);
  try {
    const decoder = new TextDecoder();
    const chunks = Array.from(
      openScript(path, path === STDIN ? stdinChunks() : undefined),
      (bytes) => decoder.decode(bytes, { stream: true }),
    );
    return parseRubric(assignment, chunks.join(""));
  } catch (error) {
    if (error instanceof Failure) throw new Failure(error.message, BAD_RUBRIC);
    if (!(error instanceof RubricError)) throw error;
    throw new Failure(`${showPath(path)}: ${error.message}`, BAD_RUBRIC);
  }
}

export function readSeconds(flags: Flags): number {
  const text = flags.text("timeout") ?? `${USUAL_SECONDS}`;
  const seconds = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  const wanted = `seconds, above 0 and up to ${MOST_SECONDS}`;
  throw usageFailure(`--timeout takes ${wanted}, not ${quote(text)}`);
}

/** Each goes by its folder's name, or by its path if another shares that. */
export function readSubmissions(
  flags: Flags,
  { recipes }: Rubric,
): Submission[] {
  const folders = [...new Set(flags.operands.slice(1))];
  if (folders.length === 0) {
    throw usageFailure("give a folder for each submission");
  }
  const nameOf = (folder: string): string => basename(resolve(folder));
  const namesakes = Map.groupBy(folders, nameOf);
  const usual = {
    build: flags.text("build"),
    run: flags.text("run"),
    preamble: flags.text("preamble"),
  };
  return folders.map((folder) => {
    const short = nameOf(folder);
    const name = namesakes.get(short)!.length === 1 ? short : folder;
    const own = recipes.get(name) ?? recipes.get(short);
    return { name, folder, recipe: { ...usual, ...own } };
  });
}
