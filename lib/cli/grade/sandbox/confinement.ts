/** Decides what students' code may read, and which environment it gets. */
import { existsSync } from "node:fs";
import { homedir, release } from "node:os";
import { isWithin } from "../intake/folder.ts";
import type { Scratch } from "./scratch.ts";
import { shellWord } from "./shell_words.ts";
import { type Rule, SANDBOX } from "./system_sandbox.ts";
import type { Toolchain } from "./toolchain.ts";

/** The marker's variables that are passed on. Each says where a tool's parts are. */
const KEPT_VARIABLES = [
  "CPATH",
  "DEVELOPER_DIR",
  "JAVA_HOME",
  "LD_LIBRARY_PATH",
  "LIBRARY_PATH",
  "PYTHONPATH",
  "SDKROOT",
];
/** Tools then write English, which we read, and keep file names in UTF-8. */
export const LOCALE = Deno.build.os === "darwin" ? "en_US.UTF-8" : "C.UTF-8";

export interface ConfinementOptions {
  /** Who builds and runs students' code, in place of a sandbox. */
  readonly user?: string;
  readonly unconfined?: boolean;
  /** More folders that it may read. */
  readonly exposed?: readonly string[];
  /** What it must not read, even if that lies in a folder that it may read. */
  readonly secrets?: readonly string[];
}

export class Confinement {
  readonly user?: string;
  readonly isSandbox: boolean;
  readonly isNone: boolean;
  readonly toolchain: Toolchain;
  /** Whether the system's limit on processes would leave out the marker's own. */
  readonly countsOwnProcesses: boolean;
  readonly #rules: Rule[] = [];

  constructor(
    toolchain: Toolchain,
    { folder, shared }: Scratch,
    options: ConfinementOptions = {},
  ) {
    const { user, unconfined = false, exposed = [], secrets = [] } = options;
    this.user = user;
    this.isNone = unconfined;
    this.isSandbox = !unconfined && user === undefined;
    this.toolchain = toolchain;
    this.countsOwnProcesses = user !== undefined ||
      (this.isSandbox && countsBySandbox());
    if (!this.isSandbox) return;
    Deno.mkdirSync(shared, { recursive: true });
    const rules = rulesFor(
      [...SANDBOX.systemPaths(), shared, ...toolchain.paths, ...exposed],
      [homedir(), folder, ...secrets],
    );
    this.#rules = SANDBOX.simplify(rules, shared);
  }

  /** All about it that could change what a build or a program does. */
  describe(): unknown {
    const variables = KEPT_VARIABLES.map((name) => Deno.env.get(name));
    return [this.isNone, this.toolchain.compilers, variables];
  }

  /** The whole environment of a command, whose own folder for files is `tmp`. */
  environment(tmp: string): Record<string, string> {
    const kept = Object.entries(Deno.env.toObject())
      .filter(([name]) => this.isNone || KEPT_VARIABLES.includes(name));
    return {
      HOME: tmp,
      ...Object.fromEntries(kept),
      ...this.toolchain.env,
      TMPDIR: tmp,
      LC_ALL: LOCALE,
      LANGUAGE: "",
    };
  }

  /** The same shell command, but confined, with some rules of its own. */
  wrap(command: string, own: readonly Rule[]): string {
    if (!this.isSandbox) return command;
    const sandbox = SANDBOX.command([...this.#rules, ...own]);
    const words = [...sandbox, "/bin/sh", "-c", command];
    return `exec ${words.map(shellWord).join(" ")}`;
  }
}

/** Since version 5.14, Linux counts the processes of each sandbox apart. */
function countsBySandbox(): boolean {
  return Deno.build.os === "linux" &&
    release().localeCompare("5.14", "en", { numeric: true }) >= 0;
}

/** The rules from the outermost folder in, without those that change nothing. */
function rulesFor(shown: string[], hidden: string[]): Rule[] {
  const all = [
    ...hidden.filter(existsSync).map((path): Rule => (
      { path: Deno.realPathSync(path), access: "none" }
    )),
    ...shown.filter(existsSync).map((path): Rule => ({ path, access: "read" })),
  ].sort((a, b) => a.path.length - b.path.length);
  const rules: Rule[] = [];
  for (const rule of all) {
    const outer = rules.findLast(({ path }) => isWithin(path, rule.path));
    if (rule.access !== (outer?.access ?? "none")) rules.push(rule);
  }
  return rules;
}
