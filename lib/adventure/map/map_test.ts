/** What the text and SVG maps draw. */
import {
  assert,
  assertEquals,
  assertMatch,
  assertStringIncludes,
} from "@std/assert";
import { Adventure } from "../play/adventure.ts";
import { loadWorld } from "../world/loader.ts";
import { Chart } from "./chart.ts";
import { drawMap } from "./maps.ts";
import { svgMap } from "./svg_map.ts";
import { textMap } from "./text_map.ts";
import picture from "../../../docs/gannet-rock.svg" with { type: "text" };
import shipped from "../gannet-rock.txt" with { type: "text" };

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

const PUZZLE = "ASSIGN 1 TO 1,1. ASSIGN 1 TO 1,2. GOAL 2.";
const TOWER = `Hall ~ ~ se 1 u 2 e 3 nw 4
  puzzle se ${PUZZLE}
  puzzle u ${PUZZLE}
  lock u Key
  ~ Yard ~ ~ ~ Loft ~ ~ d 0 ~ Shed ~ ~ w 0 ~ Lane ~ ~ se 0 ~ Island ~ ~ ~`;

Deno.test("levels, diagonals and puzzles are drawn, and explained", async () => {
  assertEquals(
    await draw(TOWER),
    `Level 1
+------------+
|2           |
|Loft        |
|d>0         |
+------------+

Level 0
+------------+
|4           |
|Lane        |
+------------+
              \\
                +------------+  +------------+
                |0 start     |--|3           |
                |Hall        |  |Shed        |
                |u&>2        |  |            |
                +------------+* +------------+
                              \\
                               >+------------+
                                |1           |
                                |Yard        |
                                +------------+

Elsewhere
+------------+
|5           |
|Island      |
+------------+

North is up.  # lock   > < ^ v one-way   n>7 exit north to room 7
* puzzle   & lock and puzzle   u up   d down   / \\ diagonal
`,
  );
});

Deno.test("corridors stretch, and keep their locks and arrows", async () => {
  const world =
    `A ~ ~ e 1 se 4\nlock se Key\n~ B ~ ~ w 0 e 2 ~ C ~ ~ w 1 s 3 ~ D ~ ~ n 2 s 4 ~
    E ~ ~ n 3 nw 0 w 5\nlock w Key\n~ F ~ ~ n 0 ~`;
  assertStringIncludes(
    await draw(world),
    `+------------+  +------------+  +------------+
|0 start     |--|1           |--|2           |
|A           |  |B           |  |C           |
+------------+# +------------+  +------------+
      ^       \\                       |
      |          \\              +------------+
      |              \\          |3           |
      |                 \\       |D           |
      |                     \\   +------------+
      |                       \\       |
+------------+                  +------------+
|5           |<----------------#|4           |
|F           |                  |E           |
+------------+                  +------------+
`,
  );
});

Deno.test("a player's map has unseen exits, and no solved puzzle", async () => {
  const world = await loadWorld(TOWER);
  const both = (opened: ("se" | "u")[]): string[] => {
    const explored = { room: 0, rooms: [{ room: 0, hasFoe: false, opened }] };
    return (["text", "svg"] as const).map((format) =>
      drawMap(world, { format, explored })
    );
  };
  const [text, svg] = both([]);
  assertStringIncludes(
    text,
    `?------------+
|0 you start ?
|Hall        |
|u&?         |
+------------*`,
  );
  assertEquals(svg.match(/<title>puzzle/g)?.length, 2);
  assertStringIncludes(svg, 'class="you"');
  // One for each of four exits, and the legend's.
  assertEquals(svg.match(/>\?</g)?.length, 5);
  for (const map of both(["se", "u"])) assert(!/puzzle|Loft|Yard/.test(map));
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

Deno.test("a map that is too wide is cut round the player's room", async () => {
  const rooms = Array.from(
    { length: 9 },
    (_, n) =>
      `${n === 1 ? "7 you" : "R"} ~ . ~ ${n ? `w ${n - 1}` : ""} ${
        n < 8 ? `e ${n + 1}` : ""
      } ~`,
  );
  const game = new Adventure(await loadWorld(rooms.join("\n")));
  game.run("e.e.e.e.e.e.e.e.w.w");
  const lines = [...textMap(new Chart(game.world, game.explored()), 30)];
  assertEquals(lines[1], "     |--|6 you       |--|7    ");
  assertEquals(lines.at(-1), "A wider window shows more.");
});

Deno.test("a goto does not decide a room's level", async () => {
  const world = await loadWorld(
    "Lawn ~ . ~ d 1 ~ Cellar ~ . ~ u 0 d 2 ~ Pit ~ . ~ u 1\non pray\ngoto Lawn\n~",
  );
  assertMatch(
    [...textMap(new Chart(world))].join("\n"),
    /Level 0[^]*Lawn[^]*Level -1[^]*Cellar[^]*Level -2[^]*Pit[^]*rule>0/,
  );
});
