/** The rooms files of the MUD's checks, and walks through them. */
import { Random } from "../../../game/random.ts";
import { COMPASS } from "../../../rooms/compass.ts";
import { range } from "../../../text/collections.ts";
import type { GivenFile } from "../../checks/check.ts";

export interface MapRoom {
  /** What names it. In our own files it is in each of its lines, and in no other room. */
  readonly word: string;
  readonly title: string;
  readonly description: readonly string[];
  /** In the file's order. */
  readonly exits: ReadonlyMap<string, number>;
}

/** A rooms file, in the form of the course's own. */
export interface RoomsMap extends GivenFile {
  readonly rooms: readonly MapRoom[];
}

/**
 * Each room is given as its exits, like `n1 w12`. Unless `words` names the rooms,
 * their titles are like the course's own, from which some programs take the number.
 */
function map(
  name: string,
  plan: string[],
  lines = [1],
  words?: string[],
): RoomsMap {
  const rooms = plan.map((exits, number): MapRoom => {
    const word = words?.[number] ?? `#${number}`;
    return {
      word,
      title: words ? `Old ${word}` : `Room ${word}`,
      description: describe(word, lines[number % lines.length]),
      exits: new Map(
        exits.split(" ").filter(Boolean)
          .map((exit) => [exit[0], Number(exit.slice(1))]),
      ),
    };
  });
  const text = rooms.flatMap(({ title, description, exits }) => [
    ...[title, "~", ...description, "~"],
    ...exits.entries().map(([way, to]) => `${way} ${to}`),
    "~",
  ]).join("\n") + "\n";
  const printedBy = `grade mud --rooms ${name}`;
  return { name, text, rooms, kind: "rooms file", printedBy };
}

function describe(word: string, lines: number): string[] {
  if (lines === 1) return [`Dust lies thick in hall ${word}.`];
  return range(lines).map((i) =>
    `Shelf ${i + 1} of hall ${word} holds jars, maps and 100% dust.`
  );
}

/** A map of many rooms, whose exits lead east through only the rooms given. */
function longRoad(name: string, stops: number[]): RoomsMap {
  const next = (at: number): number => stops[stops.indexOf(at) + 1] ?? stops[1];
  return map(name, range(stops.at(-1)! + 1).map((room) => `e${next(room)}`));
}

export const MAPS = {
  crossroads: map("crossroads", ["n1 e2 s3 w4", "s0", "w0", "n0", "e0"]),
  passage: map("passage", ["e1 w2", "w0", "e0"]),
  stairs: map("stairs", ["n1 s2", "s0", "n0"]),
  maze: map("maze", [
    "n3 e1",
    "e2 s4 w0",
    "n0 e2",
    "e4 s0 w2",
    "n5 w1",
    "s3 w4",
  ]),
  oneRoom: map("one-room", ["n0"]),
  twentyFive: longRoad("twenty-five", [0, 19, 10, 24]),
  hundreds: longRoad("hundreds", [0, 9, 10, 99, 100, 256, 399]),
  // A program that prints every room must still stay under the limit on output.
  thousands: longRoad("thousands", [0, 1000, 1024, 4096, 5099]),
  long: map("long", ["w1", "w2", "w1"], [3, 120, 2]),
  titles: map("titles", ["e2", "e0", "e1"], [1], ["Ivy", "Oak", "Yew"]),
  noExits: map("no-exits", ["n2", "", "n1"]),
  anyOrder: map("any-order", ["w1 s2 e3 n1", "s3 n0", "e0 w3 n1", "w2 e0"]),
};

/** A map whose first room has no exit in this direction. */
export function withWall(way: string): RoomsMap {
  return "ns".includes(way) ? MAPS.passage : MAPS.stairs;
}

/** The shortest route to each room that can be reached, the nearest first. */
export function routesFrom(
  start: number,
  rooms: readonly MapRoom[],
): Map<number, string[]> {
  const routes = new Map<number, string[]>([[start, []]]);
  // Routes are added as they are read.
  for (const [room, route] of routes) {
    for (const [way, to] of rooms[room].exits) {
      if (!routes.has(to)) routes.set(to, [...route, way]);
    }
  }
  return routes;
}

/** A walk that tries every exit, every wall or both, with a look after each. */
export function tour(
  { rooms }: RoomsMap,
  ...kinds: ("exit" | "wall")[]
): string[] {
  const tried = new Set<string>();
  const untried = (room: number): string | undefined =>
    COMPASS.find((way) =>
      !tried.has(room + way) &&
      kinds.includes(rooms[room].exits.has(way) ? "exit" : "wall")
    );
  const lines = ["l"];
  for (let here = 0;;) {
    const routes = routesFrom(here, rooms);
    const next = routes.keys().find((room) => untried(room));
    if (next === undefined) return lines;
    for (const way of [...routes.get(next)!, untried(next)!]) {
      tried.add(here + way);
      lines.push(way, "l");
      here = rooms[here].exits.get(way) ?? here;
    }
  }
}

/** A seeded walk that bumps into walls, and looks only now and then. */
export function randomWalk(steps: number, seed: number): string[] {
  const random = new Random(seed);
  const commands = [...COMPASS, "l"];
  return [...Array.from({ length: steps }, () => random.pick(commands)), "l"];
}
