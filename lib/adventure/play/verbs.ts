/** Every verb. The parser, `help` and completion are all made from this table. */

/** What a verb's object may be, for completion. */
export type Objects = "ways" | "all" | "lying" | "carried" | "foes";

export interface VerbEntry {
  /** Its other spellings. There are no more abbreviations, so `s` is south. */
  readonly also?: string;
  /** Whether an object must follow it, or must not. Default: either will do. */
  readonly object?: "needed" | "none";
  readonly offers?: readonly Objects[];
  /** Its lines in `help`. A verb without any is listed among the others. */
  readonly help?: string;
  /** Whether it is about the game itself, so that it is no attempt to act. */
  readonly isFree?: boolean;
  /** Whether it works after death. An author can't replace these, apart from help and hint. */
  readonly whenDead?: boolean;
  /** A verb so near in meaning that an author's phrase with one fits the other. */
  readonly like?: string;
  /** What it says unless an author's rule does more. `%` is the thing's name. */
  readonly reply?: string;
}

const ALL: Objects[] = ["all"];
const CARRIED: Objects[] = ["carried"];
const FREE = { isFree: true, object: "none" } as const;

/** A verb that only replies, and needs an object. */
function on(reply: string, also?: string, offers = ALL): VerbEntry {
  return { reply, also, offers, object: "needed" };
}

/** A verb that only replies, with or without an object. */
function alone(reply: string, also?: string): VerbEntry {
  return { reply, also, offers: ALL };
}

const TABLE = {
  go: {
    also: "walk, move, run, head",
    offers: ["ways"],
    isFree: true,
    help: "n, e, s, w      go that way (also: north, go north)\n" +
      "ne, sw, u, d    go diagonally, or up or down",
  },
  enter: {
    also: "go to, go in, go into, go through, get in, get into, " +
      "climb into, climb in, board, cross, follow",
    isFree: true,
    help:
      "enter, back     go to a place next to this one, or to the room before",
  },
  back: { ...FREE, also: "go back, return, flee, retreat, run away", help: "" },
  leave: {
    also: "go out, get out, go outside, out, outside",
    isFree: true,
    help: "",
  },
  climb: { also: "ascend, descend", isFree: true },
  look: {
    also: "look around, l, exits",
    isFree: true,
    help:
      "look, l         see the room again; look north shows the first foe that way",
  },
  examine: {
    also: "x, look at, l at, look in, look inside, look into, look under, " +
      "look behind, look through, look for, find, " +
      "inspect, read, search, check, study, watch",
    object: "needed",
    offers: ["all", "ways"],
    help: "examine, x      look closely at an item or a foe\n" +
      "read            the same, and for whatever a room describes",
  },
  take: {
    also: "get, pick up, grab, carry, steal, catch",
    object: "needed",
    offers: ["lying"],
    help: "take, get       pick up an item, or all",
  },
  drop: {
    also: "put down, discard",
    object: "needed",
    offers: CARRIED,
    help: "drop            put down an item, or all",
  },
  equip: {
    also: "wield, wear, put on, eq",
    object: "needed",
    offers: CARRIED,
    help: "equip           wield a weapon or wear armor that you carry",
  },
  use: { object: "needed", offers: ALL, like: "equip" },
  unequip: {
    also: "take off, remove, unwield",
    object: "needed",
    offers: CARRIED,
    help: "take off        stop using a weapon or armor",
  },
  inventory: {
    ...FREE,
    also: "i, inv, take inventory, diagnose, health, status",
    help: "inventory, i    see your health and what you carry",
  },
  attack: {
    also: "kill, hit, fight, k, strike, stab, punch",
    offers: ["foes"],
    help: "attack, kill    strike a foe in this room",
  },
  battle: {
    also: "fight on, keep fighting, keep attacking, slay",
    offers: ["foes"],
    like: "attack",
    help:
      "battle          strike again and again, but stop before you would die",
  },
  shoot: {
    also: "fire",
    offers: ["ways", "foes"],
    help: "shoot north     use a ranged weapon on the first foe that way",
  },
  unlock: {
    offers: ["ways", "all"],
    reply: "% has no lock.",
    help: "unlock, open    try a door; a key works by being carried",
  },
  open: {
    offers: ["ways", "all"],
    like: "unlock",
    reply: "% doesn't open.",
    help: "",
  },
  reset: {
    object: "none",
    help:
      "add left        at a puzzle door: a move of 2048; reset starts it again",
  },
  map: {
    ...FREE,
    also: "m",
    help: "map             see the rooms that you have visited",
  },
  score: { ...FREE, help: "score           see your score" },
  hint: {
    ...FREE,
    whenDead: true,
    help: "hint            learn the next useful step",
  },
  again: {
    ...FREE,
    whenDead: true,
    also: "g",
    help: "again, g        repeat the last command",
  },
  undo: { ...FREE, whenDead: true, help: "undo            take back a turn" },
  restart: {
    ...FREE,
    whenDead: true,
    help: "restart         begin the game again",
  },
  save: {
    isFree: true,
    help: "save [FILE]     keep the game; restore [FILE] returns to it",
  },
  restore: { isFree: true, whenDead: true, also: "load", help: "" },
  help: {
    isFree: true,
    whenDead: true,
    also: "?, h",
    help: "help, ?         see this list",
  },
  quit: {
    ...FREE,
    whenDead: true,
    also: "q, exit",
    help: "quit            leave",
  },
  verbose: {
    ...FREE,
    also: "brief, superbrief",
    help: "",
    reply: "Rooms are always described in full.",
  },

  xyzzy: {
    also: "plugh",
    reply: "The magic has worn off that word.",
    help: "",
  },
  yes: {
    also: "no",
    reply: "Nobody has asked you anything.",
    ...FREE,
    help: "",
  },

  wait: { also: "z" },
  listen: alone("You hear nothing new.", "listen to, hear"),
  smell: alone("You smell nothing new.", "sniff"),
  touch: on("You feel nothing unexpected.", "feel, pat, stroke, pet"),
  rub: on("Rubbing changes nothing.", "polish, clean, wipe, wash"),
  eat: on("% is not food.", "taste, bite, lick"),
  drink: alone("You are not thirsty.", "sip"),
  talk: on("There is no answer.", "talk to, talk with, speak to, speak, greet"),
  ask: on("There is no answer."),
  tell: on("There is no answer."),
  say: {
    reply: "Nobody answers.",
    also: "answer, shout, yell, scream, call, hello, hi",
  },
  give: on("Nobody here wants that.", "offer, hand, feed, trade", CARRIED),
  show: on("Nobody takes any interest.", undefined, CARRIED),
  throw: on("You think better of throwing that.", "toss, hurl", CARRIED),
  put: on(
    "That would do no good.",
    "place, insert",
    CARRIED,
  ),
  hang: on("That would do no good.", undefined, CARRIED),
  knock: alone("Nobody comes.", "knock on, knock at"),
  light: on("% won't light.", "burn, ignite"),
  extinguish: on(
    "% can't be put out.",
    "put out, blow out, douse, snuff, unlight",
  ),
  "turn on": {
    ...on("% has no switch.", "switch on, start, activate"),
    like: "light",
  },
  "turn off": {
    ...on("% has no switch.", "switch off, stop, deactivate"),
    like: "extinguish",
  },
  push: on("Pushing does nothing.", "press, shove"),
  pull: on("Pulling does nothing.", "tug, yank, drag"),
  turn: on("Turning does nothing.", "twist, rotate, spin, wind"),
  shift: on("Moving that does nothing."),
  lift: on("Lifting does nothing.", "raise"),
  lower: on("Lowering does nothing."),
  mend: on("You can't mend that.", "fix, repair"),
  make: { reply: "You can't make that here.", also: "build" },
  set: on("You can't set that.", "adjust"),
  close: on("% doesn't close.", "shut"),
  lock: on("You can't lock that."),
  fill: on("You can't fill that."),
  pour: on("There is nothing to pour out.", "empty, spill, water, oil"),
  break: on("Breaking that would not help.", "smash, destroy, kick"),
  cut: on("Cutting that would not help.", "chop, slice"),
  tie: on("You can't tie that to anything.", "attach, fasten"),
  untie: on("% is not tied.", "detach, unfasten"),
  shake: on("Nothing comes of it.", "squeeze, swing"),
  wave: alone("Waving does nothing."),
  ring: on("% doesn't ring."),
  blow: on("Nothing comes of it.", "inflate"),
  play: alone("This is no time to play."),
  buy: on("Nothing here is for sale.", "pay"),
  kiss: on("This is no time for that.", "hug"),
  wake: alone("Everyone is as awake as they will be.", "wake up"),
  dig: alone("Digging here would not help."),
  swim: alone("You can't swim here.", "dive"),
  ride: alone(
    "To go anywhere, give a direction.",
    "row, sail, paddle, drive, fly",
  ),
  jump: alone("You land where you were.", "leap"),
  sit: alone("You rest for a moment.", "sit down, lie, lie down, rest"),
  stand: alone("That gets you no further.", "stand up, get up"),
  sleep: alone("You are not tired."),
  sing: { reply: "Nobody joins in.", also: "whistle, hum, dance" },
  think: { reply: "If you are stuck, type hint." },
  pray: { reply: "Nothing happens yet." },
} as const satisfies Record<string, VerbEntry>;

export type Verb = keyof typeof TABLE;
export const VERBS: Readonly<Record<Verb, VerbEntry>> = TABLE;
export const VERB_NAMES = Object.keys(VERBS) as Verb[];

/** Each spelling, with the verb that it stands for. */
export const SPELLINGS: ReadonlyMap<string, Verb> = new Map(
  VERB_NAMES.flatMap((verb) =>
    [verb, ...VERBS[verb].also?.split(", ") ?? []].map((word) => [word, verb])
  ),
);

/** The verb that a command starts with, and the rest as it was typed. */
export function splitVerb(
  command: string,
): [verb: Verb, object: string] | undefined {
  const [, first = "", rest = ""] = /^(\S+?)(?:!?$|\s+(.*))/s.exec(command) ??
    [];
  const verbWith = (word = ""): Verb | undefined =>
    SPELLINGS.get(`${first} ${word}`.trim().toLowerCase());
  const [, second, afterSecond = ""] = /^(\S+?)(?:!?$|\s+(.*))/s.exec(rest) ??
    [];
  const pair = second && verbWith(second);
  if (pair) return [pair, afterSecond];
  // The second word of a verb may come last, as in `pick the lamp up`.
  const [, middle, last] = /^(.*\S)\s(up|down|on|off|out)$/is.exec(rest) ?? [];
  const split = last && verbWith(last);
  if (split) return [split, middle];
  const verb = verbWith();
  return verb && [verb, rest];
}
