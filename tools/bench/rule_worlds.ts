/** Generated worlds with rules, for the prover's benchmark. */
import type { Random } from "../../lib/game/random.ts";
import { opposite, type Way, WAYS } from "../../lib/adventure/world/ways.ts";

const ROOMS = 30;
const RULES = 40;

/**
 * A tree of 30 rooms with 12 items and 40 rules. Six gates lie on the way to the
 * goal, and what opens each is anywhere before it. The anvil must be put down to
 * cross a plank, and is needed at the end. Many rules are traps.
 */
export function workshop(random: Random): string {
  const lines = Array.from({ length: ROOMS }, (): string[] => []);
  const taken = lines.map(() => new Set<Way>());
  const entrances: [from: number, way: Way][] = [];
  for (let room = 1; room < ROOMS; room++) {
    // Every fourth room is on the main path, and the rooms between are side rooms.
    const main = room - 1 - (room - 1) % 4;
    const from = room % 4 === 0 || room === ROOMS - 1
      ? main
      : main + random.below(room - main);
    const way = random.pick(WAYS.filter((each) => !taken[from].has(each)));
    taken[from].add(way);
    taken[room].add(opposite(way));
    lines[from].push(`${way} ${room}`);
    lines[room].push(`${opposite(way)} ${from}`);
    entrances[room] = [from, way];
  }
  let rules = 0;
  const before = (room: number): string[] => lines[random.below(room)];
  const rule = (room: string[], ...text: string[]): void => {
    room.push(...text);
    rules++;
  };
  const lock = (room: number, name: string): void =>
    void lines[entrances[room][0]].push(`lock ${entrances[room][1]} ${name}`);

  before(4).push("item Anvil (value: 1)");
  before(4).push("item Lamp (value: 1)");
  rule(before(4), "on light Lamp", "if Lamp", "set lit");
  for (let gate = 1; gate <= 5; gate++) {
    const room = 4 * gate;
    const place = before(room);
    place.push(`item Coin${gate} (value: 1)`);
    if (gate > 1) {
      place.push(
        ...lines.indexOf(place) < 4
          ? []
          : ["dark", "if not lit", "dark", "if not Lamp"],
      );
    }
    lines[0].push(`hidden Tool${gate} (value: 1)`);
    rule(
      before(room),
      `on buy Tool${gate}`,
      `if Coin${gate}`,
      `takes Coin${gate}`,
      `gives Tool${gate}`,
    );
    rule(
      before(room),
      `on mend machine${gate}`,
      `if Tool${gate}`,
      `set mended${gate}`,
    );
    const lever = before(room);
    rule(lever, `on pull lever${gate}`, `if open${gate}`, `clear open${gate}`);
    rule(
      lever,
      `on pull lever${gate}`,
      `if mended${gate}`,
      "if not jammed",
      `set open${gate}`,
    );
    lock(room, `open${gate}`);
  }
  rule(
    lines[entrances[23][0]],
    `on ${entrances[23][1]}`,
    "if Anvil",
    "say The plank bends.",
  );
  rule(lines[23], "on turn wheel", "if not Anvil", "set turned");
  lock(24, "turned");
  lock(ROOMS - 1, "Anvil");
  while (rules < RULES) {
    const item = random.pick([
      "Anvil",
      "Lamp",
      `Coin${1 + random.below(5)}`,
      `Tool${1 + random.below(5)}`,
    ]);
    const harm = random.pick([
      [`if ${item}`, `takes ${item}`],
      ["set jammed"],
      ["clear lit"],
      ["goto 0"],
      ["loses"],
    ]);
    rule(before(ROOMS - 1), `on press button${rules}`, ...harm);
  }
  lines[ROOMS - 1].push("goal");
  return lines.map((third, room) => `R${room} ~ . ~\n${third.join("\n")}\n~\n`)
    .join("");
}

/** A row of rooms. In every ten, a token must be fetched for a slot, and a lever pulled. */
export function chain(rooms: number): string {
  return Array.from({ length: rooms }, (_, room) => {
    const n = Math.floor(room / 10);
    const things: Record<number, string> = {
      2: `on insert Token${n}\nif Token${n}\ntakes Token${n}\nset power${n}`,
      4: `on pull lever\nif power${n}\nset gate${n}`,
      7: `item Token${n}`,
      8: `lock e gate${n}`,
    };
    const west = room > 0 ? `w ${room - 1}` : "";
    const east = room + 1 < rooms ? `e ${room + 1}` : "goal";
    return `R${room} ~ . ~\n${west}\n${east}\n${things[room % 10] ?? ""}\n~\n`;
  }).join("");
}

/** A lost world: its one coin is spent and then needed, beside errands in any order. */
export function errands(count: number): string {
  const numbers = Array.from({ length: count }, (_, n) => n + 1);
  const stalls = numbers.map((n) =>
    `S${n} ~ . ~\nw ${n - 1}\n${n < count ? `e ${n + 1}` : ""}\nitem P${n}\n` +
    `on post P${n}\nanywhere\nif P${n}\ntakes P${n}\nset done${n}\n~\n`
  );
  return "Hall ~ . ~\ne 1\nitem Coin\non buy\nif Coin\ntakes Coin\nset ticket\n" +
    `on leave\nif ticket\nif Coin\n${
      numbers.map((n) => `if done${n}\n`).join("")
    }` +
    `wins\n~\n${stalls.join("")}`;
}

/** One room, in which each rule needs the one before. */
export function levers(count: number): string {
  const rules = Array.from(
    { length: count },
    (_, n) =>
      `on pull lever${n}\n${n > 0 ? `if down${n - 1}\n` : ""}` +
      (n + 1 < count ? `set down${n}` : "wins"),
  );
  return `Hall ~ . ~\n${rules.join("\n")}\n~\n`;
}
