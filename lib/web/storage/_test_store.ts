/** A store over a map, for tests. */
import { type Backing, Store } from "./store.ts";

/** No record longer than `room` fits. `said` gathers the warnings. */
export function storeOver(
  items: Map<string, string>,
  room = Infinity,
): { store: Store; said: string[] } {
  const backing: Backing = {
    get length(): number {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text): void {
      if (text.length > room) throw new DOMException("", "QuotaExceededError");
      items.set(key, text);
    },
  };
  const said: string[] = [];
  return { store: new Store(() => backing, (text) => said.push(text)), said };
}
