import { assert } from "@std/assert";
import { processTest, ROOT } from "./_test_process.ts";

/** A shell in a real terminal: a tmux pane on a socket of its own. */
export class Pane {
  constructor(readonly folder: string) {}

  async tmux(...args: string[]): Promise<string> {
    const { stdout } = await new Deno.Command("tmux", {
      args: ["-u", "-f", "/dev/null", "-S", `${this.folder}/tmux`, ...args],
      env: { DENO: Deno.execPath(), PS1: "$ " },
    }).output();
    return new TextDecoder().decode(stdout);
  }

  /** Each is text, or tmux's name for a key. */
  async press(...keys: string[]): Promise<void> {
    await this.tmux("send-keys", "--", ...keys);
  }

  /** The screen and all that has scrolled off it, once it matches. */
  async shows(pattern: RegExp, ...flags: string[]): Promise<string> {
    let screen = "";
    for (let tries = 0; tries < 600; tries++) {
      screen = (await this.tmux("capture-pane", "-p", "-S", "-", ...flags))
        .trimEnd();
      if (pattern.test(screen)) break;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    assert(pattern.test(screen), `Expected ${pattern} in:\n${screen}`);
    return screen;
  }

  /** Starts a program. When it ends, the shell says whether the terminal is as it was. */
  async start(args: string, environment = ""): Promise<void> {
    const script = `${this.folder}/start`;
    Deno.writeTextFileSync(
      script,
      `trap : INT; unset NO_COLOR; before=$(stty -g); printf '\\033[H\\033[2J\\033[3J'
      ${environment} sh -c 'echo $$ > ${this.folder}/pid; exec "$DENO" run ${args}'
      code=$?; [ "$before" = "$(stty -g)" ] && echo "restored, exit $code"`,
    );
    await this.press(`sh ${script}`, "Enter");
  }
}

function hasTmux(): boolean {
  if (Deno.permissions.querySync({ name: "run" }).state !== "granted") {
    return false;
  }
  return new Deno.Command("sh", { args: ["-c", "command -v tmux"] })
    .outputSync().success;
}

/** A test in a terminal of this width. It needs `deno test -A`, and tmux. */
export function terminalTest(
  name: string,
  width: number,
  test: (pane: Pane) => Promise<void>,
): void {
  if (!hasTmux()) {
    return Deno.test.ignore(`${name} (needs -A and tmux)`, () => {});
  }
  processTest(name, async (folder) => {
    const pane = new Pane(folder);
    const root = decodeURIComponent(ROOT.pathname);
    await pane.tmux(
      "new-session",
      "-d",
      "-x",
      `${width}`,
      "-y",
      "40",
      "-c",
      root,
      "sh",
    );
    try {
      await test(pane);
    } finally {
      await pane.tmux("kill-server");
    }
  });
}
