import { COMPASS_NAMES, compassOf } from "../../rooms/compass.ts";
import { count } from "../../text/english.ts";
import { quote } from "../../text/quote.ts";
import { belongings, type Fighter, toCharacter } from "../world/fighter.ts";
import { carried } from "./handling.ts";
import { itemName } from "../world/item.ts";
import { actOn, foeNoun, itemNoun } from "./nouns.ts";
import type { Reply } from "./reply.ts";
import type { State } from "./state.ts";
import { sight } from "./travel.ts";

function foeText({ name, health }: Fighter): string {
  return `${name} (health: ${health})`;
}

export function describeRoom(state: State): string {
  const { world, room } = state;
  const { items, foes } = state.contents();
  const exits = world.exits(room).map(({ way }) =>
    state.closedLock(room, way) ? `${way} (locked)` : way
  );
  return [
    [world.rooms.title(room), world.rooms.description(room)].join("\n").trim(),
    "",
    ...foes.length ? [`Foes: ${foes.map(foeText).join(", ")}`] : [],
    ...items.length ? [`Items: ${items.map(itemName).join(", ")}`] : [],
    `Exits: ${exits.join(" ") || "none"}`,
  ].join("\n");
}

export function characterSheet(state: State): Reply {
  return { text: toCharacter(state.player).toString() };
}

function describeFoe(foe: Fighter): string {
  const carries = belongings(foe).map((item) => `  carries ${item}`);
  return [foeText(foe), ...carries].join("\n");
}

/** An item, a foe, the player, or what lies in a direction. */
export function examine(state: State, typed: string): Reply {
  const way = compassOf(typed);
  if (way) {
    const seen = sight(state, way);
    if ("text" in seen) return seen;
    const where = `${count(seen.distance, "room")} to the ${
      COMPASS_NAMES[way]
    }`;
    return {
      text: `${where}: ${describeFoe(state.contents(seen.room).foes[0])}`,
    };
  }
  const { items, foes } = state.contents();
  const reply = actOn(typed, [
    ...foes.map((foe) => foeNoun(foe, () => ({ text: describeFoe(foe) }))),
    ...items.map((item) => itemNoun(item, () => ({ text: item }))),
    ...carried(state, (slot) => ({ text: state.player.slots[slot]! })),
  ]);
  if (reply) return reply;
  if (/^(me|myself|self)$/i.test(typed)) return characterSheet(state);
  return { text: `There is no item or foe called ${quote(typed)} here.` };
}
