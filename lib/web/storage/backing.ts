/** Where a store keeps its records. */

/** As much of `localStorage` as is used. */
export type Backing = Pick<
  Storage,
  "getItem" | "setItem" | "removeItem" | "key" | "length"
>;

export function memoryOf(items: Map<string, string>): Backing {
  return {
    get length(): number {
      return items.size;
    },
    key: (index) => items.keys().drop(index).next().value ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
}
