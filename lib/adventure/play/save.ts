import { SLOTS } from "../../items/character.ts";
import { encode } from "../../text/output.ts";
import { type Fighter, toCharacter, toFighter } from "../world/fighter.ts";
import { parseItem } from "../world/item.ts";
import type { Progress, RoomContents } from "./state.ts";
import { canonical, type World } from "../world/world.ts";

const GAME = "parlor-adventure";
const FORMAT = 1;

/** Why a save can't be written or restored. */
export class SaveError extends Error {}

/**
 * Identifies a world by all but its prose. Every save ever written holds this
 * value, so what goes into it must never change.
 */
export async function fingerprint(world: World): Promise<string> {
  const lines = Array.from({ length: world.rooms.length }, (_, room) => {
    const { items = [], foes = [] } = world.contents.get(room) ?? {};
    return JSON.stringify([
      world.exits(room).map((
        { way, to },
      ) => [way, to, canonical(world.lock(room, way)?.key ?? "")]),
      items.toSorted(),
      foes.map(({ name, health, slots }) => [name, health, slots]),
      world.goals.has(room),
    ]);
  });
  const digest = await crypto.subtle.digest(
    "SHA-256",
    encode(lines.join("\n")),
  );
  return Array.from(
    new Uint8Array(digest),
    (b) => b.toString(16).padStart(2, "0"),
  ).join("");
}

export function encodeSave(progress: Progress, world: string): string {
  const save = { game: GAME, format: FORMAT, world, ...progress };
  return JSON.stringify(save, null, 2) + "\n";
}

/** Whether a text is a save, though perhaps damaged or another world's. */
export function isSave(text: string): boolean {
  try {
    return JSON.parse(text)?.game === GAME;
  } catch {
    return new RegExp(`^\\s*\\{\\s*"game"\\s*:\\s*"${GAME}"`).test(text);
  }
}

/** The progress in a save of the world that has this fingerprint and size. */
export function decodeSave(
  text: string,
  world: string,
  rooms: number,
): Progress {
  if (!isSave(text)) {
    throw new SaveError("it is not a save, or is damaged beyond recognition");
  }
  let save: Record<string, unknown>;
  try {
    save = JSON.parse(text);
  } catch {
    throw new SaveError("it is damaged: its JSON is broken or cut short");
  }
  const format = whole(save.format, "format", 1);
  if (format > FORMAT) {
    throw new SaveError(
      `it has the newer format ${format}, and this version reads ${FORMAT}`,
    );
  }
  check(typeof save.world === "string", "world");
  if (save.world !== world) {
    throw new SaveError(
      "it is another world's save, or this world's exits, items or foes have changed",
    );
  }

  const room = (value: unknown, field: string): number =>
    whole(value, field, 0, rooms - 1);
  const progress = {
    room: room(save.room, "room"),
    from: save.from === null ? null : room(save.from, "from"),
    player: fighter(save.player, "player"),
    seen: array(save.seen, "seen").map((value) => room(value, "seen")),
    rooms: array(save.rooms, "rooms").map((value): RoomContents => {
      const entry = object(value, "rooms");
      return {
        room: room(entry.room, "rooms"),
        items: array(entry.items, "items").map((text) => item(text, "items")),
        foes: array(entry.foes, "foes").map((foe) => fighter(foe, "foes")),
      };
    }),
  };
  check(progress.seen.includes(progress.room), "seen");
  return progress;
}

function check(condition: boolean, field: string): asserts condition {
  if (!condition) {
    throw new SaveError(`it is damaged: "${field}" is missing or wrong`);
  }
}

function whole(
  value: unknown,
  field: string,
  least: number,
  most = Infinity,
): number {
  check(typeof value === "number" && Number.isSafeInteger(value), field);
  check(value >= least && value <= most, field);
  return value;
}

function array(value: unknown, field: string): unknown[] {
  check(Array.isArray(value), field);
  return value;
}

function object(value: unknown, field: string): Record<string, unknown> {
  check(typeof value === "object" && value !== null, field);
  return value as Record<string, unknown>;
}

function item(text: unknown, field: string): string {
  check(typeof text === "string" && parseItem(text) !== undefined, field);
  return text;
}

function fighter(value: unknown, field: string): Fighter {
  const saved = object(value, field);
  check(typeof saved.name === "string", `${field}.name`);
  const slots = array(saved.slots, `${field}.slots`)
    .map((text) => text === null ? null : item(text, `${field}.slots`));
  check(slots.length <= SLOTS, `${field}.slots`);
  const slot = (key: string): number | null =>
    saved[key] === null ? null : whole(saved[key], `${field}.${key}`, 0);
  const [weapon, armor] = [slot("weapon"), slot("armor")];
  const health = whole(saved.health, `${field}.health`, 1);

  // Equipping shows whether those slots hold a weapon and armor.
  const rebuilt = toFighter(
    toCharacter({ name: saved.name, health, slots, weapon, armor }),
  );
  check(rebuilt.weapon === weapon, `${field}.weapon`);
  check(rebuilt.armor === armor, `${field}.armor`);
  return rebuilt;
}
