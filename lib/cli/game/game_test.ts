import {
  assert,
  assertEquals,
  assertRejects,
  assertStringIncludes,
} from "@std/assert";
import { playGame } from "../../../bin/game.ts";
import { RUNS } from "../../../testdata/game/runs.ts";
import { Game } from "../../game/game.ts";
import { Random } from "../../game/random.ts";
import { cut } from "../../text/_test_helpers.ts";
import { runShell } from "../_test_shell.ts";
import { longTest, rounds } from "../../text/_test_rounds.ts";
import { encode } from "../../text/utf8.ts";

async function play(...lines: string[]) {
  const { stdout, stderr } = await runShell(
    lines.join("\n"),
    (terminal) => playGame(terminal, { seed: 1, subtract: "A" }),
  );
  return { stdout, trace: stderr.split("\n").slice(1, -1) };
}

/** A different name for each number. */
const nameOf = (n: number) => `${n}`.replace(/\d/g, (d) => "abcdefghij"[+d]);

for (const { name, seed, stdin, stdout, stderr } of RUNS) {
  Deno.test(`the recorded run "${name}", as typed and as Windows saves it`, async () => {
    const windows = "\uFEFF" + stdin.slice(0, -1).replaceAll("\n", "\r\n");
    for (const chunks of [[encode(stdin)], cut(encode(windows), 1)]) {
      const run = await runShell(() => chunks, (t) => playGame(t, { seed }));
      assertEquals(run.stdout, stdout);
      assertEquals(run.stderr, stderr);
    }
  });
}

Deno.test("the menu takes blanks round its letter, and needs an answer", async () => {
  const answered = await runShell(" b\t\n", (t) => playGame(t, {}));
  assertStringIncludes(answered.stdout, "The start state is:");
  await assertRejects(
    () => runShell("ADD LEFT.\n", (t) => playGame(t, {})),
    Error,
    "ended at the A/B menu",
  );
});

Deno.test("each answer and prompt is delivered while the shell waits", async () => {
  const seen: string[][] = [];
  await runShell(async function* (written) {
    for (const line of ["A\n", "VALUE IN 3,4.\n", ""]) {
      await new Promise((resolve) => setTimeout(() => setTimeout(resolve, 2)));
      seen.push([written.stdout.slice(-6), written.stderr.slice(-3)]);
      yield encode(line);
    }
  }, (t) => playGame(t, { seed: 1 }));
  assertEquals(seen, [["(A/B):", ""], ["----> ", "0 \n"], ["----> ", "\n4\n"]]);
});

Deno.test("only a person at a terminal is told how to leave", async () => {
  for (
    const [isTyped, isShown] of [[true, true], [true, false], [false, true]]
  ) {
    const { stdout, stderr } = await runShell(
      "help\nquit\nexit\nq\nADD\n",
      (t) => playGame(t, { seed: 1, subtract: "A" }),
      { isTyped, isShown },
    );
    const advice = stdout.match(/Syntax error\.\n2048> .* to leave\.\n----> /g);
    assertEquals(advice?.length, isTyped && isShown ? 4 : undefined);
    assert(stderr.endsWith(" \n" + "-1\n".repeat(5)));
  }
});

Deno.test("when watched, the trace comes between the answer and the prompt", async () => {
  const { both } = await runShell(
    "A\nVALUE IN 3,4.\nx\n",
    (t) => playGame(t, { seed: 1 }),
    { isShown: true },
  );
  assertStringIncludes(
    both,
    "+\n0 0 0 0 0 0 0 0 0 0 0 4 0 0 0 0 \n2048> Please type a command.\n" +
      "----> The value at position 3,4 is: 4\n4\n2048> Please type a command.\n" +
      "----> 2048> Syntax error.\n-1\n----> ",
  );
});

Deno.test("numbers are exact up to the tile limit, and an error past it", async () => {
  const { stdout, trace } = await play(
    "ASSIGN 65536 TO 1,1.",
    "ASSIGN 65536 TO 1,2.",
    "MULTIPLY LEFT.",
    "VALUE IN 1,1.",
    "ASSIGN VALUE IN 1,1 TO 1,2.",
    "MULTIPLY LEFT.",
    "VALUE IN 1,2.",
    "ASSIGN 9007199254740991 TO 1,1.",
    "ASSIGN 9007199254740992 TO 1,1.",
    "VALUE IN 1,1.",
  );
  assertEquals(
    [3, 5, 6, 8, 9].map((i) => trace[i]),
    ["4294967296", "-1", "4294967296", "-1", "9007199254740991"],
  );
  assertStringIncludes(stdout, "\n| 9007199254740991 | 4294967296 | ");
  assertStringIncludes(stdout, "cannot hold more than 9007199254740991.\n");
});

Deno.test("a cell off the board is an error wherever it stands", async () => {
  const run = await play(
    "ASSIGN VALUE IN 5,1 TO 1,1.",
    "VALUE IN 4294967297,1.",
  );
  assertEquals(run.trace, ["-1", "-1"]);
  assertEquals(run.stdout.split("There is no tile like that.").length, 3);
});

longTest(
  "the board holds 4,096 names, and a freed one makes room",
  async () => {
    const names = Array.from({ length: 4097 }, (_, n) => nameOf(n));
    const { stdout, trace } = await play(
      "ASSIGN 2 TO 1,1.",
      ...names.map((name, n) => `VAR ${name} IS ${n ? "3,4" : "1,1"}.`),
      "ASSIGN 0 TO 1,1.",
      "VAR last IS 3,4.",
    );
    assertEquals(trace.flatMap((line, i) => line === "-1" ? [i] : []), [4097]);
    assert(trace[4096].endsWith(` 1,1a 3,4${names.slice(1, 4096)} `));
    assertStringIncludes(stdout, "The board cannot hold more than 4096 names.");
  },
);

Deno.test("a line may be 64 KiB; a longer one is one error", async () => {
  const naming = (size: number, letter: string) =>
    `VAR ${letter.repeat(size - 12)} IS 3,4.`;
  const { stdout, trace } = await play(
    naming(65535, "a"),
    naming(65536, "b"),
    naming(65537, "c"),
    "VALUE IN 3,4.",
  );
  assert(trace[1].endsWith(`3,4${"a".repeat(65523)},${"b".repeat(65524)} `));
  assertEquals(trace.slice(2), ["-1", "4"]);
  assertStringIncludes(stdout, "A line cannot be longer than 64 KiB.");
});

Deno.test("any bytes give exactly one trace line for each line", async () => {
  const random = new Random(11);
  const words = "ADD LEFT.|VAR |x| IS |1,1|.|ASSIGN 2 TO |\n|\n|\r".split("|");
  for (let round = 0; round < rounds(30, 200); round++) {
    const bytes = Uint8Array.from(
      Array.from(
        { length: 60 },
        () =>
          random.below(4) ? [...encode(random.pick(words))] : random.below(256),
      ).flat(),
    );
    const lines = bytes.filter((b) => b === 10).length + +(bytes.at(-1) !== 10);
    const { stderr } = await runShell(
      () => cut(bytes, 1 + random.below(50)),
      (t) => playGame(t, { seed: round, subtract: "B" }),
    );
    assertEquals(stderr.split("\n").length - 2, lines);
  }
});

Deno.test("a last line may end with a CR, and the library takes a line's ending", async () => {
  const play = (input: string) =>
    runShell(input, (t) => playGame(t, { seed: 1, subtract: "A" }));
  assertEquals(await play("ADD LEFT.\r"), await play("ADD LEFT.\n"));
  for (const ending of ["\n", "\r\n"]) {
    assertEquals(new Game().run(`ADD LEFT.${ending}`).kind, "moved");
  }
  assertEquals(new Game().run("ADD LEFT.\nADD UP.").kind, "error");
});

Deno.test("only a person is told that keywords are in capitals", async () => {
  const advice = async (isTyped: boolean) => {
    const { stdout } = await runShell(
      "VAR x is 1,1.\nadd left.\nVAR left IS 9,9.\nleft.\n",
      (t) => playGame(t, { subtract: "A" }),
      { isTyped, isShown: true },
    );
    return stdout.match(/(?<=capitals, as in )\w+/g);
  };
  assertEquals([await advice(true), await advice(false)], [
    ["IS", "ADD"],
    null,
  ]);
});
