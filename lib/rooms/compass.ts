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

export const OPPOSITE: Record<Compass, Compass> = {
  n: "s",
  e: "w",
  s: "n",
  w: "e",
};

/** The direction that a letter or full name means, in any case. */
export function compassOf(word: string): Compass | undefined {
  // The usual spellings first: a large file has millions of them.
  if (word === "n" || word === "e" || word === "s" || word === "w") return word;
  const lower = word.toLowerCase();
  return COMPASS.find((way) => lower === way || lower === COMPASS_NAMES[way]);
}
