/** Follows a walk on the map, and judges the reply to each step. */
import { quote } from "../../../text/quote.ts";
import type { Finding, Rules } from "../check.ts";
import { excerpt } from "../stopped.ts";
import type { MudCheck } from "./checks.ts";
import type { Conversation } from "./conversation.ts";
import { DENIAL, exitsIn } from "./exits.ts";
import { type MapRoom, type Way, WAYS } from "./maps.ts";
import {
  exampleLook,
  othersDescribed,
  shows,
  showsDescription,
  withoutPrompts,
} from "./reply.ts";

const SHOWN_LINES = 6;

type Problem = Pick<Finding, "cause" | "owner" | "detail" | "group">;

/** A command, the room in which it was typed, and the reply. */
interface Turn {
  readonly line: string;
  readonly room: MapRoom;
  readonly reply: string;
}

/** Goes on from the room `here` until the player is in the wrong room. */
export function judgeReplies(
  check: MudCheck,
  lines: readonly string[],
  { opening, replies }: Conversation,
  rules: Rules,
  here: number,
): Finding[] {
  const { rooms } = check.file;
  const turns = withoutPrompts(opening, replies, check.file)
    .map((reply, at): Turn => {
      const room = rooms[here];
      here = room.exits.get(lines[at] as Way) ?? here;
      return { line: lines[at], room, reply };
    });

  const findings: Finding[] = [];
  for (const [at, turn] of turns.entries()) {
    const expected = exampleOf(turn, rules);
    const isLost = turn.line === "l" && !shows(turn.reply, turn.room.word);
    const problems = isLost
      ? [lost(check, turns.slice(0, at))]
      : turn.line === "l"
      ? judgeLook(check, turn, rules)
      : judgeRefusal(turn, turns);
    if (check.id.endsWith("/wording") && tidy(turn.reply) !== expected + "\n") {
      const detail = "empty lines and the last newline count too";
      problems.push({ cause: "other wording", owner: check.id, detail });
    }
    findings.push(...problems.map((problem) => ({
      ...problem,
      lines: lines.slice(0, at + 1),
      expected: excerpt(expected, SHOWN_LINES),
      found: excerpt(turn.reply.trim(), SHOWN_LINES),
    })));
    if (isLost) break;
  }
  return findings;
}

/** A check of files leaves to the walls what a wall did. */
function lost({ subject, takesOver }: MudCheck, earlier: Turn[]): Problem {
  const cause = `${subject}: the right room is not shown`;
  const last = earlier.at(-1);
  // A direction that fails both at an exit and at a wall has one bug.
  if (!takesOver) return { cause, group: `lost after ${last?.line}` };
  const atWall = last && last.line !== "l" && !hasMoved(last);
  return { cause, owner: atWall ? "walls/walk" : undefined };
}

function hasMoved({ line, room }: Turn): boolean {
  return room.exits.has(line as Way);
}

function judgeLook(
  { file, subject, takesOver }: MudCheck,
  { room, reply }: Turn,
  { exitOrder }: Rules,
): Problem[] {
  const listed = exitsIn(reply, room);
  const missing = room.description.find((line) => !shows(reply, line));
  const [other] = othersDescribed(reply, room, file);
  const inOrder = [...`${exitOrder}`].filter((w) => listed.includes(w as Way));
  const problems: [boolean, string, string, string?][] = [
    [!shows(reply, room.title), "title", "the title is missing"],
    [
      !showsDescription(reply, room) || other !== undefined,
      "description",
      "a wrong description",
      missing
        ? `it lacks ${quote(missing, 70)}`
        : other && `it has that of ${other.title}`,
    ],
    [
      listed.toSorted().join() !== [...room.exits.keys()].sort().join(),
      "exits",
      "wrong exits",
    ],
    [
      !!exitOrder && listed.join() !== inOrder.join(),
      "exit-order",
      "exits in another order",
    ],
  ];
  return problems.filter(([isSo]) => isSo).map(([, name, cause, detail]) => ({
    cause: `${takesOver ? subject : "a look"}: ${cause}`,
    owner: `look/${name}`,
    detail,
  }));
}

/** Any words will do, unless a move that worked or a look has the same. */
function judgeRefusal(turn: Turn, turns: Turn[]): Problem[] {
  if (hasMoved(turn)) return [];
  const said = turn.reply.trim();
  const isAmbiguous = turns.some((other) => {
    const worked = other.line === turn.line && hasMoved(other);
    if (other.reply.trim() === said) return worked || other.line === "l";
    return worked && !DENIAL.test(said) &&
      linesOf(turn.reply).isSubsetOf(linesOf(other.reply));
  });
  if (said !== "" && !isAmbiguous) return [];
  return [{
    cause: "a wall gives no error",
    owner: `walls/${WAYS[turn.line as Way]}`,
    detail: said === "" ? undefined : "it says the same when it is no error",
  }];
}

/** The last is what is left of the prompt, which may hold a count or a room. */
function linesOf(reply: string): Set<string> {
  const lines = reply.split("\n");
  const prompt = lines.pop()!.replace(/\d+/g, "0");
  return new Set([...lines, prompt].map((line) => line.trim()).filter(Boolean));
}

function exampleOf({ line, room, reply }: Turn, { exitOrder }: Rules): string {
  if (line === "l") {
    return exampleLook(
      room,
      exitOrder ? [...`${exitOrder}`] as Way[] : exitsIn(reply, room),
    );
  }
  const name = WAYS[line as Way].toUpperCase();
  return room.exits.has(line as Way)
    ? `You moved ${name}.`
    : `You can't go ${name}!`;
}

/** Less the space after the prompt, and spaces that nobody can see. */
function tidy(reply: string): string {
  return reply.replace(/^ +| +$/gm, "");
}
