/** Follows a walk on the map, and judges the reply to each step. */
import { COMPASS, isCompass, wayName } from "../../../rooms/compass.ts";
import { quote } from "../../../text/quote.ts";
import type { Finding, Problem, Rules } from "../../checks/check.ts";
import { excerpt } from "../../checks/stopped.ts";
import type { MudCheck } from "./checks.ts";
import type { Conversation } from "./conversation.ts";
import { exitsIn } from "./exits.ts";
import { type Exchange, hasMoved, isRefused, judgeMove } from "./judge_move.ts";
import {
  othersDescribed,
  runTogether,
  shows,
  showsDescription,
  showsInOrder,
  showsRoom,
  showsTilde,
  withoutPrompts,
} from "./reply.ts";

const SHOWN_LINES = 6;
/** It comes of testing `exit > 0`, and shows in both looks and moves. */
const ROOM_ZERO = "an exit to room 0 is taken for a wall";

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
    const { line, reply, room } = exchange;
    const isLost = line === "l" && !showsRoom(reply, room);
    const problems = isLost
      ? [lost(check, exchanges.slice(0, at), reply)]
      : line === "l"
      ? judgeLook(check, exchange, rules)
      : judgeMove(exchange, exchanges, check.file);
    // The wording is judged apart from the order of the exits.
    const isWording = check.id.endsWith("/wording");
    const order = rules.exitOrder ??
      (isWording ? exitsIn(reply, room) : [...room.exits.keys()]).join("");
    const expected = exampleOf(exchange, `${order}`);
    if (isWording && tidy(reply) !== `${expected}\n`) {
      const detail = "empty lines and the last newline count too";
      problems.push({ cause: "other wording", chargedTo: check.id, detail });
    }
    findings.push(...problems.map((problem) => ({
      ...problem,
      lines: lines.slice(0, at + 1),
      expected: excerpt(expected, SHOWN_LINES),
      found: excerpt(reply.trim(), SHOWN_LINES),
    })));
    if (isLost) break;
  }
  return findings;
}

/** For a look that shows the wrong room. One of the moves before it went wrong. */
function lost(
  { subject, claimsNewFindings }: MudCheck,
  earlier: Exchange[],
  look: string,
): Problem {
  const moves = earlier.slice(earlier.findLastIndex((e) => e.line === "l") + 1);
  const last = moves.at(-1);
  const hasStayed = last && hasMoved(last) && showsRoom(look, last.room);
  const refused = moves.find(isRefused) ?? (hasStayed ? last : undefined);
  const step = refused ?? last;
  const said = step?.reply.trim().split("\n")[0];
  const detail = said && `To "${step!.line}" it said ${quote(said, 70)}`;
  if (refused?.room.exits.get(refused.line) === 0) {
    return { cause: ROOM_ZERO, detail, isPlainest: true };
  }
  const cause = `${subject}: the right room is not shown`;
  // A direction that fails both at an exit and at a wall has one bug.
  if (!claimsNewFindings) {
    return { cause, detail, group: `lost after ${last?.line}` };
  }
  // In a check of files, getting lost at a wall is charged to the walls.
  const atWall = last && !hasMoved(last);
  return { cause, detail, chargedTo: atWall ? "walls/walk" : undefined };
}

function judgeLook(
  { file, subject, claimsNewFindings }: MudCheck,
  { room, reply }: Exchange,
  { exitOrder }: Rules,
): Problem[] {
  const listed = exitsIn(reply, room);
  const missing = room.description.find((line) => !shows(reply, line));
  const [other] = othersDescribed(reply, room, file);
  const joined = runTogether(reply, room.description);
  const joinedTitle = runTogether(reply, [room.title, ...room.description]);
  const isListed = (ways: Iterable<string>): boolean =>
    listed.toSorted().join() === [...ways].sort().join();
  const hasRightExits = isListed(room.exits.keys());
  const lacksOnlyZero = !hasRightExits && listed.length < room.exits.size &&
    isListed(room.exits.keys().filter((way) => room.exits.get(way) !== 0));
  const inOrder = [...`${exitOrder}`].filter((w) => listed.includes(w));
  const problems: [boolean, string, string, string?][] = [
    [!shows(reply, room.title), "title", "the title is missing"],
    [
      shows(reply, room.title) && showsDescription(reply, room) &&
      !showsInOrder(reply, [room.title, ...room.description]),
      "title",
      "the title comes after the description",
    ],
    [
      joined !== undefined,
      "description",
      "the description runs together",
      joined && `there is no space or new line in ${quote(joined)}`,
    ],
    [
      !joined && joinedTitle !== undefined,
      "title",
      "the title runs into the description",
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
    [!hasRightExits, "exits", "wrong exits"],
    [
      !!exitOrder && listed.join() !== inOrder.join(),
      "exit-order",
      "the exits are listed in the wrong order",
    ],
  ];
  return problems.filter(([isSo]) => isSo).map(([, name, cause, detail]) => ({
    cause: name === "exits" && lacksOnlyZero
      ? ROOM_ZERO
      : `${claimsNewFindings ? subject : "a look"}: ${cause}`,
    chargedTo: `look/${name}`,
    detail,
  }));
}

/** What the lab's example prints. */
function exampleOf({ line, room }: Exchange, order: string): string {
  if (isCompass(line)) {
    const name = wayName(line).toUpperCase();
    return room.exits.has(line)
      ? `You moved ${name}.`
      : `You can't go ${name}!`;
  }
  const ways = [...new Set([...order, ...COMPASS])];
  const exits = ["Exits:", ...ways.filter((way) => room.exits.has(way))];
  return [room.title, ...room.description, "", exits.join(" ")].join("\n");
}

/** Removes the space after the prompt, and spaces at the end of a line. */
function tidy(reply: string): string {
  return reply.replace(/^ +| +$/gm, "");
}
