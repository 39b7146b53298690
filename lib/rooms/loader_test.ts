import { assert, assertEquals, assertRejects } from "@std/assert";
import { loadRooms, RoomsError } from "../../mod.ts";
import { Random } from "../game/random.ts";
import { cut, streamOf } from "../text/_test_helpers.ts";
import { longTest, rounds } from "../text/_test_rounds.ts";
import { encode, NOT_UTF8 } from "../text/utf8.ts";
import shipped from "../../rooms.txt" with { type: "text" };

const MOST = 2_000_000;
const load = (text: string) => loadRooms(streamOf(text));

/** The rooms, or the error as `LINE: cause`. Anything else is thrown. */
async function outcome(chunks: Uint8Array[]) {
  try {
    return await loadRooms(ReadableStream.from(chunks));
  } catch (error) {
    if (!(error instanceof RoomsError)) throw error;
    return `${error.line}: ${error.message}`;
  }
}

function everyCut(bytes: Uint8Array) {
  const pairs = [...bytes.keys()].map((at) => [
    bytes.subarray(0, at),
    bytes.subarray(at),
  ]);
  return [cut(bytes, 1), ...pairs];
}

Deno.test("the rooms are the same wherever the bytes are cut", async () => {
  const file =
    "\uFEFFCafé 😀~\r\n\r\n  A '~' sign, \r\n\r\n~5 feet ~~~~ \uFFFD" +
    "\r~  \r\nWEST\r\n01 n 0\r\n~\r\nYard ~ ~ ~";
  for (const chunks of everyCut(encode(file))) {
    assertEquals(await outcome(chunks), [
      {
        title: "Café 😀",
        description: "A '~' sign, \n\n~5 feet ~~~~ \uFFFD",
        exits: { n: 0, w: 1 },
      },
      { title: "Yard", description: "", exits: {} },
    ]);
  }
});

const ENDS = "the file ends inside room";
const ERRORS = [
  ["", "1: the file has no rooms"],
  [" \n\n", "1: the file has no rooms"],
  ["A", `1: ${ENDS} 0: expected a ~ after its title`],
  ["A\n~\n\nB\n", `4: ${ENDS} 0: expected a ~ after its description`],
  ["A~ B~ ~\nC~\nD~\n\n", `3: ${ENDS} 1: expected a ~ after its exits`],
  ["A~ B~\nn 0\r\nup 0~", '3: expected a direction (n, e, s or w), found "up"'],
  [
    "A~ B~\n\x1b[0m~",
    '2: expected a direction (n, e, s or w), found "\\x1b[0m" (a ~ may be missing or extra)',
  ],
  ["A~ B~\nn\n~", '2: expected a room number after "n", found nothing'],
  ["A~ B~\rn -1~", '2: expected a room number after "n", found "-1"'],
  ["A~ B~\nn 1.0~", '2: expected a room number after "n", found "1.0"'],
  ["A~ B~\nn 0\nNorth 0~", "3: room 0 has two exits to the north"],
  ["A~ B~ n 4294967295\nn 0~", "2: room 0 has two exits to the north"],
  [
    "A~ B~ n 1\ne 2\ns 9~ C~ D~ ~",
    "2: there is no room 2: the rooms are numbered 0 to 1",
  ],
  ["A~ B~ n 1~", "1: there is no room 1: the rooms are numbered 0 to 0"],
  [
    "A~ B~ ~ C~ D~\nw\n2~",
    "3: there is no room 2: the rooms are numbered 0 to 1",
  ],
  [
    "A~ B~ n 99999999999999999999~",
    "1: there is no room 99999999999999999999: the rooms are numbered 0 to 0",
  ],
  ["A~\nB\ncaf\xe9\n~ ~", `0: ${NOT_UTF8}`],
  ["A~ B~ ~\n\xc3", `0: ${NOT_UTF8}`],
  ["\xff\xfeA\0~\0", `0: ${NOT_UTF8}`],
  ["A\0~\0 \0", `0: ${NOT_UTF8}`],
  ["A\0 ~ B ~ ~", `0: ${NOT_UTF8}`],
  ["{\\rtf1\\ansi A\\\n~\\\n}", "1: this is rich text: save it as plain text"],
  [
    "A\n~Cold.\n~\n~",
    `4: ${ENDS} 0: expected a ~ after its exits (the ~ on line 2 needs a space or a new line after it)`,
  ],
];

for (const [latin1, expected] of ERRORS) {
  Deno.test(`load error in ${JSON.stringify(latin1)}`, async () => {
    const bytes = Uint8Array.from(latin1, (c) => c.charCodeAt(0));
    for (const chunks of [[bytes], ...everyCut(bytes)]) {
      assertEquals(await outcome(chunks), expected);
    }
  });
}

Deno.test("any bytes give rooms or a located error, however cut", async () => {
  const random = new Random(3);
  const clean = encode("A é\n~\nB\r\n~\nn 1\n~\nC ~ D ~ s 0 w 1 ~\n");
  const kinds = new Set<string>();
  for (let round = 0; round < rounds(100, 400); round++) {
    const bytes = clean.slice();
    for (let edits = random.below(4); edits > 0; edits--) {
      const byte = random.pick([random.below(256), random.pick([...clean])]);
      bytes[random.below(bytes.length)] = byte;
    }
    const whole = await outcome([bytes]);
    const inPieces = await outcome(cut(bytes, 1 + random.below(9)));
    // In pieces, a mistake may be met before the bytes that are not text.
    if (whole === `0: ${NOT_UTF8}`) assertEquals(typeof inPieces, "string");
    else assertEquals(inPieces, whole);
    if (typeof whole === "string") assert(/^\d+: \S.*$/.test(whole));
    kinds.add(typeof whole);
  }
  assertEquals(kinds.size, 2);
});

Deno.test("a field may have two million characters", async () => {
  const file = (length: number) => `A\n~ ${"é".repeat(length - 1)}~\n~`;
  assertEquals((await load(file(MOST)))[0].description.length, MOST - 1);
  const error = await assertRejects(
    () => load(file(MOST + 1)),
    RoomsError,
    "limit",
  );
  assertEquals(error.line, 2);
});

Deno.test("an endless field is refused, and the stream cancelled", async () => {
  const cancelled = Promise.withResolvers<void>();
  const spaces = new ReadableStream({
    pull: (controller) => controller.enqueue(encode(" ".repeat(65536))),
    cancel: () => cancelled.resolve(),
  });
  await assertRejects(() => loadRooms(spaces), RoomsError, "limit");
  await cancelled.promise;
});

longTest(
  "a file may have a million rooms, and is not read past them",
  async () => {
    const thousand = encode("A~ B~ ~\n".repeat(1000));
    const endless = new ReadableStream({ pull: (to) => to.enqueue(thousand) });
    const error = await assertRejects(
      () => loadRooms(endless),
      RoomsError,
      "limit",
    );
    assertEquals(error.line, 1_000_001);
  },
);

Deno.test("thousands of rooms each keep their own text and exits", async () => {
  const expected = Array.from({ length: 9000 }, (_, n) => ({
    title: `Room ${n}`,
    description: "é".repeat(n % 7),
    exits: { e: (n + 1) % 9000 },
  }));
  const file = expected.map((r) =>
    `${r.title}~ ${r.description}~ e ${r.exits.e}~`
  );
  const rooms = await loadRooms(streamOf(file.join(" ")));
  assertEquals(rooms, expected);
});

Deno.test("rooms.txt has 25 rooms, and every exit leads back", async () => {
  const rooms = await load(shipped);
  const back = { n: "s", e: "w", s: "n", w: "e" } as const;
  const reached = new Set([0]);
  for (const from of reached) {
    for (const [way, to] of Object.entries(rooms[from].exits)) {
      assertEquals(rooms[to].exits[back[way as "n"]], from);
      reached.add(to);
    }
  }
  assertEquals([rooms.length, reached.size], [25, 25]);
});

Deno.test("an error from the caller's stream is passed on as it is", async () => {
  const failing = new ReadableStream({
    pull: (controller) => controller.error(new RangeError("mine")),
  });
  await assertRejects(() => loadRooms(failing), RangeError, "mine");
});
