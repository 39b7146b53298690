import { assertEquals, assertMatch } from "@std/assert";
import { storeOver } from "./_test_store.ts";
import { isString } from "./shape.ts";
import { Store } from "./store.ts";

Deno.test("a record is stored with its format, and found again", () => {
  const items = new Map([["other", "x"]]);
  storeOver(items).store.write("notes/a", "text");
  assertMatch(
    items.get("parlor:notes/a")!,
    /^{"format":3,"time":\d+,"data":"text"}$/,
  );
  const { store, said } = storeOver(items);
  assertEquals(store.list("notes/"), ["a"]);
  assertEquals(store.read("notes/a", isString), "text");
  store.remove("notes/a");
  assertEquals([[...items.keys()], said], [["other"], []]);
});

Deno.test("full storage is said once, keeps the old record, and may recover", () => {
  const items = new Map<string, string>();
  const { store, said } = storeOver(items, 60);
  for (const text of ["old", "x".repeat(50), "y".repeat(50)]) {
    store.write("a", text);
  }
  assertEquals(store.read("a", isString), "y".repeat(50));
  assertEquals(storeOver(items).store.read("a", isString), "old");
  store.write("a", "new");
  assertEquals(storeOver(items).store.read("a", isString), "new");
  assertMatch(said.join("\n"), /^.*is full.*$/);
});

Deno.test("blocked storage is said once, and memory stands in", () => {
  const said: string[] = [];
  const store = new Store(() => {
    throw new DOMException("", "SecurityError");
  }, (text) => said.push(text));
  store.write("notes/a", "text");
  assertEquals(store.list("notes/"), ["a"]);
  assertEquals(store.read("notes/a", isString), "text");
  assertMatch(said.join("\n"), /^.*blocks storage.*$/);
});

Deno.test("damaged records are set aside, and said once", () => {
  const texts = ['{"format":1,"da', "null", '{"format":1,"data":7}', "[]"];
  const items = new Map(texts.map((text, i) => [`parlor:${i}`, text]));
  const { store, said } = storeOver(items);
  for (const name of store.list("")) {
    assertEquals(store.read(name, isString), undefined);
  }
  assertEquals([...items], texts.map((t, i) => [`parlor-damaged:${i}`, t]));
  assertMatch(said.join("\n"), /^.*damaged.*$/);
});

Deno.test("a record of a newer format is never overwritten", () => {
  const items = new Map([["parlor:a", '{"format":4,"data":"later"}']]);
  const { store, said } = storeOver(items);
  assertEquals(store.read("a", isString), undefined);
  store.write("a", "now");
  assertEquals(store.read("a", isString), "now");
  assertEquals([...items.values()], ['{"format":4,"data":"later"}']);
  assertMatch(said.join("\n"), /^A newer Parlor.*$/);
});

Deno.test("what did not fit is owned up to, and stored once there is room", () => {
  const items = new Map<string, string>();
  let isFull = true;
  const set = items.set.bind(items);
  items.set = (key, text) => {
    if (isFull) throw new DOMException("", "QuotaExceededError");
    return set(key, text);
  };
  const { store } = storeOver(items);
  assertEquals([store.write("a", "text"), store.hasUnsaved], [false, true]);
  isFull = false;
  assertEquals([store.write("b", "text"), store.hasUnsaved], [true, false]);
  assertEquals(storeOver(items).store.read("a", isString), "text");
});

Deno.test("a write waits for an earlier one that did not fit", () => {
  const items = new Map<string, string>();
  const { store } = storeOver(items, 200);
  store.write("draft", "x".repeat(80));
  store.write("copy", "x".repeat(80));
  store.write("draft", "");
  assertEquals(storeOver(items).store.read("draft", isString), "x".repeat(80));
});
