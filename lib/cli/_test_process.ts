import { assertEquals, assertMatch } from "@std/assert";

/** The project's folder, in which programs are started. */
export const ROOT = new URL("../../", import.meta.url);

const allowed = (["run", "read", "write"] as const)
  .every((name) => Deno.permissions.querySync({ name }).state === "granted");

/** A test of real processes, with a scratch folder. It needs `deno test -A`. */
export function processTest(
  name: string,
  test: (folder: string) => Promise<void> | void,
): void {
  Deno.test(name, { ignore: !allowed }, async () => {
    const folder = await Deno.makeTempDir();
    try {
      await test(folder);
    } finally {
      await Deno.remove(folder, { recursive: true });
    }
  });
}

/** How a command line ended. */
export interface Result {
  code: number;
  stdout: string;
  stderr: string;
}

/** Runs a shell command line, in which `deno` is the one running the tests. */
export async function sh(line: string): Promise<Result> {
  const { code, stdout, stderr } = await new Deno.Command("sh", {
    args: ["-c", `deno() { "$DENO" "$@"; }; ${line}`],
    cwd: ROOT,
    env: { DENO: Deno.execPath() },
    stdin: "null",
  }).output();
  const decoder = new TextDecoder();
  return {
    code,
    stdout: decoder.decode(stdout),
    stderr: decoder.decode(stderr),
  };
}

/** Asserts that a command line ends with `code` and one line on stderr. */
export async function assertFails(
  line: string,
  code: number,
  message: RegExp,
): Promise<void> {
  const result = await sh(line);
  assertMatch(result.stderr, /^.+\n$/);
  assertMatch(result.stderr, message);
  assertEquals(result.code, code, line);
}
