/** The directions. They are listed here and nowhere else. */

/** Each has its full name, and its step east, south and up. */
const DIRECTIONS = {
  n: { name: "north", step: [0, -1, 0] },
  e: { name: "east", step: [1, 0, 0] },
  s: { name: "south", step: [0, 1, 0] },
  w: { name: "west", step: [-1, 0, 0] },
  ne: { name: "northeast", step: [1, -1, 0] },
  se: { name: "southeast", step: [1, 1, 0] },
  sw: { name: "southwest", step: [-1, 1, 0] },
  nw: { name: "northwest", step: [-1, -1, 0] },
  u: { name: "up", step: [0, 0, 1] },
  d: { name: "down", step: [0, 0, -1] },
} as const;

/** A direction in which an exit of a world may lead. */
export type Way = keyof typeof DIRECTIONS;
/** A direction in which an exit of the lab's rooms may lead. */
export type Compass = Extract<Way, "n" | "e" | "s" | "w">;

/** In the order in which exits are listed. */
export const WAYS = Object.keys(DIRECTIONS) as readonly Way[];
/** The lab's: the points of the compass that have one letter. */
export const COMPASS: readonly Compass[] = WAYS.filter((way): way is Compass =>
  way.length === 1 && stepOf(way)[2] === 0
);

const PLACES = Int8Array.from(
  { length: 128 },
  (_, code) => COMPASS.indexOf(String.fromCharCode(code) as Compass),
);
const SPELLINGS = new Map(WAYS.flatMap((way) => {
  const name = wayName(way);
  const hyphenated = name.replace(/^(north|south)\B/, "$1-");
  return [way, name, hyphenated].map((word): [string, Way] => [word, way]);
}));
const OPPOSITES = new Map(WAYS.map((way) => [
  way,
  WAYS.find((other) => stepOf(other).every((d, i) => d === -stepOf(way)[i]))!,
]));

export function wayName(way: Way): string {
  return DIRECTIONS[way].name;
}

export function stepOf(way: Way): readonly [x: number, y: number, z: number] {
  return DIRECTIONS[way].step;
}

export function opposite(way: Way): Way {
  return OPPOSITES.get(way)!;
}

/** `to the north`, or `up`: what follows "an exit". */
export function towards(way: Way): string {
  return stepOf(way)[2] === 0 ? `to the ${wayName(way)}` : wayName(way);
}

/** The direction that a short or full name means, in any case. */
export function wayOf(word: string): Way | undefined {
  // The usual spellings first: a large file has millions of them.
  const place = placeOf(word);
  return place >= 0 ? COMPASS[place] : SPELLINGS.get(word.toLowerCase());
}

export function isCompass(way: Way | undefined): way is Compass {
  return way !== undefined && placeOf(way) >= 0;
}

/** Where a letter stands in `COMPASS`, or -1. A long walk asks millions of times. */
export function placeOf(letter: string): number {
  return letter.length === 1 ? PLACES[letter.charCodeAt(0)] ?? -1 : -1;
}
