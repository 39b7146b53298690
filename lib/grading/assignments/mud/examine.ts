/** Runs one check of the MUD lab, and finds what went wrong. */
import { isCompass } from "../../../rooms/compass.ts";
import type { Examine, Finding, Rules } from "../../checks/check.ts";
import type { Program } from "../../checks/program.ts";
import { AT_THE_START, excerpt, stopped } from "../../checks/stopped.ts";
import { CLOSED, type MudCheck } from "./checks.ts";
import { examineClosing } from "./closing.ts";
import {
  type Conversation,
  countPrompts,
  plain,
  type Talk,
  talkTo,
} from "./conversation.ts";
import { judgeReplies } from "./judge_replies.ts";
import { misplacedErrors } from "./misplaced_errors.ts";
import { findNoLook, lookingBack } from "./no_look.ts";
import { othersDescribed, shows, sightings } from "./reply.ts";
import { fromRoomZero, startFinder } from "./start.ts";

export function examineMud(program: Program, rules: Rules): Examine {
  const talk = talkTo(program);
  let examine: Examine | undefined;
  let noLook: Finding[];
  return async (check, fewer) => {
    noLook ??= await findNoLook(talk);
    const hasLook = noLook.length === 0;
    if (check.id === CLOSED) {
      const { file, lines } = check as MudCheck;
      return examineClosing(program, talk, file, hasLook ? lines : ["e", "s"]);
    }
    examine ??= examineWalks(
      program,
      hasLook ? talk : lookingBack(talk),
      rules,
    );
    return [...noLook, ...await examine(check, fewer)];
  };
}

function examineWalks(program: Program, talk: Talk, rules: Rules): Examine {
  const startIn = startFinder(talk);
  const isErrorMisplaced = misplacedErrors(program);
  return async (given, fewer) => {
    const check = given as MudCheck;
    const start = await startIn(check.file);
    const walks = check.lines.some((line) => isCompass(line));
    const lines = fewer ??
      (walks ? fromRoomZero(check.file, start, check.lines) : check.lines);
    const quits = lines.at(-1) === "q";
    const typed = quits ? lines.slice(0, -1) : lines;
    const conversation = await talk(check.file, typed);
    if (check.id === "look/prompt") {
      return judgePrompt(talk, check, lines, conversation);
    }
    const findings: Finding[] = [];
    const all = judgeReplies(check, typed, conversation, rules, start);
    for (const found of all) {
      if (!await isErrorMisplaced(found)) findings.push(found);
    }
    if (findings.some(({ chargedTo }) => !chargedTo)) return findings;
    if (conversation.replies.length < typed.length) {
      return [...findings, stopFinding(typed, conversation)];
    }
    if (quits) return judgeQuit(program, check, lines, conversation);
    if (check.id === "look/start") {
      return judgeOpening(check, conversation, start);
    }
    if (check.id !== "look/room" || start === 0 || !lines.length) {
      return findings;
    }
    return [...findings, {
      cause: "the player starts in another room",
      chargedTo: check.id,
      lines,
      expected: check.file.rooms[0].title,
      found: excerpt(conversation.replies[0].trim(), 2),
    }];
  };
}

function stopFinding(
  lines: readonly string[],
  { opening, replies, run }: Conversation,
): Finding {
  // The > of "Usage: lab2a <file>" is no prompt.
  const neverBegan = !opening.replace(/<[^<>\n]*>/g, "").includes(">") &&
    replies.every((r) => r === "") &&
    run.output.length <= opening.length;
  if (neverBegan) return stopped(run, [], AT_THE_START);
  const kind = lines[replies.length] === "l" ? "look" : "move";
  return stopped(run, lines.slice(0, replies.length + 1), "on", kind);
}

/** The input stays open, so that only q can end the program. A look follows q. */
async function judgeQuit(
  program: Program,
  { file }: MudCheck,
  lines: readonly string[],
  { opening, replies }: Conversation,
): Promise<Finding[]> {
  const due = sightings(opening + replies.join(""), file);
  const run = await program({
    lines: [...lines, "l"],
    file: file.text,
    watch: "screen",
    keepOpen: true,
    isEnough: (output) => sightings(output, file) > due,
  });
  const expected = "the end of the program";
  if (sightings(run.output, file) > due) {
    const found = "it goes on to the next command";
    return [{ cause: "q does not end the program", lines, expected, found }];
  }
  if (run.ending.kind === "exit") return [];
  const output = plain(run.output);
  return [{ ...stopped({ ...run, output }, lines, "on", "quit"), expected }];
}

async function judgePrompt(
  talk: Talk,
  { file }: MudCheck,
  lines: readonly string[],
  { opening, replies }: Conversation,
): Promise<Finding[]> {
  const at = [opening, ...replies].findIndex((text) => !text.includes(">"));
  if (at >= 0) {
    const found = excerpt([opening, ...replies][at], -2);
    const cause = "no prompt";
    return [{ cause, lines: lines.slice(0, at), expected: ">", found }];
  }
  // If a reply ends with a prompt and the reply to an empty line, it has both.
  const reply = replies[0]?.trimEnd() ?? "";
  if (countPrompts(reply) < 2) return [];
  const toNothing = (await talk(file, [""])).replies[0]?.trim() ?? "";
  const before = reply.slice(0, -toNothing.length).trimEnd();
  const isDoubled = toNothing.includes(">") && reply.endsWith(toNothing) &&
    before.endsWith(opening.trimEnd().split("\n").at(-1)!);
  if (!isDoubled) return [];
  return [{
    cause: "the prompt comes twice",
    detail: 'scanf("%c") reads the newline too. Put a space before the %c.',
    lines,
    expected: ">",
    found: excerpt(reply, -2),
  }];
}

function judgeOpening(
  { file }: MudCheck,
  { opening }: Conversation,
  start: number,
): Finding[] {
  const first = file.rooms[start];
  // A look may well name the rooms that its exits lead to.
  const [zero] = file.rooms;
  const near = [0, start, ...first.exits.values(), ...zero.exits.values()];
  const showsOthers =
    othersDescribed(opening, first, file).some((room) => room !== zero) ||
    file.rooms.some(({ word }, i) => !near.includes(i) && shows(opening, word));
  if (!showsOthers) return [];
  const cause = "other rooms are shown before the first prompt";
  return [{ cause, lines: [], expected: ">", found: excerpt(opening, 4) }];
}
