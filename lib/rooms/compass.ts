/** A direction in which an exit may lead. */
export type Compass = "n" | "e" | "s" | "w";

/** The directions, in the order in which the lab lists exits. */
export const COMPASS: readonly Compass[] = ["n", "e", "s", "w"];

export const COMPASS_NAMES: Record<Compass, string> = {
  n: "north",
  e: "east",
  s: "south",
  w: "west",
};

const BY_WORD = new Map(
  COMPASS.flatMap((way) => [[way, way], [COMPASS_NAMES[way], way]]),
);

/** The direction that a letter or full name means, in any case. */
export function compassOf(word: string): Compass | undefined {
  return BY_WORD.get(word) ?? BY_WORD.get(word.toLowerCase());
}
