/** The MUD's checks ignore wording, and one bug fails only its own checks. */
import { assertEquals, assertMatch } from "@std/assert";
import { loadRooms } from "../../../../mod.ts";
import { type Compass, wayName } from "../../../rooms/compass.ts";
import { streamOf } from "../../../text/_test_helpers.ts";
import { sample } from "../../../text/_test_rounds.ts";
import type { Ending, Program } from "../../checks/program.ts";
import { causesOf } from "../../gradebook/marks.ts";
import { feedback } from "../../reports/feedback.ts";
import { assertCosts, idsOf, marksOf } from "../_test_marks.ts";
import { type MapRoom, MAPS, tour } from "./maps.ts";
import { checkOfWalk } from "./walk.ts";

const name = (way: Compass) => wayName(way).toUpperCase();
const waysOf = (room: MapRoom) =>
  [..."nesw"].filter((w) => room.exits.has(w as Compass));

/** The lab's own example. A test replaces some of it. */
const EXAMPLE = {
  opening: (_rooms: readonly MapRoom[]) => "",
  start: 0,
  /** A % stands for the number of the command, and a $ for the last one. */
  prompt: "> ",
  title: (room: MapRoom) => room.title + "\n",
  description: (room: MapRoom) => room.description.join("\n") + "\n\n",
  exits: (room: MapRoom) => ["Exits:", ...waysOf(room)].join(" ") + "\n",
  target: (room: MapRoom, way: Compass): number | Ending | undefined =>
    room.exits.get(way),
  moved: (way: Compass) => `You moved ${name(way)}.\n`,
  refused: (way: Compass) => `You can't go ${name(way)}!\n`,
  looksAfterMoving: false,
  hasLook: true,
  wallsReset: false,
  farewell: "",
  /** What q does; undefined if nothing. */
  quit: { kind: "exit", code: 0 } as Ending | undefined,
};
type Student = Partial<typeof EXAMPLE>;

/** An instructor's file: its text names directions, and two rooms share a title. */
const CASTLE = `North Gate ~ A road runs south, and it's not safe.
See the sign (-> east). ~ n 1 ~
Hall ~ Twisty. ~ e 2 s 0 ~
Hall ~ Twisty.
Very. ~ w 1 n 3 ~
Great Hall (old) ~ ~ s 2 n 3 ~`;
const { file: castle } = await checkOfWalk([], { name: "", text: CASTLE });

function student(changes: Student): Program {
  const mud = { ...EXAMPLE, ...changes };
  return ({ lines, file, watch }) => {
    const { rooms } = [...Object.values(MAPS), castle]
      .find(({ text }) => text === file)!;
    let room = rooms.at(mud.start) ?? rooms[0];
    const look = () =>
      mud.title(room) + mud.description(room) + mud.exits(room);
    let output = mud.opening(rooms) + (mud.looksAfterMoving ? look() : "") +
      mud.prompt;
    const end = (ending: Ending) =>
      Promise.resolve({
        output: watch === "stderr" ? "" : output,
        aside: "",
        ending,
      });
    for (const [at, line] of lines.entries()) {
      if (line === "q" && mud.quit) {
        output += mud.farewell;
        return end(mud.quit);
      }
      if (line === "l") output += mud.hasLook ? look() : "What?\n";
      else if (line !== "q" && line !== "") {
        const to = mud.target(room, line as Compass);
        if (typeof to === "object") return end(to);
        room = rooms[to ?? -1] ?? room;
        output += (to === undefined ? mud.refused : mud.moved)(line as Compass);
        if (mud.looksAfterMoving && to !== undefined) output += look();
        if (to === undefined && mud.wallsReset) [room] = rooms;
      }
      output += mud.prompt.replace("%", `${at}`).replace("$", line);
    }
    return end({ kind: "flood", mebibytes: 1 });
  };
}

const marks = (who: Student, rubric?: object) =>
  marksOf("mud", student(who), rubric);

Deno.test("the maps are rooms files, and a tour tries every exit and wall", async () => {
  for (const { text, rooms } of Object.values(MAPS)) {
    assertEquals((await loadRooms(streamOf(text))).length, rooms.length);
  }
  const tried = new Set<string>();
  for (const kind of ["exit", "wall"] as const) {
    let here = 0;
    for (const way of tour(MAPS.maze, kind).filter((line) => line !== "l")) {
      tried.add(here + way);
      here = MAPS.maze.rooms[here].exits.get(way as Compass) ?? here;
    }
  }
  assertEquals(tried.size, 4 * MAPS.maze.rooms.length);
});

Deno.test("wording and spacing cost nothing", async () => {
  const listed = (label: string, glue: string, word = (w: string) => w) => ({
    exits: (room: MapRoom) =>
      `${label}${waysOf(room).reverse().map(word).join(glue) || "N/A"}\n`,
  });
  const students: Student[] = [
    {},
    listed("Exit(s): ", ", "),
    listed("Exits: ", ""),
    listed("There's a way -> ", " or ", (way) => wayName(way as Compass)),
    { moved: () => "", refused: () => "Invalid", farewell: "You quit.\n" },
    { opening: () => ">>> Welcome <<<\n", farewell: "Zzz\n", prompt: "mud>> " },
    { prompt: "Go n, e, s or w.\nOr l, q > " },
    { looksAfterMoving: true, moved: () => "" },
    { looksAfterMoving: true, prompt: "Commands: n e s w l q\n> " },
    { looksAfterMoving: true, prompt: "n: up\ne: on\ns: down\nw: back\n> " },
    { prompt: "You typed $\n[%]> ", moved: () => "", refused: () => "Ouch" },
    { exits: (room) => EXAMPLE.exits(room) + "Type a letter, e.g. n.\n" },
    {
      looksAfterMoving: true,
      refused: (way) => `You can't go ${way}.\n`,
      exits: (room) =>
        [..."nesw"].map((way) =>
          `You can${room.exits.has(way as Compass) ? "" : "'t"} go ${way}.\n`
        ).join(""),
    },
    {
      exits: (room) =>
        room.exits.size
          ? EXAMPLE.exits(room)
          : "You can't go north, south, east or west.\n",
    },
    { title: (room) => `\x1b[1m${room.title.toUpperCase()}\x1b[0m\r\n` },
    { quit: { kind: "exit", code: 1 } },
  ];
  for (const [i, who] of sample([...students.entries()], 2)) {
    assertEquals(idsOf(await marks(who), "failed"), [], `student ${i}`);
  }
});

const CRASH = { kind: "crash", signal: "SIGSEGV" } as const;
const BUGS: Record<string, [Student, RegExp]> = {
  "no prompt": [{ prompt: "" }, /prompt/],
  "another prompt": [
    { prompt: "Command (n/e/s/w)? ", farewell: "You quit." },
    /prompt/,
  ],
  "every room at the start": [
    { opening: (rooms) => rooms.map(({ title }) => title).join("\n") },
    /start/,
  ],
  "no title": [{ title: () => "" }, /look.title/],
  "no description": [{ description: () => "" }, /description/],
  "one line of a description": [
    { description: (r) => r.description[0] + "\n" },
    /long/,
  ],
  "all four exits": [{ exits: () => "Exits: n e s w\n" }, /look.exits/],
  "never lists west": [
    { exits: (r) => EXAMPLE.exits(r).replace("w", "") },
    /look.exits/,
  ],
  "south goes north": [
    {
      target: (r, way) =>
        r.exits.get(way) === undefined || way !== "s"
          ? r.exits.get(way)
          : r.exits.get("n") ?? 0,
    },
    /moves.south/,
  ],
  "south reads west's exit": [
    { target: (r, way) => r.exits.get(way === "s" ? "w" : way) },
    /(moves|walls).south/,
  ],
  "two digits": [{
    target: (r, way) =>
      r.exits.has(way) ? +`${r.exits.get(way)}`.slice(0, 2) : undefined,
  }, /hundreds/],
  "one digit": [{
    target: (r, way) =>
      r.exits.has(way) ? +`${r.exits.get(way)}`[0] : undefined,
  }, /two-digits/],
  "no exit to room 0": [{
    target: (r, way) => r.exits.get(way) || undefined,
    exits: (r) => `Exits: ${waysOf(r).filter((way) => r.exits.get(way))}\n`,
  }, /look.exits|moves.walk|titles/],
  "lines run together": [
    { description: (r) => r.description.join("") + "\n" },
    /long/,
  ],
  "no l, and a look on arrival": [
    { hasLook: false, looksAfterMoving: true },
    /look.(room|title|description|exits)/,
  ],
  "a wall says only that it moved": [
    { refused: () => "You moved.\n", moved: () => "" },
    /walls.(north|east|south|west)/,
  ],
  "a silent wall": [{ refused: () => "" }, /walls.(north|east|south|west)/],
  "a wall says it moved": [
    { refused: EXAMPLE.moved },
    /walls.(north|east|south|west)/,
  ],
  "a silent wall, with an echo and a count": [
    { refused: () => "", prompt: "You typed $\n[%]> " },
    /walls.(north|east|south|west)/,
  ],
  "a wall says it moved, and a move looks": [
    { refused: EXAMPLE.moved, looksAfterMoving: true },
    /walls.(north|east|south|west)/,
  ],
  "a wall leads to room 0": [{ wallsReset: true }, /walls.walk/],
  "a start in room 1": [{ start: 1 }, /look.room/],
  "a start in the last room": [{ start: -1 }, /look.room/],
  "all four exits, and a menu": [{
    exits: () => "Exits:\nn\ne\ns\nw\n",
    looksAfterMoving: true,
    prompt: "Commands: n e s w l q\n> ",
  }, /look.exits/],
  "a wall crashes": [{
    target: (r, way) => r.exits.get(way) ?? (way === "w" ? CRASH : undefined),
  }, /walls.west/],
  "every wall crashes": [
    { target: (r, way) => r.exits.get(way) ?? CRASH },
    /walls/,
  ],
  "a tilde after the description": [
    { description: (r) => `${r.description.join("\n")}\n~\n` },
    /look.description/,
  ],
  "east is called west": [
    { moved: (way) => EXAMPLE.moved(way === "e" ? "w" : way) },
    /moves.east/,
  ],
  "q does nothing": [{ quit: undefined }, /quit/],
  "q crashes": [{ quit: CRASH }, /quit/],
};

for (const [bug, [who, failed]] of sample(Object.entries(BUGS), 4)) {
  Deno.test(`a MUD with "${bug}" loses its own checks`, async () => {
    assertCosts(await marks(who), failed);
  });
}

Deno.test("a wrong start skips nothing, and an empty look leaves the prompt and q", async () => {
  assertEquals(idsOf(await marks({ start: 1 }), "skipped"), []);
  const blind = await marks({ title: () => "", description: () => "" });
  assertEquals(idsOf(blind, "passed"), ["look/prompt", "quit/at-once"]);
});

Deno.test("a MUD's crash names its command, and a walk is shrunk", async () => {
  const [crash] = causesOf(await marks(BUGS["a wall crashes"][0]));
  assertMatch(crash.finding.cause, /SIGSEGV.* on "w"/);
  const [digits] = causesOf(await marks(BUGS["two digits"][0]));
  assertEquals(digits.finding.lines.join(""), "eeeel");
});

Deno.test("a rubric can ask for the lab's wording and order", async () => {
  const rubric = { rules: { exactWording: true, exitOrder: "nesw" } };
  const failed = async (who: Student) =>
    idsOf(await marks(who, rubric), "failed");
  assertEquals(await failed({}), []);
  assertEquals(await failed({ refused: () => "No.\n" }), ["walls/wording"]);
  assertEquals(
    await failed({ description: (r) => r.description.join("\n") + "\n" }),
    ["look/wording"],
  );
  assertEquals(
    idsOf(await marks({}, { rules: { exitOrder: "nsew" } }), "failed"),
    ["look/exit-order"],
  );
});

Deno.test("an instructor's walk is judged in their own rooms file", async () => {
  const tests = {
    "castle/stdin.txt": "l\nw n l\ne\nl\nn\nl\nn\nss\nw s\nq\n",
    "castle/fin.txt": CASTLE,
    "maze.in": "n e",
  };
  const marksWith = (who: Student) => marksOf("mud", student(who), {}, tests);
  for (const who of [{}, { looksAfterMoving: true }, { prompt: "mud>> " }]) {
    assertEquals(
      idsOf(await marksWith(who), "failed"),
      [],
      JSON.stringify(who),
    );
  }
  const marks = await marksWith({
    target: (r, way) =>
      r.title === "Hall" && way === "n" ? 0 : r.exits.get(way),
  });
  assertEquals(idsOf(marks, "failed"), ["castle"]);
  assertEquals(causesOf(marks)[0].finding.lines.join(""), "nnl");
});

Deno.test("a hidden check of ours shows nothing, even what it finds for another", async () => {
  const text = feedback(
    await marks(BUGS["never lists west"][0], { hidden: ["moves"] }),
  );
  assertMatch(text, /hidden:\n +look\/exits \(costs/);
  assertEquals(text.includes("Room #"), false);
});
