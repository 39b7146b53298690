/** Runs one check of the 2048 assignment, and finds what went wrong. */
import type { Check, Examine, Rules } from "../../checks/check.ts";
import type { Program } from "../../checks/program.ts";
import type { AnswerJudge } from "../../trace/judge.ts";
import { align } from "./align.ts";
import { formFindings, startFindings } from "./form.ts";
import { NEW_TILE, QUERY_WORKS } from "./game_check.ts";
import { judgeRun } from "./judge_run.ts";
import { judgesFor } from "./judges.ts";
import { END_MARKERS } from "./lines.ts";
import { chargeByTopic, MIXED } from "./mixed.ts";
import { repeatsItsTiles } from "./move_checks.ts";
import { inNotation, translated } from "./notation.ts";
import { countingLines } from "./overwrite.ts";
import { play } from "./play.ts";
import { examineQueryAnswer } from "./query_answer.ts";
import { learnQuirks, type Quirks } from "./quirks.ts";
import { examineRandomness, RANDOM } from "./randomness.ts";
import { repeater, type Trial } from "./repeats.ts";
import { asScriptFinding, fitAnswers, isScript } from "./script.ts";
import { withTrueCommand, withTrueStream } from "./stops.ts";

/** A program in the assignment's notation, and what it is judged by. */
interface Game {
  readonly program: Program;
  readonly quirks: Quirks;
  readonly judges: readonly AnswerJudge[];
}

export function examineGame(program: Program, rules: Rules): Examine {
  const repeatUntilSure = repeater();
  let game: Game | undefined;
  return async (check, fewer) => {
    game ??= await prepare(program, rules);
    const { notation, findings } = game.quirks;
    const found = fewer
      ? (await examineOnce(game, check, fewer)).findings
      : await repeatUntilSure(check, () => examineOnce(game!, check));
    return [...findings, ...found.map((each) => inNotation(each, notation))];
  };
}

async function prepare(program: Program, rules: Rules): Promise<Game> {
  const quirks = await learnQuirks(program, rules);
  const { notation, cannotOverwrite, showsStart } = quirks;
  if (cannotOverwrite) program = countingLines(program, showsStart);
  const judges = judgesFor(rules);
  return { program: translated(program, notation), quirks, judges };
}

async function examineOnce(
  { program, quirks, judges }: Game,
  check: Check,
  fewer?: readonly string[],
): Promise<Trial> {
  const lines = fewer ?? check.lines;
  if (check.id === RANDOM) {
    return { findings: await examineRandomness(program, lines) };
  }

  const { run, trace } = await play(program, lines);
  const typed = [...lines, ...END_MARKERS];
  const exchanges = isScript(check)
    ? fitAnswers(typed, trace.answers, Number(quirks.showsStart), judges)
    : align(typed, trace.answers, quirks);
  const { from, markerSeen } = exchanges[0];
  // If ASSIGN is broken, that is for its own check to find.
  const opening = trace.answers.slice(0, markerSeen ? from : 1);
  const start = opening.find((answer) => answer.kind === "state")?.state;
  if (check.id === "trace/start" && trace.answers.length > 0) {
    return { findings: startFindings(start) };
  }

  const findings = judgeRun({ run, trace, exchanges }, {
    subject: check.subject,
    judges,
    ignoresChance: !fewer && !isScript(check),
    cannotOverwrite: quirks.cannotOverwrite,
    isFirst: check.needs.length === 0,
  });
  const last = findings.at(-1);
  if (last?.ending) {
    const stop = await withTrueCommand(last, program, lines);
    findings[findings.length - 1] = stop.atStart
      ? await withTrueStream(stop, program, lines)
      : stop;
  }
  const isCutShort = last && (!last.chargedTo || last.ending);
  if (check.id === QUERY_WORKS && !isCutShort) {
    findings.push(...await examineQueryAnswer(program));
  }
  if (isScript(check)) return { findings: findings.map(asScriptFinding) };
  return {
    reseeds: check.id === NEW_TILE && !quirks.cannotOverwrite &&
      repeatsItsTiles(exchanges),
    findings: [
      ...markerSeen ? startFindings(start) : [],
      ...isCutShort ? [] : formFindings(trace, exchanges),
      ...check.id === MIXED ? findings.map(chargeByTopic) : findings,
    ],
  };
}
