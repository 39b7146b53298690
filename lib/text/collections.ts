/** What the standard arrays and maps lack. */

interface Table<K, V> {
  get(key: K): V | undefined;
  has(key: K): boolean;
  set(key: K, value: V): unknown;
}

/** A map's value for a key. If it has none, one is made and kept. */
export function cached<K, V>(map: Table<K, V>, key: K, make: () => V): V {
  if (!map.has(key)) map.set(key, make());
  return map.get(key)!;
}

/** Adds a value to the list that a map has for a key. */
export function append<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  cached(lists, key, () => []).push(value);
}

/** The items in order, without those whose key an earlier one has. */
export function firstOfEach<T>(
  items: Iterable<T>,
  keyOf: (item: T) => unknown,
): T[] {
  return Array.from(Map.groupBy(items, keyOf).values(), ([first]) => first);
}

export function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

/** The whole numbers from 0 up to `end`, but not `end` itself. */
export function range(end: number): number[] {
  return Array.from({ length: end }, (_, index) => index);
}
