/** What a player would type for an action. */
import { moveText } from "../../puzzle/moves.ts";
import { ordinal } from "../../text/english.ts";
import { isTooLong } from "../../text/lines.ts";
import { escape } from "../../text/quote.ts";
import { wordsOf } from "../world/names.ts";
import type { Action, Turn } from "./actions.ts";
import { meaningOf } from "./meaning.ts";
import { detailOf, type Noun } from "./nouns.ts";
import { firstCommand } from "./sentences.ts";
import type { State } from "./state.ts";
import { step } from "./step.ts";
import { Surroundings } from "./surroundings.ts";

/** Verbs that do nothing, for firing a rule on `anything`. */
const IDLE = ["wait", "listen", "smell", "jump", "sleep", "pray"];

/** The plainest command that gives this action, which is on one thing. */
export function commandFor(state: State, action: Action): string {
  if (action.kind === "go") return action.way;
  const here = new Surroundings(state);
  const commands = wordings(here, action);
  const ruleOf = (each: Action): Turn["rule"] => {
    const result = step(state, each);
    return result.kind === "turn" ? result.rule : undefined;
  };
  const rule = ruleOf(action);
  return commands.find((command) => {
    const [whole] = firstCommand(command, () => here.names);
    if (isTooLong(command) || whole !== command) return false;
    const meaning = meaningOf(here, command);
    const actions = "verb" in meaning ? [] : meaning.actions ?? [];
    if (actions.length !== 1) return false;
    // Two wordings that fire one rule are as good as each other.
    return rule
      ? ruleOf(actions[0]) === rule
      : JSON.stringify(actions[0]) === JSON.stringify(action);
  }) ?? commands.at(-1)!;
}

/** Commands that might give an action, the plainest first. */
function wordings(
  here: Surroundings,
  action: Exclude<Action, { kind: "go" }>,
): string[] {
  const naming = (verb: string, nouns: Noun[], index: number): string[] =>
    waysToName(nouns, index).map((name) => `${verb} ${escape(name)}`);
  switch (action.kind) {
    case "shoot":
      return [`shoot ${action.way}`, `shoot to the ${action.way}`];
    case "slide":
      return [moveText(action.move).toLowerCase().slice(0, -1)];
    case "reset":
      return ["reset"];
    case "wait":
      return IDLE;
    case "phrase":
      return [escape(action.phrase), wordsOf(action.phrase).join(" ")];
    case "take":
      return naming("take", here.lying, action.items[0]);
    case "attack":
      return naming("attack", here.foes, action.foe);
    case "drop":
      return naming("drop", here.carried, action.slots[0]);
    case "equip":
      return naming("equip", here.carried, action.slot);
    case "unequip":
      return naming("take off", here.carried, action.slot);
  }
}

function waysToName(nouns: readonly Noun[], index: number): string[] {
  const noun = nouns.find((other) => other.index === index)!;
  const { name } = noun.thing;
  const sameName = nouns.filter(({ thing }) => thing.name === name);
  const place = nouns.indexOf(noun) + 1;
  return [
    name,
    ...noun.kind === "foe" ? [] : [detailOf(noun)],
    `${ordinal(sameName.indexOf(noun) + 1)} ${name}`,
    `${ordinal(place)} ${noun.kind === "foe" ? "foe" : "item"}`,
    `(#${place})`,
  ];
}
