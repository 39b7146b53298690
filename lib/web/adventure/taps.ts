/** What can be tapped. Each tap types a command, so playing teaches the verbs. */
import type { Scene } from "../../adventure/play/outcome.ts";
import {
  type Fighter,
  isEquipped,
  weaponOf,
} from "../../adventure/world/fighter.ts";
import { isGear, type ItemRecord } from "../../adventure/world/item.ts";
import { stepOf, wayName, WAYS } from "../../adventure/world/ways.ts";
import { ordinal } from "../../text/english.ts";
import { shorten } from "../../text/quote.ts";
import { type Child, group, h, ONCE } from "../ui/dom.ts";
import type { StepResult } from "./worker_game.ts";

/** A room may hold thousands, and the rest can still be typed. */
const MOST_THINGS = 30;
const BARS = { lock: "locked", puzzle: "puzzle" };

/** A button that types `command`. The screen listens for them all. */
export function tap(label: Child, command: string, more = {}): HTMLElement {
  const attributes = {
    type: "button",
    "data-command": command,
    ...command === "restart" && ONCE,
    ...more,
  };
  return h("button", attributes, label);
}

export function compass({ exits }: Scene): HTMLElement {
  const taps = WAYS.map((way) => {
    const exit = exits.find((exit) => exit.way === way);
    const style = `grid-area:${way}`;
    const isUpright = stepOf(way)[2] !== 0;
    if (!exit) return !isUpright && h("span", { style });
    const title = `Go ${wayName(way)}${exit.bar ? ` (${BARS[exit.bar]})` : ""}`;
    const more = { style, class: exit.bar, title, "aria-label": title };
    const name = wayName(way);
    return tap(isUpright ? name : way.toUpperCase(), name, more);
  });
  return h("div.compass", group("Exits"), taps);
}

/** What can be done anywhere. */
export function commonVerbs(items: HTMLElement): HTMLElement {
  const [look, ...others] = ["Look", "Undo", "Hint", "Restart"]
    .map((verb) => tap(verb, verb.toLowerCase()));
  return h("div.verbs", look, items, others);
}

/** A button that examines a thing, and one for each verb that applies to it. */
export function thing(name: string, verbs: string[]): HTMLElement {
  const shown = shorten(name);
  const verbTap = (verb: string, label = verb): HTMLElement =>
    tap(label, `${verb} ${name}`, { "aria-label": `${verb} ${shown}` });
  return h("li.thing", verbTap("examine", shown), verbs.map((v) => verbTap(v)));
}

/** The answers to a question that was just asked, or else what is in reach. */
export function things({ scene, player, outcomes }: StepResult): HTMLElement {
  const { foes, items, scenery, exits, phrases = [] } = scene;
  const plain = (label: string, command = label): HTMLElement =>
    h("li.thing.phrase", tap(shorten(label, 80), command));
  const last = outcomes.at(-1);
  const answers = last?.kind === "which" ? last.choices : [];
  const hinted = last?.kind === "hint" && last.advice === "step"
    ? [last.command]
    : [];
  const gear = foes.length > 0 ? spareGear(player) : [];
  const ways = weaponOf(player).ammo ? exits : [];
  const groups = [
    answers.map((choice, index) => plain(choice, String(index + 1))),
    hinted.map((command) => plain(`Try: ${command}`, command)),
    foeNames(foes).map((name) => thing(name, ["attack", "battle"])),
    gear.map(({ name }) => thing(name, ["equip"])),
    items.map(({ name }) => thing(name, ["take"])),
    phrases.map((phrase) => plain(phrase)),
    scenery.map((name) => thing(name, [])),
    ways.map(({ way }) => plain(`shoot ${wayName(way)}`)),
  ].map((group) => group.slice(0, MOST_THINGS));
  return h("ul.things", { "aria-label": "In reach" }, groups);
}

/** The weapons and armor that the player carries but has not equipped. */
export function spareGear(player: Fighter): ItemRecord[] {
  return player.slots.flatMap((item, slot) =>
    item && isGear(item) && !isEquipped(player, slot) ? item : []
  );
}

/** Foes of one name are told apart as the game does it: "2nd Goblin". */
function foeNames(foes: readonly Fighter[]): string[] {
  const alike = Map.groupBy(foes.keys(), (at) => foes[at].name.toLowerCase());
  return foes.slice(0, MOST_THINGS).map(({ name }, at) => {
    const group = alike.get(name.toLowerCase())!;
    return group.length > 1
      ? `${ordinal(group.indexOf(at) + 1)} ${name}`
      : name;
  });
}
