/** Small traces that are easy to judge wrongly, by name. */
import silentTxt from "./silent.txt" with { type: "text" };
import silentTrace from "./silent.trace" with { type: "text" };
import manyErrorsTxt from "./many-errors.txt" with { type: "text" };
import manyErrorsTrace from "./many-errors.trace" with { type: "text" };
import stuckTxt from "./stuck.txt" with { type: "text" };
import stuckTrace from "./stuck.trace" with { type: "text" };
import firstCommandTxt from "./first-command.txt" with { type: "text" };
import firstCommandTrace from "./first-command.trace" with { type: "text" };
import fractionTxt from "./fraction.txt" with { type: "text" };
import fractionTrace from "./fraction.trace" with { type: "text" };
import oneSpaceTrace from "./one-space.trace" with { type: "text" };

/** The commands and the trace. */
export const CASES = {
  silent: [silentTxt, silentTrace],
  manyErrors: [manyErrorsTxt, manyErrorsTrace],
  stuck: [stuckTxt, stuckTrace],
  firstCommand: [firstCommandTxt, firstCommandTrace],
  fraction: [fractionTxt, fractionTrace],
  oneSpace: [stuckTxt, oneSpaceTrace],
} satisfies Record<string, [string, string]>;
