// The verbs for items.
import { Armor } from "../../items/armor.ts";
import { SLOTS } from "../../items/character.ts";
import { Weapon } from "../../items/weapon.ts";
import { list } from "../../text/english.ts";
import { quote } from "../../text/quote.ts";
import { toCharacter, toFighter } from "../world/fighter.ts";
import { itemName, parseItem } from "../world/item.ts";
import { actOn, itemNoun, type Noun } from "./nouns.ts";
import type { Reply } from "./reply.ts";
import type { State } from "./state.ts";

const FULL = `Your hands are full: you can carry ${SLOTS} things.`;

function isAll(typed: string): boolean {
  return /^(all|everything)$/i.test(typed);
}

/** What the player carries, spares before what is equipped. */
export function carried(state: State, act: (slot: number) => Reply): Noun[] {
  const { slots, weapon, armor } = state.player;
  const inUse = (slot: number): number =>
    Number(slot === weapon || slot === armor);
  return [...slots.keys()].sort((a, b) => inUse(a) - inUse(b))
    .flatMap((slot) =>
      slots[slot] ? itemNoun(slots[slot], () => act(slot)) : []
    );
}

function notCarried(typed: string): Reply {
  return { text: `You carry nothing called ${quote(typed)}.` };
}

export function take(state: State, typed: string): Reply {
  const { items } = state.contents();
  if (isAll(typed) && items.length === 0) {
    return { text: "There is nothing here to take." };
  }
  const nouns = items.map((item, i) =>
    itemNoun(item, () => takeItems(state, [i]))
  );
  const named = isAll(typed) ? nouns.filter(({ name }) => isAll(name)) : nouns;
  const reply = actOn(typed, named);
  if (reply) return reply;
  if (isAll(typed)) return takeItems(state, [...items.keys()]);
  return { text: `There is nothing called ${quote(typed)} here to take.` };
}

function takeItems(state: State, wanted: number[]): Reply {
  const { items, foes } = state.contents();
  if (foes.length > 0) {
    return { text: `${foes[0].name} guards everything here.` };
  }
  const player = toCharacter(state.player);
  const taken = wanted.filter((index) =>
    player.acquire(parseItem(items[index])!)
  );
  if (taken.length === 0) return { text: FULL };
  const names = list(taken.map((index) => itemName(items[index])), "and");
  const left = items.filter((_, index) => !taken.includes(index));
  return {
    text: `Taken: ${names}.${taken.length < wanted.length ? `\n${FULL}` : ""}`,
    change: {
      player: toFighter(player),
      contents: { room: state.room, items: left, foes },
    },
  };
}

export function drop(state: State, typed: string): Reply {
  const nouns = carried(state, (slot) => dropSlots(state, [slot]));
  if (!isAll(typed) || nouns.some(({ name }) => isAll(name))) {
    return actOn(typed, nouns) ?? notCarried(typed);
  }
  if (nouns.length === 0) return { text: "You carry nothing." };
  return dropSlots(state, [...state.player.slots.keys()]);
}

function dropSlots(state: State, slots: number[]): Reply {
  const { items, foes } = state.contents();
  const player = toCharacter(state.player);
  const dropped = slots.flatMap((slot) => player.drop(slot) ?? []);
  const contents = {
    room: state.room,
    items: [...items, ...dropped.map(String)],
    foes,
  };
  return {
    text: `Dropped: ${list(dropped.map((item) => item.getName()), "and")}.`,
    change: { player: toFighter(player), contents },
  };
}

export function equip(state: State, typed: string): Reply {
  const lying = state.contents().items.map((item) =>
    itemNoun(item, () => ({ text: `You must take ${itemName(item)} first.` }))
  );
  return actOn(typed, carried(state, (slot) => equipSlot(state, slot))) ??
    actOn(typed, lying) ?? notCarried(typed);
}

function equipSlot(state: State, slot: number): Reply {
  const player = toCharacter(state.player);
  const item = player.getInventory()[slot]!;
  if (!(item instanceof Weapon || item instanceof Armor)) {
    return { text: `${item.getName()} is neither a weapon nor armor.` };
  }
  if (item === player.getWeapon() || item === player.getArmor()) {
    return { text: `${item.getName()} is already equipped.` };
  }
  player.equip(slot);
  return { text: `Equipped: ${item}.`, change: { player: toFighter(player) } };
}
