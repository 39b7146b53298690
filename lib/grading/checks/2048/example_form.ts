/** The assignment's example names a tile without VAR. Some programs follow it. */
import type { Finding } from "../check.ts";
import type { Program } from "../program.ts";
import { readTrace } from "./answers.ts";
import { LAST_MARK, MARKERS } from "./lines.ts";

const FORM = "1,2 IS apple.";

export async function takesExampleForm(program: Program): Promise<boolean> {
  const { output } = await program({
    lines: ["ASSIGN 13 TO 1,2.", FORM, ...MARKERS],
    watch: "stderr",
    isEnough: (output) => LAST_MARK.test(output),
  });
  return readTrace(output, []).answers.some(({ state }) =>
    state?.names.flat().includes("apple")
  );
}

/** The cause says it, since that is what an instructor sees. */
export function withExampleForm(finding: Finding): Finding {
  return {
    ...finding,
    cause: `${finding.cause}, but the sheet's example form "${FORM}" works`,
    detail: "The assignment's list of operations has VAR, and its example " +
      "has the other form. If that is allowed, names must be marked by hand.",
  };
}
