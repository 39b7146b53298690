/** Follows a walk on the map, and judges the reply to each step. */
import { quote } from "../../../text/quote.ts";
import type { Finding, Rules } from "../check.ts";
import { excerpt } from "../stopped.ts";
import type { MudCheck } from "./checks.ts";
import type { Conversation } from "./conversation.ts";
import { type MapRoom, type Way, WAYS } from "./maps.ts";
import {
  exampleLook,
  exitsIn,
  othersDescribed,
  shows,
  showsDescription,
  withoutPrompts,
} from "./reply.ts";

const SHOWN_LINES = 6;

type Problem = Pick<Finding, "cause" | "owner" | "detail">;

/** A command, the room in which it was typed, and the reply. */
interface Turn {
  readonly line: string;
  readonly room: MapRoom;
  readonly reply: string;
}

/** Goes on until the player is in the wrong room. */
export function judgeReplies(
  check: MudCheck,
  lines: readonly string[],
  { opening, replies }: Conversation,
  rules: Rules,
): Finding[] {
  const { rooms } = check.file;
  let here = 0;
  const turns = withoutPrompts(opening, replies, check.file)
    .map((reply, at): Turn => {
      const room = rooms[here];
      here = room.exits.get(lines[at] as Way) ?? here;
      return { line: lines[at], room, reply };
    });

  const findings: Finding[] = [];
  for (const [at, turn] of turns.entries()) {
    const expected = exampleOf(turn, rules);
    const problems = turn.line === "l"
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
    if (problems.some(({ owner }) => !owner)) break;
  }
  return findings;
}

function judgeLook(
  { file, subject, takesOver }: MudCheck,
  { room, reply }: Turn,
  { exitOrder }: Rules,
): Problem[] {
  if (!shows(reply, room.word)) {
    return [{ cause: `${subject}: the right room is not shown` }];
  }
  const listed = exitsIn(reply);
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
function judgeRefusal({ line, room, reply }: Turn, turns: Turn[]): Problem[] {
  const way = line as Way;
  if (room.exits.has(way)) return [];
  const said = reply.trim();
  const isAmbiguous = turns.some((other) =>
    other.reply.trim() === said &&
    (other.line === "l" || (other.line === way && other.room.exits.has(way)))
  );
  if (said !== "" && !isAmbiguous) return [];
  const detail = said === ""
    ? undefined
    : "it says the same when it is no error";
  return [{
    cause: "a wall gives no error",
    owner: `walls/${WAYS[way]}`,
    detail,
  }];
}

function exampleOf({ line, room, reply }: Turn, { exitOrder }: Rules): string {
  if (line === "l") {
    return exampleLook(
      room,
      exitOrder ? [...`${exitOrder}`] as Way[] : exitsIn(reply),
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
