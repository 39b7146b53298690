/** Plays a MUD, and splits what it wrote into the reply to each command. */
import type { Program, Run } from "../../checks/program.ts";
import { withoutColours } from "../../trace/recover.ts";
import type { RoomsMap } from "./maps.ts";

export interface Conversation {
  /** What came before the first command, with the prompt. */
  readonly opening: string;
  /** Each with the next prompt. There are too few if the program stopped. */
  readonly replies: string[];
  /** The last run. */
  readonly run: Run;
}

/** Holds one conversation. */
export type Talk = (
  file: RoomsMap,
  lines: readonly string[],
) => Promise<Conversation>;

type Play = (lines: readonly string[]) => Promise<Run>;

/** Just after each prompt. */
const PROMPTS = /(?<=>)(?!>)/;

export function plain(output: string): string {
  return withoutColours(output).replaceAll("\r", "");
}

export function talkTo(program: Program): Talk {
  let bare: Promise<Run> | undefined;
  return async (file, lines) => {
    const request = { file: file.text, watch: "screen" } as const;
    const play: Play = async (lines) => {
      const run = await program({ ...request, lines: [...lines, "q"] });
      return { ...run, output: plain(run.output) };
    };
    const { ending, output } = await (bare ??= play([]));

    // If q doesn't end it, only the prompts can say that it has finished.
    if (ending.kind === "hang" || ending.kind === "flood") {
      const isEnough = (text: string): boolean =>
        countPrompts(text) > lines.length;
      const run = await program({ ...request, lines, isEnough });
      return byPrompts({ ...run, output: plain(run.output) }, lines.length);
    }
    if (countPrompts(output) === 1) {
      const run = await play(lines);
      const prompts = countPrompts(run.output);
      // Running each prefix of the lines would only repeat the hang.
      const hung = run.ending.kind === "hang" && prompts <= lines.length;
      if (hung || prompts === lines.length + 1) {
        return byPrompts(run, lines.length);
      }
    }
    return byGrowth(play, lines);
  };
}

export function countPrompts(text: string): number {
  return text.match(/>+/g)?.length ?? 0;
}

function byPrompts(run: Run, commands: number): Conversation {
  const [opening, ...replies] = run.output.split(PROMPTS);
  const whole = Math.min(commands, countPrompts(run.output) - 1);
  return { opening, replies: replies.slice(0, Math.max(whole, 0)), run };
}

/**
 * For a program with another prompt or none: it is run again with each line
 * added, and that line's reply is what the output grows by.
 */
async function byGrowth(
  play: Play,
  lines: readonly string[],
): Promise<Conversation> {
  const bare = await play([]);
  const opening = commonStart(bare.output, (await play(["l"])).output);
  const farewell = bare.output.length - opening.length;
  const replies: string[] = [];
  let run = bare;
  for (const [at, line] of lines.entries()) {
    const from = run.output.length - farewell;
    run = await play(lines.slice(0, at + 1));
    const reply = run.output.slice(from, run.output.length - farewell);
    const endsAsUsual =
      JSON.stringify(run.ending) === JSON.stringify(bare.ending);
    if (!endsAsUsual || (line === "l" && reply === "")) break;
    replies.push(reply);
  }
  return { opening, replies, run };
}

/** The start that two texts share, cut at a whole word unless it is all of `a`. */
function commonStart(a: string, b: string): string {
  if (b.startsWith(a)) return a;
  let length = 0;
  while (a[length] === b[length]) length++;
  return a.slice(0, length).replace(/\w+$/, "");
}
