/** Turns an adventure's outcomes into text. */
import { goalText } from "../../puzzle/goal.ts";
import { drawBoard } from "../../puzzle/views/pretty_board.ts";
import { towards, wayName } from "../world/ways.ts";
import { count, list } from "../../text/english.ts";
import { escapeProse, quote } from "../../text/quote.ts";
import { fill } from "../../text/wrap.ts";
import { Chart } from "../map/chart.ts";
import { textMap } from "../map/text_map.ts";
import {
  belongings,
  type Fighter,
  isEquipped,
  toCharacter,
} from "../world/fighter.ts";
import { type ItemRecord, itemText } from "../world/item.ts";
import type { World } from "../world/world.ts";
import type { Effect } from "./actions.ts";
import { fightText } from "./fight_text.ts";
import type { AdventureOutcome, Hint, Replayed, Scene } from "./outcome.ts";
import {
  AFTER_DEATH,
  HANDS_FULL,
  PUZZLE_MOVES,
  refusalText,
} from "./refusal_text.ts";
import { VERB_NAMES, VERBS } from "./verbs.ts";

/** One or more lines. A description may be wrapped again, but a picture may not. */
export interface Passage {
  readonly role: "title" | "description" | "exits" | "text" | "picture";
  readonly text: string;
}

const OTHER_VERBS = VERB_NAMES.filter((verb) => VERBS[verb].help === undefined);
const OTHERS_LISTED = `${OTHER_VERBS.join(",\n")}.`.split("\n");

const HELP = `${VERB_NAMES.flatMap((verb) => VERBS[verb].help || []).join("\n")}

A foe guards its room's items, and every exit but the way you came.
It strikes only when struck, and only if its weapon reaches.

You can say more at once: take mug and purse. drop all but bow. n then e.
Also: attack crab with hook, examine it, equip 6, attack second goblin.

A world may give a meaning to these verbs too, and to others that its text suggests:
${fill(OTHERS_LISTED, " ", 78).join("\n")}`;

/**
 * What the terminal says for an outcome, with control characters spelled out.
 * It is empty for those that need no words, and for `save` and `restore`.
 */
export function narrate(outcome: AdventureOutcome, world: World): string {
  return passagesOf(outcome, world).map(({ text }) => text).join("\n");
}

/** The same, in parts that can be wrapped and coloured. A map is cut to `width`. */
export function passagesOf(
  outcome: AdventureOutcome,
  world: World,
  width = Infinity,
): Passage[] {
  const told = tell(outcome, world, width);
  if (told === "") return [];
  const passages = typeof told === "string" ? [text(told)] : told;
  return passages.map(({ role, text }) => ({ role, text: escapeProse(text) }));
}

function text(text: string, role: Passage["role"] = "text"): Passage {
  return { role, text };
}

function lines(...texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join("\n");
}

function names(items: readonly ItemRecord[]): string {
  return list(items.map(({ name }) => name), "and");
}

function tell(
  outcome: AdventureOutcome,
  world: World,
  width: number,
): string | Passage[] {
  switch (outcome.kind) {
    case "refused":
      return refusalText(outcome, world);
    case "room":
      return room(outcome);
    case "went":
      return outcome.key ? `${outcome.key} opens the way.` : "";
    case "unlocked": {
      const { key, way } = outcome;
      return `${key} opens the way ${wayName(way)} while you carry it.`;
    }
    case "took":
      return lines(
        `Taken: ${names(outcome.items)}.`,
        outcome.isFull && HANDS_FULL,
      );
    case "dropped":
      return `Dropped: ${names(outcome.items)}.`;
    case "equipped":
      return `Equipped: ${itemText(outcome.item)}.`;
    case "unequipped":
      return `Put away: ${outcome.item.name}.`;
    case "said":
      return [text(outcome.text, "description")];
    case "scored":
      return `Your score goes up by ${outcome.points}.`;
    case "score":
      if (outcome.most === 0) return "This world keeps no score.";
      return `Your score is ${outcome.points} out of ${outcome.most}.`;
    case "left-on-floor":
      return `Your hands are full, so ${outcome.item.name} falls to the floor.`;
    case "done":
      return "Done.";
    case "waited":
      return "Time passes.";
    case "lost":
      return `You have lost. ${AFTER_DEATH}`;
    case "fought":
      return fightText(outcome);
    case "puzzle":
      return puzzle(outcome);
    case "item":
      return lines(itemText(outcome.item), outcome.item.about);
    case "foe": {
      const { foe, seen } = outcome;
      const where = seen &&
        `${count(seen.distance, "room")} ${towards(seen.way)}: `;
      const items = belongings(foe).map((item) =>
        `  carries ${itemText(item)}`
      );
      return lines((where ?? "") + foeText(foe), ...items, foe.about);
    }
    case "scenery":
      return outcome.about;
    case "sheet":
      return world.hasFoes
        ? toCharacter(outcome.player).toString()
        : carried(outcome.player);
    case "map": {
      const chart = new Chart(world, outcome.explored);
      return [text([...textMap(chart, width)].join("\n"), "picture")];
    }
    case "which":
      return [
        `Which one: ${list(outcome.choices, "or")}?`,
        ...outcome.choices.map((choice, i) => `  ${i + 1}. ${choice}`),
      ].join("\n");
    case "what":
      return `What do you want to ${outcome.verb}? Try: ${outcome.verb} NAME`;
    case "hint":
      return hint(outcome);
    case "undone":
      return `Undone${
        world.hasFoes ? ` (your health: ${outcome.health})` : ""
      }.`;
    case "replayed":
      return replayed(outcome);
    case "restarted":
      return "The game begins again. Type undo to take that back.";
    case "help":
      return HELP;
    case "died":
      return `You have died. ${AFTER_DEATH}`;
    case "won":
      return "You win!";
    case "quit":
      return "Goodbye.";
    case "transported":
    case "save":
    case "restore":
      return "";
  }
}

function foeText({ name, health }: Fighter): string {
  return `${name} (health: ${health})`;
}

function room(scene: Scene): Passage[] {
  const { title, description, foes, items, exits, isDark } = scene;
  const ways = exits.map(({ way, bar }) =>
    bar ? `${way} (${bar === "lock" ? "locked" : bar})` : way
  );
  const listed = (label: string, names: string[]): Passage[] =>
    names.length > 0 ? [text(`${label}: ${names.join(", ")}`)] : [];
  return [
    ...title || !description ? [text(title, "title")] : [],
    ...isDark ? [text("It is too dark to see.")] : [],
    ...description ? [text(description, "description")] : [],
    text(""),
    ...listed("Foes", foes.map(foeText)),
    ...listed("Items", items.map(({ name }) => name)),
    text(`Exits: ${ways.join(" ") || "none"}`, "exits"),
  ];
}

function puzzle(
  { way, board, goal, moves, isSolved }: Effect & { kind: "puzzle" },
): Passage[] {
  const picture = drawBoard(board, false) +
    `  Goal: ${goalText(goal)}   Moves: ${moves}`;
  return [
    ...moves === 0 ? [text(`A puzzle bars the way ${wayName(way)}.`)] : [],
    { role: "picture", text: picture },
    ...moves === 0 ? [text(PUZZLE_MOVES)] : [],
    ...isSolved ? [text(`Solved! The way ${wayName(way)} is open.`)] : [],
  ];
}

function hint(found: Hint): string {
  switch (found.advice) {
    case "step":
      return lines(
        `Try: ${found.command}`,
        found.why === "hands-full" && "You need a free hand.",
        found.why === "in-the-way" && "It is in the way, or it belongs here.",
      );
    case "no-goal":
      return "This world has no goal: it is there to be explored.";
    case "gave-up":
      return "I could not work out a hint from here. The game may still be won.";
    case "lost":
      if (found.restart === false) return "This world cannot be won.";
      return "The game can no longer be won. " +
        (found.undo
          ? `Undo ${count(found.undo, "turn")}.`
          : "Type restart, or restore an earlier save.");
  }
}

/** Health and armor mean nothing where there is nobody to fight. */
function carried(player: Fighter): string {
  const lines = player.slots.flatMap((item, slot) => {
    const use = isEquipped(player, slot) ? " (equipped)" : "";
    return item ? `[${slot}] ${itemText(item)}${use}` : [];
  });
  return lines.length > 0
    ? ["You carry:", ...lines].join("\n")
    : "You carry nothing.";
}

function replayed({ played, total, stoppedAt }: Replayed): string {
  const commands = count(total, "command");
  const news = "The world has changed, so your game was played again";
  return stoppedAt === undefined
    ? `${news}: ${commands}, with none left out.`
    : `${news}: ${played} of ${commands}. ` +
      `The next, ${quote(stoppedAt)}, no longer does what it did.`;
}
