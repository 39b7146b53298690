import { type Compass, compassOf } from "../../rooms/compass.ts";
import { quote } from "../../text/quote.ts";

/** Each verb's spellings. There are no other abbreviations, so `s` is south. */
const SPELLINGS = {
  go: ["go", "walk", "move", "run", "climb"],
  examine: ["examine", "x", "look at", "l at", "inspect", "read"],
  look: ["look around", "look", "l"],
  take: ["take", "get", "pick up", "grab"],
  drop: ["drop", "put down"],
  equip: ["equip", "wield", "wear", "put on", "use", "eq"],
  inventory: ["inventory", "i", "inv"],
  attack: ["attack", "kill", "hit", "fight", "k"],
  shoot: ["shoot", "fire"],
  map: ["map", "m"],
  undo: ["undo"],
  save: ["save"],
  restore: ["restore", "load"],
  help: ["help", "?", "h"],
  quit: ["quit", "q", "exit"],
};

/** What the player can do. */
export type Verb = keyof typeof SPELLINGS;

/** A line of input, understood or not. */
export type Sentence =
  | { readonly verb: "go"; readonly way: Compass }
  | { readonly verb: Exclude<Verb, "go">; readonly object: string }
  | { readonly verb: undefined; readonly complaint: string };

const WHICH_WAY = "Go which way? Every exit is n, e, s or w.";
const NEEDS_OBJECT: Verb[] = ["examine", "take", "drop", "equip"];
const TAKES_NONE: Verb[] = ["inventory", "map", "undo", "quit"];
const PATTERNS = Object.entries(SPELLINGS).flatMap(([verb, spellings]) =>
  spellings.map((spelling) => {
    const words = spelling.replace("?", "\\?").replace(" ", "\\s+");
    const pattern = new RegExp(`^${words}(?:[.!]?$|\\s+(.*))`, "is");
    return { verb: verb as Verb, pattern };
  })
);

export const HELP = `n, e, s, w      go that way (also: north, go north)
look, l         see the room again; look north shows the first foe that way
examine, x      look closely at an item or a foe
take, get       pick up an item, or all
drop            put down an item, or all
equip           wield a weapon or wear armor that you carry
inventory, i    see your health and what you carry
attack, kill    strike a foe in this room
shoot north     use a ranged weapon on the first foe that way
map             see the rooms that you have visited
undo            take back a turn
save [FILE]     keep the game; restore [FILE] returns to it
help, ?         see this list
quit            leave

A foe guards its room's items, and every exit but the way you came.
It strikes only when struck, and only if its weapon reaches.`;

function direction(text: string): Compass | undefined {
  return compassOf(text.replace(/^(to\s+)?(the\s+)?|[.!]$/gi, ""));
}

/** A direction moves the player only if it is the whole sentence. */
export function parseSentence(line: string): Sentence {
  const text = line.trim();
  const way = compassOf(text.replace(/[.!]$/, ""));
  if (way) return { verb: "go", way };
  if (/^(up|down|u|d|in|out|back)$/i.test(text)) return complain(WHICH_WAY);
  for (const { verb, pattern } of PATTERNS) {
    const match = pattern.exec(text);
    if (match) return withObject(verb, match[1] ?? "", text);
  }
  return notUnderstood(text);
}

function withObject(verb: Verb, object: string, text: string): Sentence {
  if (verb === "go") {
    const way = direction(object);
    return way ? { verb, way } : complain(WHICH_WAY);
  }
  if (object === "") {
    if (!NEEDS_OBJECT.includes(verb)) return { verb, object };
    return complain(`What do you want to ${verb}? Try: ${verb} NAME`);
  }
  if (TAKES_NONE.includes(verb)) return notUnderstood(text);
  if (verb === "shoot") return { verb, object: direction(object) ?? object };
  return { verb: verb === "look" ? "examine" : verb, object };
}

function notUnderstood(text: string): Sentence {
  return complain(
    `I don't understand ${quote(text)}. Type help for the verbs.`,
  );
}

function complain(complaint: string): Sentence {
  return { verb: undefined, complaint };
}
