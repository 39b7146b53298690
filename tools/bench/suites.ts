import { PUZZLES } from "../../testdata/puzzles.ts";
import type { Bench } from "./bench.ts";
import { grade } from "./grade.ts";
import type { Job } from "./measure.ts";
import { corridorRoom, gameCommand } from "./workloads.ts";

const MILLION = 1_000_000;
const ROOT = `${import.meta.dirname}/../..`;
const DENO = [Deno.execPath(), "run", "-R"];
const GAME = [...DENO, `${ROOT}/bin/game.ts`, "--seed", "1"];
const LAB = [...DENO, `${ROOT}/bin/lab2a.ts`];

function game(bench: Bench): void {
  const { gamePeer } = bench.options;
  const script = (name: string, count: number): string =>
    bench.file(name, count + 1, (random, i) => i ? gameCommand(random) : "A");
  const input = script("million", MILLION);
  const ours = { command: GAME, input };
  const copies = [`${bench.folder}/copy.out`, `${bench.folder}/copy.err`];
  bench.stopwatch.once(ours);
  Deno.renameSync(bench.stopwatch.stdout, copies[0]);
  Deno.renameSync(bench.stopwatch.stderr, copies[1]);
  bench.table("1,000,000 game commands", {
    "game": ours,
    "cat of its output": { command: ["cat", ...copies] },
    "ten times the commands": {
      command: GAME,
      input: script("ten-million", 10 * MILLION),
    },
    "peer": gamePeer ? { command: [gamePeer], input } : undefined,
  });
}

function labTable(
  bench: Bench,
  title: string,
  rooms: string,
  input: string,
): void {
  const { labPeer } = bench.options;
  bench.table(title, {
    "lab2a": { command: [...LAB, rooms], input },
    "peer": labPeer ? { command: [labPeer, rooms], input } : undefined,
  });
}

function walk(bench: Bench): void {
  const input = bench.file(
    "walk",
    MILLION + 1,
    (random, i) => i < MILLION ? random.pick([..."neswl"]) : "q",
  );
  labTable(bench, "1,000,000 lab2a commands", `${ROOT}/rooms.txt`, input);
}

function load(bench: Bench): void {
  const rooms = bench.file(
    "rooms",
    MILLION,
    (random, room) => corridorRoom(random, room, MILLION),
  );
  const size = (Deno.statSync(rooms).size / 1e6).toFixed(0);
  const quit = bench.file("quit", 1, () => "q");
  labTable(bench, `Loading 1,000,000 rooms (${size} MB)`, rooms, quit);
}

function start(bench: Bench): void {
  bench.table("Start, then quit", {
    "an empty script": {
      command: [...DENO, bench.file("empty.ts", 0, String)],
    },
    "game": { command: [...GAME, "--subtract", "A"] },
    "lab2a": { command: [...LAB, `${ROOT}/rooms.txt`] },
  }, bench.options.runs * 10);
}

function solver(bench: Bench): void {
  const script = `${ROOT}/tools/bench/solve_all.ts`;
  const [{ seconds }] = bench.table(`Solving ${PUZZLES.length} positions`, {
    "solve": { command: [...DENO, script] },
  });
  const plain = PUZZLES.reduce((sum, { positions }) => sum + positions, 0);
  const rate = (plain / seconds / MILLION).toFixed(0);
  bench.say(
    `  A plain search visits ${plain} positions: to keep up, ${rate} million a second.`,
  );
}

function referee(bench: Bench): void {
  const program = [...DENO, `${ROOT}/bin/referee.ts`];
  const judging = (count: number): Job => {
    const input = bench.file(`commands-${count}`, count, gameCommand);
    const trace = `${bench.folder}/trace-${count}`;
    bench.stopwatch.once({ command: [...GAME, "--subtract", "B"], input });
    Deno.renameSync(bench.stopwatch.stderr, trace);
    return { command: [...program, input, trace] };
  };
  bench.table("Judging a trace", {
    "250,000 lines": judging(MILLION / 4),
    "1,000,000 lines": judging(MILLION),
    "4,000,000 lines": judging(4 * MILLION),
  });
}

function check(bench: Bench): void {
  const checking = (count: number): Job => {
    const world = bench.file(
      `corridor-${count}`,
      count,
      (random, room) => corridorRoom(random, room, count),
    );
    return { command: [...DENO, `${ROOT}/bin/world.ts`, "check", world] };
  };
  bench.table("Checking a corridor", {
    "250,000 rooms": checking(MILLION / 4),
    "1,000,000 rooms": checking(MILLION),
  });
}

/** The benchmarks, by name. */
export const SUITES: Record<string, (bench: Bench) => void> = {
  game,
  walk,
  load,
  start,
  solver,
  referee,
  check,
  grade,
};
