/** Follows a walk on the map, and judges the reply to each step. */
import { COMPASS, isCompass, wayName } from "../../../rooms/compass.ts";
import { quote } from "../../../text/quote.ts";
import type { Finding, Problem, Rules } from "../../checks/check.ts";
import { excerpt } from "../../checks/stopped.ts";
import type { MudCheck } from "./checks.ts";
import type { Conversation } from "./conversation.ts";
import { exitsIn } from "./exits.ts";
import { type Exchange, hasMoved, judgeMove } from "./judge_move.ts";
import {
  othersDescribed,
  shows,
  showsDescription,
  showsInOrder,
  showsTilde,
  withoutPrompts,
} from "./reply.ts";

const SHOWN_LINES = 6;

/** Goes on from the room `here` until the player is in the wrong room. */
export function judgeReplies(
  check: MudCheck,
  lines: readonly string[],
  { opening, replies }: Conversation,
  rules: Rules,
  here: number,
): Finding[] {
  const { rooms } = check.file;
  const exchanges = withoutPrompts(opening, replies, check.file)
    .map((reply, at): Exchange => {
      const room = rooms[here];
      here = room.exits.get(lines[at]) ?? here;
      return { line: lines[at], room, reply };
    });

  const findings: Finding[] = [];
  for (const [at, exchange] of exchanges.entries()) {
    const expected = exampleOf(exchange, rules);
    const isLost = exchange.line === "l" &&
      !shows(exchange.reply, exchange.room.word);
    const problems = isLost
      ? [lost(check, exchanges.slice(0, at))]
      : exchange.line === "l"
      ? judgeLook(check, exchange, rules)
      : judgeMove(exchange, exchanges, check.file);
    const isExact = tidy(exchange.reply) === `${expected}\n`;
    if (check.id.endsWith("/wording") && !isExact) {
      const detail = "empty lines and the last newline count too";
      problems.push({ cause: "other wording", chargedTo: check.id, detail });
    }
    findings.push(...problems.map((problem) => ({
      ...problem,
      lines: lines.slice(0, at + 1),
      expected: excerpt(expected, SHOWN_LINES),
      found: excerpt(exchange.reply.trim(), SHOWN_LINES),
    })));
    if (isLost) break;
  }
  return findings;
}

/** In a check of files, getting lost at a wall is charged to the walls. */
function lost(
  { subject, claimsNewFindings }: MudCheck,
  earlier: Exchange[],
): Problem {
  const cause = `${subject}: the right room is not shown`;
  const last = earlier.at(-1);
  // A direction that fails both at an exit and at a wall has one bug.
  if (!claimsNewFindings) return { cause, group: `lost after ${last?.line}` };
  const atWall = last && last.line !== "l" && !hasMoved(last);
  return { cause, chargedTo: atWall ? "walls/walk" : undefined };
}

function judgeLook(
  { file, subject, claimsNewFindings }: MudCheck,
  { room, reply }: Exchange,
  { exitOrder }: Rules,
): Problem[] {
  const listed = exitsIn(reply, room);
  const missing = room.description.find((line) => !shows(reply, line));
  const [other] = othersDescribed(reply, room, file);
  const inOrder = [...`${exitOrder}`].filter((w) => listed.includes(w));
  const problems: [boolean, string, string, string?][] = [
    [!shows(reply, room.title), "title", "the title is missing"],
    [
      shows(reply, room.title) && showsDescription(reply, room) &&
      !showsInOrder(reply, [room.title, ...room.description]),
      "title",
      "the title comes after the description",
    ],
    [showsTilde(reply, room), "description", "the file's ~ is shown"],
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
      "the exits are listed in the wrong order",
    ],
  ];
  return problems.filter(([isSo]) => isSo).map(([, name, cause, detail]) => ({
    cause: `${claimsNewFindings ? subject : "a look"}: ${cause}`,
    chargedTo: `look/${name}`,
    detail,
  }));
}

/** What the lab's example prints. */
function exampleOf({ line, room, reply }: Exchange, rules: Rules): string {
  if (isCompass(line)) {
    const name = wayName(line).toUpperCase();
    return room.exits.has(line)
      ? `You moved ${name}.`
      : `You can't go ${name}!`;
  }
  const order = rules.exitOrder ? `${rules.exitOrder}` : exitsIn(reply, room);
  const ways = [...new Set([...order, ...COMPASS])];
  const exits = ["Exits:", ...ways.filter((way) => room.exits.has(way))];
  return [room.title, ...room.description, "", exits.join(" ")].join("\n");
}

/** Removes the space after the prompt, and spaces at the end of a line. */
function tidy(reply: string): string {
  return reply.replace(/^ +| +$/gm, "");
}
