import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import picture from "../../../docs/gannet-rock.svg" with { type: "text" };
import shipped from "../gannet-rock.txt" with { type: "text" };
import { loadWorld } from "../world/loader.ts";
import { Random } from "../../game/random.ts";
import { Chart } from "./chart.ts";
import { svgMap } from "./svg_map.ts";
import { textMap } from "./text_map.ts";

const chartOf = async (text: string) => new Chart(await loadWorld(text));
const draw = async (text: string, map = textMap) =>
  [...map(await chartOf(text))].join("\n") + "\n";

Deno.test("north is up, and what doesn't fit is a reference", async () => {
  assertStringIncludes(
    await draw(
      `Hall ~ ~ n 1 e 2 w 0\nlock n Key\n~ The long gallery of lost kings ~ ~ s 0 e 3\ngoal
      ~ 日本語の部屋 ~ ~ ~ Chute ~ ~ w 1 s 2 n 0\nfoe Rat (health: 1)\n~ Island ~ ~ ~`,
    ),
    `+------------+  +------------+
|1 goal      |--|3 foe       |
|The long    |  |Chute       |
|gallery of …|  |n>0         |
+------------+  +------------+
      |#              v
+------------+  +------------+
|0 start     |->|2           |
|Hall        |  |日本語の部屋|
|w>0         |  |            |
+------------+  +------------+

+------------+
|4           |
|Island      |
+------------+
`,
  );
});

Deno.test("in any maze, each room is drawn once and no exit is lost", async () => {
  const random = new Random(8);
  for (let round = 0; round < 50; round++) {
    const size = 1 + random.below(40);
    const exits = Array.from(
      { length: size },
      () =>
        [..."nesw"].flatMap((way) =>
          random.below(2) ? [[way, random.below(size)] as const] : []
        ),
    );
    const text = exits.map((list, n) => `T${n}x ~ ~ ${list.flat().join(" ")} ~`)
      .join(" ");
    const chart = await chartOf(text);
    const places = chart.sheets.flatMap((sheet, s) =>
      [...sheet.rows()].flatMap((row, y) =>
        row.flatMap((room, x) => room === undefined ? [] : { room, s, x, y })
      )
    ).sort((a, b) => a.room - b.room);
    assertEquals(places.map(({ room }) => room), [...exits.keys()]);

    const lines = exits.flatMap((list, room) =>
      list.filter(([way, to]) => {
        const [a, b] = [places[room], places[to]];
        const step = { n: "0,-1", e: "1,0", s: "0,1", w: "-1,0" }[way];
        return a.s === b.s && `${b.x - a.x},${b.y - a.y}` === step;
      })
    );
    const drawn = await draw(text);
    assertEquals(drawn.match(/T\d+x/g)!.length, size);
    // The legend has one reference of its own.
    assertEquals(
      drawn.match(/[nesw]>\d/g)!.length - 1,
      exits.flat().length - lines.length,
    );
  }
});

Deno.test("a very wide world is cut into sheets", async () => {
  const rooms = Array.from(
    { length: 130 },
    (_, n) => `R ~ ~ e ${Math.min(n + 1, 129)} ~`,
  );
  const { sheets } = await chartOf(rooms.join(" "));
  assertEquals(sheets.map(({ width }) => width), [64, 64, 2]);
});

Deno.test("titles and keys stay text", async () => {
  const world = `</text><x>&'\x1b\uffff ~ ~ n 0\nlock n <y>"\n~`;
  const svg = await draw(world, svgMap);
  assertStringIncludes(svg, "&lt;/text&gt;&lt;x&gt;&amp;&#39;\\x1b\\uffff");
  assertStringIncludes(svg, "lock: &lt;y&gt;&#34;");
  for (const map of [svg, await draw(world)]) {
    assert(!/[^\P{Cc}\n]|\uffff/u.test(map));
  }
});

Deno.test("the manual's picture is the shipped world's map", async () => {
  assert(
    await draw(shipped, svgMap) === picture,
    "Redraw docs/gannet-rock.svg",
  );
});
