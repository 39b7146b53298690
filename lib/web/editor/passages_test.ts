import { assert, assertEquals } from "@std/assert";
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
    passages.note(texts[at - 1], texts[at], versions[at].indexOf("|"));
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
  const { store } = storeOver(items, 300_000);
  const passages = new Passages(store, "d");
  const edit = (next: string) => {
    assert(store.write("world-draft/d", next));
    const before = text;
    return passages.note(before, text = next);
  };
  for (let n = 0; n < 216; n++) {
    assert(edit(text.replace(/ the \w+/, ` a word${n}`)));
  }
  const size = () => [...items.values()].join("").length;
  assert(size() < text.length + 216 * 80);
  for (let n = 0; edit(`${n}`.repeat(5000)); n++);
  assert(edit(text + "x".repeat(200_000)));
  passages.clear();
  assertEquals(items.size, 1);
});
