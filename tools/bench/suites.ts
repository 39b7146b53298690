/** What the benchmark times. */
import { generateCommands } from "../../mod.ts";
import { PUZZLES } from "../../testdata/puzzles.ts";
import { type Bench, DENO, ROOT } from "./bench.ts";
import { grade, tests } from "./grade.ts";
import type { Job } from "./measure.ts";
import { prover } from "./prover.ts";
import { review } from "./review.ts";
import { verdicts } from "./verdicts.ts";
import { corridorRoom, gameCommand } from "./workloads.ts";

const MILLION = 1_000_000;
/** The commands in a long script. */
const LONG = 300_000;

function gameTable(bench: Bench, title: string, input: string): void {
  const { gamePeer } = bench.options;
  const ours = bench.beside("game", "bin/game.ts", ["--seed", "1"], input);
  const copies = [`${bench.folder}/copy.out`, `${bench.folder}/copy.err`];
  bench.stopwatch.once(ours.game!);
  Deno.renameSync(bench.stopwatch.stdout, copies[0]);
  Deno.renameSync(bench.stopwatch.stderr, copies[1]);
  bench.table(title, {
    "cat of its output": { command: ["cat", ...copies] },
    ...ours,
    "peer": gamePeer ? { command: [gamePeer], input, isSlow: true } : undefined,
  });
}

function gameScript(bench: Bench, count: number): string {
  return bench.file(
    `game-${count}`,
    count + 1,
    (random, i) => i ? gameCommand(random) : "A",
  );
}

function game(bench: Bench): void {
  const commands = [...generateCommands(LONG, bench.options.seed)];
  const generated = bench.file(
    "generated",
    LONG + 1,
    (_, i) => i ? commands[i - 1] : "A",
  );
  gameTable(bench, "1,000 commands", gameScript(bench, 1000));
  gameTable(bench, "300,000 commands from referee --generate", generated);
}

function labTable(
  bench: Bench,
  title: string,
  rooms: string,
  input: string,
): void {
  const { labPeer } = bench.options;
  bench.table(title, {
    ...bench.beside("lab2a", "bin/lab2a.ts", [rooms], input),
    "peer": labPeer ? { command: [labPeer, rooms], input } : undefined,
  });
}

function walk(bench: Bench): void {
  for (const count of [1000, MILLION]) {
    const input = bench.file(
      `walk-${count}`,
      count + 1,
      (random, i) => i < count ? random.pick([..."neswl"]) : "q",
    );
    labTable(
      bench,
      `${count} commands in 25 rooms`,
      `${ROOT}/rooms.txt`,
      input,
    );
  }
}

function corridor(bench: Bench, count: number): string {
  return bench.file(
    `corridor-${count}`,
    count,
    (random, room) => corridorRoom(random, room, count),
  );
}

function load(bench: Bench): void {
  const quit = bench.file("quit", 1, () => "q");
  for (const count of [20_000, MILLION / 4, MILLION]) {
    const rooms = corridor(bench, count);
    const size = (Deno.statSync(rooms).size / 1e6).toFixed(0);
    labTable(bench, `Loading ${count} rooms (${size} MB)`, rooms, quit);
  }
}

function start(bench: Bench): void {
  bench.table("Start, then quit", {
    "an empty script": {
      command: [...DENO, bench.file("empty.ts", 0, String)],
    },
    ...bench.beside("game", "bin/game.ts", ["--subtract", "A"]),
    ...bench.beside("lab2a", "bin/lab2a.ts", [`${ROOT}/rooms.txt`]),
  }, bench.options.runs * 5);
}

function solver(bench: Bench): void {
  const plain = PUZZLES.reduce((sum, { positions }) => sum + positions, 0);
  bench.table(
    `Solving ${PUZZLES.length} positions, for which a plain search visits ${plain}`,
    bench.beside("solve", "tools/bench/solve_all.ts", []),
  );
  const generating = (seed: number): [string, Job] => [`seed ${seed}`, {
    command: [
      ...DENO,
      `${ROOT}/bin/game.ts`,
      "--puzzle",
      "--generate",
      "10",
      "--seed",
      `${seed}`,
    ],
  }];
  bench.table(
    "Generating a puzzle of par 10",
    Object.fromEntries([1, 2, 3].map(generating)),
  );
}

function referee(bench: Bench): void {
  for (const count of [MILLION / 4, MILLION]) {
    const input = bench.file(`commands-${count}`, count, gameCommand);
    const trace = `${bench.folder}/trace-${count}`;
    const command = [
      ...DENO,
      `${ROOT}/bin/game.ts`,
      "--seed",
      "1",
      "--subtract",
      "B",
    ];
    bench.stopwatch.once({ command, input });
    Deno.renameSync(bench.stopwatch.stderr, trace);
    bench.table(
      `Judging a trace of ${count} lines`,
      bench.beside("referee", "bin/referee.ts", [input, trace]),
    );
  }
}

function check(bench: Bench): void {
  for (const count of [25_000, 100_000]) {
    const world = corridor(bench, count);
    const proved = `${world}-with-goal`;
    Deno.writeTextFileSync(
      proved,
      Deno.readTextFileSync(world).replace(/~\n$/, "goal\n~\n"),
    );
    bench.table(`Checking a corridor of ${count} rooms`, {
      ...bench.beside("check", "bin/world.ts", ["check", world]),
      "with a goal, and its proof": {
        command: [...DENO, `${ROOT}/bin/world.ts`, "check", proved],
      },
    });
  }
}

/** The benchmarks, by name. */
export const SUITES: Record<string, (bench: Bench) => void | Promise<void>> = {
  game,
  walk,
  load,
  start,
  solver,
  referee,
  check,
  prover,
  verdicts,
  grade,
  tests,
  review,
};
