/** A map from rooms to values that is never changed, only replaced. */

/**
 * Three levels of arrays, which hold every room that a world may have. Setting
 * a room copies one path, so a turn costs the same however much has changed.
 */
export type RoomMap<T> = readonly (readonly (readonly T[])[])[];

const BITS = 7;
const LOW = (1 << BITS) - 1;

export function roomValue<T>(map: RoomMap<T>, room: number): T | undefined {
  return map[room >> 2 * BITS]?.[room >> BITS & LOW]?.[room & LOW];
}

export function withRoom<T>(
  map: RoomMap<T>,
  room: number,
  value: T,
): RoomMap<T> {
  const [high, middle] = [room >> 2 * BITS, room >> BITS & LOW];
  const leaf = set(map[high]?.[middle], room & LOW, value);
  return set(map, high, set(map[high], middle, leaf));
}

/** In the order of their rooms. */
export function roomEntries<T>(map: RoomMap<T>): [room: number, value: T][] {
  const entries: [number, T][] = [];
  map.forEach((branch, high) =>
    branch.forEach((leaf, middle) =>
      leaf.forEach((value, low) =>
        entries.push([(high << BITS | middle) << BITS | low, value])
      )
    )
  );
  return entries;
}

function set<T>(array: readonly T[] = [], index: number, value: T): T[] {
  const copy = array.slice();
  copy[index] = value;
  return copy;
}
