import type { Random } from "../../game/random.ts";
import { opposite, type Way } from "../world/ways.ts";
import {
  contentsOf,
  hasWon,
  isDead,
  isGuarded,
  type State,
} from "../play/state.ts";
import { legalActions, step } from "../play/step.ts";
import { armorOf, belongings, weaponOf } from "../world/fighter.ts";
import { type ItemRecord, itemText } from "../world/item.ts";

const PUZZLES = [
  "ASSIGN 3 TO 1,1. ASSIGN 3 TO 1,4. GOAL 9.",
  "ASSIGN 3 TO 1,1. GOAL 9.",
];

/** A small world, in which every rule is likely to matter. */
export function smallWorld(random: Random, things = 3): string {
  const size = 3 + random.below(4);
  const exits = Array.from({ length: size }, () => new Map<Way, number>());
  const lines = exits.map((): string[] => []);
  for (let link = 1; link < size + random.below(3); link++) {
    const [from, to] = link < size
      ? [Math.max(link - 1 - random.below(3), 0), link]
      : [random.below(size), random.below(size)];
    const way = random.pick<Way>(["n", "n", "n", "e", "s", "u"]);
    const free = exits[from].has(way)
      ? random.pick<Way>(["w", "se", "nw"])
      : way;
    exits[from].set(free, to);
    if (random.below(4) > 0 && !exits[to].has(opposite(free))) {
      exits[to].set(opposite(free), from);
    }
  }
  const gear = (): string =>
    random.pick([
      `Key ${random.below(2)} (value: 1)`,
      `Key ${random.below(2)} (value: 1) Damage: ${random.below(4)}`,
      `Mail (value: 1) Protection: ${random.pick([1, 2, 25])}`,
      `Sword (value: 1) Damage: ${2 + random.below(2)}`,
      `Bow (value: 1) Damage: ${1 + random.below(4)} Ammo: ${
        1 + random.below(2)
      } Range: ${random.below(3)}`,
    ]);
  exits.forEach((ways, room) => {
    for (const [way, to] of ways) {
      lines[room].push(`${way} ${to}`);
      if (random.below(9) === 0) {
        lines[room].push(`lock ${way} Key ${random.below(2)}`);
      }
      if (random.below(40) === 0) {
        lines[room].push(`puzzle ${way} ${random.pick(PUZZLES)}`);
      }
    }
  });
  for (let left = things; left > 0; left--) {
    lines[random.below(size - 1)].push(`item ${gear()}`);
  }
  for (let foes = 1 + random.below(2); foes > 0; foes--) {
    const damage = `Damage: ${random.pick([25, 35, 50])}`;
    lines[random.below(8) ? 1 + random.below(size - 2) : 0].push(
      `foe ${random.pick(["Orc", "Imp"])} (health: ${1 + random.below(6)})`,
      ...random.below(5) ? [] : [`carries ${gear()}`],
      random.below(2)
        ? `carries Club (value: 1) ${damage}`
        : `carries Sling (value: 1) ${damage} Ammo: ${
          1 + random.below(4)
        } Range: ${random.below(3)}`,
    );
  }
  lines[size - 1].push("goal");
  return lines.map((third, room) => `R${room} ~ . ~\n${third.join("\n")}\n~\n`)
    .join("");
}

/**
 * A small world with rules. In half of them the player starts with full hands, and
 * can drop only two things, which keeps the states few enough for the oracle.
 */
export function worldWithRules(random: Random): string {
  const rooms = smallWorld(random, 1).split("~\n").filter((_, i) => i % 2).map((
    third,
  ) => third.trim().split("\n"));
  const somewhere = () => rooms[random.below(rooms.length - 1)];
  const flag = () => `f${random.below(3)}`;
  const item = () => random.pick(["Lamp", "Coin", "Gem"]);
  const room = () => random.below(rooms.length);
  const near = () => `${item()} here`;
  const placed = () => `${item()} in ${room()}`;
  const conditions = (count: number) =>
    Array.from(
      { length: count },
      () =>
        `if ${random.below(3) ? "" : "not "}${
          random.pick([flag, flag, item, item, near, placed])()
        }`,
    );
  const effect = () =>
    random.pick([
      `set ${flag()}`,
      `set ${flag()}`,
      `set ${flag()}`,
      `clear ${flag()}`,
      `gives ${item()}`,
      `takes ${item()}`,
      `puts ${random.pick([item, placed])()}`,
      `goto ${room()}`,
      "say No.",
      random.pick(["wins", "loses", "loses", "score 1"]),
    ]);
  somewhere().push("item Lamp (value: 1)");
  somewhere().push(
    `item Coin (value: 1)${
      random.below(3) ? "" : " Damage: 3 Ammo: 1 Range: 1"
    }`,
  );
  rooms[0].push("hidden Gem (value: 1)");
  if (random.below(2)) {
    const junk = Array.from({ length: 9 + random.below(2) }, (_, n) => `J${n}`);
    rooms[0].push(
      "player",
      ...junk.map((name) => `carries ${name} (value: 0)`),
    );
    rooms[0].push(
      `on ${
        junk.slice(0, 8 + random.below(2)).map((name) => `drop ${name}`).join(
          ", ",
        )
      }`,
      "anywhere",
      "say It sticks.",
    );
  }
  if (random.below(2)) somewhere().push("dark", ...conditions(1));
  for (const room of rooms) {
    for (
      const [way] of room.map((line) => line.split(" ")).filter(([, to]) =>
        /^\d+$/.test(to)
      )
    ) {
      if (random.below(4) === 0) {
        room.push(`on ${way}`, ...conditions(1), "say No.");
      }
    }
  }
  for (let left = 2 + random.below(5); left > 0; left--) {
    const phrase = random.pick([
      "pull lever",
      "pull lever",
      "rub ring",
      "n",
      "arrival",
      "anything",
      `take ${item()}`,
      `drop ${item()}`,
      `examine ${item()}`,
      random.pick(["attack Orc", "shoot Imp", "equip Coin", "take off Coin"]),
    ]);
    somewhere().push(
      `on ${phrase}`,
      ...random.below(5) ? [] : ["anywhere"],
      ...conditions(random.below(3)),
      effect(),
      ...random.below(2) ? [effect()] : [],
    );
  }
  // A flag that no rule sets would be a mistake in the file.
  rooms.at(-1)!.push("on sing", "set f0", "set f1", "set f2");
  return rooms.map((third, room) => `R${room} ~ . ~\n${third.join("\n")}\n~\n`)
    .join("");
}

const listed = (items: readonly ItemRecord[]): string[] =>
  items.map(itemText).sort();

/** Two states with the same key are alike in every way that play can tell. */
export function keyOf(state: State): string {
  const { world, room, from, player, attempt } = state;
  const rooms = world.titles.map((_, number) => {
    const { items, foes, opened } = contentsOf(state, number);
    const fighters = foes.map((f) => [f.name, f.health, listed(belongings(f))]);
    return [listed(items), fighters, opened].join(";");
  });
  const gear = [itemText(weaponOf(player)), armorOf(player)?.protection];
  return [
    room,
    isGuarded(state) && from,
    player.health,
    listed(belongings(player)),
    gear,
    ...rooms,
    attempt?.way,
    attempt?.board.values,
    state.flags,
    listed(state.hidden),
  ].join("|");
}

/** The oracle: tries every legal action. Undefined if that takes over `limit` states. */
export function canBeWon(
  start: State,
  limit: number,
): boolean | undefined {
  const seen = new Set([keyOf(start)]);
  for (const stack = [start]; stack.length > 0;) {
    const state = stack.pop()!;
    for (const action of legalActions(state).reverse()) {
      const result = step(state, action);
      if (result.kind === "refused" || isDead(result.state)) continue;
      if (hasWon(result.state)) return true;
      const key = keyOf(result.state);
      if (seen.has(key)) continue;
      if (seen.add(key).size > limit) return undefined;
      stack.push(result.state);
    }
  }
  return false;
}
