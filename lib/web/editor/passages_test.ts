import { assert, assertEquals, assertMatch } from "@std/assert";
import { SHIPPED_WORLDS } from "../../adventure/shipped.ts";
import { storeOver } from "../storage/_test_store.ts";
import { Passages } from "./passages.ts";

const REST =
  "\nThe rest of the world, which is a good deal longer than any of these cuts.";

/** Each version has a `|` where the caret is. */
function taken(...versions: string[]) {
  const passages = new Passages(storeOver(new Map()).store, "d");
  const texts = versions.map((text) => text.replace("|", "") + REST);
  for (let at = 1; at < texts.length; at++) {
    passages.note(texts[at - 1], texts[at], {
      caret: versions[at].indexOf("|"),
    });
  }
  return passages.all().map(({ text }) => text).sort();
}

Deno.test("a passage is kept in its own words, in any language", () => {
  assertEquals(taken("The mill.\nThe weir.", "|The weir."), ["The mill.\n"]);
  assertEquals(taken("一。雨が降っている。二。", "一。|二。"), [
    "雨が降っている。",
  ]);
  assertEquals(taken("at morning", "at midday|"), ["morning"]);
  assertEquals(taken("a 😀", "a 😁|"), ["😀"]);
  assertEquals(taken("a", "a b|", "a b\nc\n|"), []);
});

Deno.test("a selection is kept whole, with the words around it", () => {
  const passages = new Passages(storeOver(new Map()).store, "d");
  passages.note(`Hush. Something snores. Hm${REST}`, `Hush. S Hm${REST}`, {
    selected: [6, 23],
  });
  const [{ text, around }] = passages.all();
  assertEquals([text, around], ["Something snores.", ["Hush. ", " Hm"]]);
  passages.note(`雨が降る${REST}`, `雪が降る${REST}`, { selected: [0, 1] });
  assertEquals(passages.all()[0].around, ["", "が降る"]);
});

Deno.test("a run of Backspace or Delete is one passage", () => {
  assertEquals(
    taken("ab cd ef", "ab c| ef", "ab | ef", "ab| ef", "ab|ef", "ab|f"),
    [" cd e"],
  );
});

Deno.test("a paste keeps only the lines that it does not bring back", () => {
  assertEquals(taken("one\ntwo\nthree\nfour", "won\ntwo\nthree\nfor|"), [
    "four",
    "one",
  ]);
});

Deno.test("a text that is pasted over is kept whole", () => {
  const passages = new Passages(storeOver(new Map()).store, "d");
  passages.note("Yard\n~\nRain.\n~\n~", "Moon\n~\nDust.\n~\n~");
  const [{ text, isWhole }] = passages.all();
  assertEquals([text, isWhole], ["Yard\n~\nRain.\n~\n~", true]);
});

Deno.test("small edits take little room, and the History never crowds out its draft", () => {
  let text = SHIPPED_WORLDS["counting-house"];
  const items = new Map<string, string>();
  const { store, said } = storeOver(items, 300_000);
  const passages = new Passages(store, "d");
  function edit(next: string) {
    assert(store.write("world-draft/d", next));
    passages.note(text, next);
    text = next;
  }
  for (let n = 0; n < 216; n++) edit(text.replace(/ the \w+/, ` a word${n}`));
  assert([...items.values()].join("").length < text.length + 216 * 180);
  for (let n = 0; !store.hasUnsaved; n++) {
    edit(`${n}\n`.repeat(500) + text.slice(-9000));
  }
  assertMatch(said.join(), /^This browser's storage is nearly full/);
  edit(text + "x".repeat(40_000));

  // A text that is pasted over fits in the room that it gives up.
  const whole = text;
  edit("Oops");
  const stored = new Passages(storeOver(items).store, "d").all();
  assert(stored.some(({ text }) => text === whole));
  passages.clear();
  assertEquals([items.size, store.hasUnsaved], [1, false]);
});
