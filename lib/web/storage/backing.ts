/** Where a store keeps its records. */

/** As much of `localStorage` as is used. */
export type Backing = Pick<
  Storage,
  "getItem" | "setItem" | "removeItem" | "key" | "length"
>;

export function memoryOf(items: Map<string, string>): Backing {
  // A map has no indexes, so its keys are listed whenever a walk through them begins.
  let keys: string[] = [];
  return {
    get length(): number {
      return items.size;
    },
    key(index): string | null {
      if (index === 0) keys = [...items.keys()];
      return keys[index] ?? null;
    },
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
}
