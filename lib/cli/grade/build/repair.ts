/** Runs a build, and runs it again with more flags if they can make it work. */
import { basename } from "node:path";
import type { Run } from "../../../grading/checks/program.ts";
import { compiledFilesIn } from "../intake/folder.ts";
import { succeeded } from "../sandbox/runner.ts";
import { shellWord } from "../sandbox/shell_words.ts";
import type { Project } from "./project.ts";
import { programsStarted, type Repair, repairsFor } from "./tool_output.ts";

/** Returns the last attempt. */
export async function buildWithRepairs(
  command: string,
  { commands, runner, notes }: Project,
): Promise<Run> {
  // A makefile may go on to start the game, which may never end.
  const hasStarted = (log: string): boolean =>
    commands.build === undefined &&
    programsStarted(log).some((name) =>
      compiledFilesIn(runner.copy).some((path) =>
        basename(path) === basename(name)
      )
    );
  const repairs: Repair[] = [];
  let setUp = "";
  while (true) {
    const run = await runner.tool(setUp + command, hasStarted);
    if (succeeded(run)) return run;
    runner.requireTools(run.output, commands.build);
    const more = repairsFor(run.output).filter((r) => !repairs.includes(r));
    if (more.length === 0) return run;

    repairs.push(...more);
    notes.push(...more.map(({ note }) => note));
    setUp = installWrappers(repairs, `${runner.folder}/bin`);
    for (const path of compiledFilesIn(runner.copy)) {
      Deno.removeSync(`${runner.copy}/${path}`);
    }
  }
}

/**
 * A makefile names its compiler itself, so the flags are added by a script of
 * the same name. Returns the command that puts the scripts first on PATH.
 */
function installWrappers(repairs: readonly Repair[], folder: string): string {
  Deno.mkdirSync(folder, { recursive: true });
  for (const program of repairs.flatMap(({ programs }) => programs)) {
    const flags = repairs.filter(({ programs }) => programs.includes(program))
      .map(({ flags }) => flags).join(" ");
    const text = `#!/bin/sh\nPATH=$REAL_PATH\nexec ${program} ${flags} "$@"\n`;
    Deno.writeTextFileSync(`${folder}/${program}`, text, { mode: 0o755 });
  }
  return `export REAL_PATH="$PATH"; PATH=${shellWord(folder)}:$PATH\n`;
}
