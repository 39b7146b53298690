/** A store over a map, for tests. */
import { memoryOf } from "./backing.ts";
import { Store } from "./store.ts";

/** The records may take up `room` characters in all. `said` gathers the warnings. */
export function storeOver(
  items: Map<string, string>,
  room: number | (() => number) = Infinity,
): { store: Store; said: string[] } {
  const backing = Object.assign(memoryOf(items), {
    setItem(key: string, text: string): void {
      const others = [...items].filter(([other]) => other !== key);
      const used = others.reduce((all, [, { length }]) => all + length, 0);
      const grows = text.length > (items.get(key)?.length ?? 0);
      const most = typeof room === "number" ? room : room();
      if (grows && used + text.length > most) {
        throw new DOMException("", "QuotaExceededError");
      }
      items.set(key, text);
    },
  });
  const said: string[] = [];
  return { store: new Store(() => backing, (text) => said.push(text)), said };
}
