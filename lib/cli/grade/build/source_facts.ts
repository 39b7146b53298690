/** Asks the compiler what an assignment's restrictions need to know. */
import type { SourceFacts } from "../../../grading/checks/source.ts";
import { shorten } from "../../../text/quote.ts";
import { codeOf, isHeader } from "../intake/file_kinds.ts";
import { succeeded } from "../sandbox/runner.ts";
import { shellPath } from "../sandbox/shell_words.ts";
import type { Built } from "./build.ts";
import { cppCommand } from "./build_plan.ts";
import type { Project } from "./project.ts";
import { diagnosticsIn, firstError, libraryNamesIn } from "./tool_output.ts";

/** Prints each name in `std` once: all the symbols could pass the limit on output. */
const ONLY_LIBRARY_NAMES = "grep -oE 'std::(__[a-z0-9]+::)?[a-z_]+' | sort -u";

export async function gatherFacts(
  project: Project,
  built: Built,
): Promise<SourceFacts> {
  const { files, plan, runner, doubts } = project;
  const all = [...plan.sources, ...files.filter(({ path }) => isHeader(path))];
  const texts = {
    mainSource: plan.sources[0].text,
    source: all.map(({ text }) => text).join("\n"),
    code: all.map(codeOf).join("\n"),
  };

  let log = built.log;
  let compiled = built.path && shellPath(built.path);
  // A student's own flags may hide a warning, or optimise a vector away.
  if (!plan.usesOurFlags || !compiled) {
    compiled = '"$TMPDIR/all.o"';
    const command = `${cppCommand(plan.sources, files)} -r -nostdlib`;
    const run = await runner.tool(`${command} -o ${compiled}`);
    log = run.output;
    if (!succeeded(run)) {
      doubts.push("the lab's own command cannot compile it");
      return { ...texts, diagnostics: [firstError(log).line ?? ""] };
    }
  }
  const { output } = await runner.tool(
    `nm -C ${compiled} | ${ONLY_LIBRARY_NAMES}`,
  );
  runner.requireTools(output);
  const facts = { ...texts, libraryNames: libraryNamesIn(output) };
  const diagnostics = diagnosticsIn(log);
  if (runner.confinement.toolchain.isGcc) return { ...facts, diagnostics };
  if (diagnostics.length > 0) {
    const doubt = "no marks were taken for this warning, since the lab names " +
      "GCC and this g++ is clang";
    doubts.push(`${doubt}: ${shorten(diagnostics[0], 100)}`);
  }
  return { ...facts, diagnostics: [] };
}
