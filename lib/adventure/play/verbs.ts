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
  /** What it says unless an author's rule does more. It must be true of any noun. */
  readonly reply?: string;
}

const ALL: Objects[] = ["all"];
const CARRIED: Objects[] = ["carried"];
const FREE = { isFree: true, object: "none" } as const;

export const NO_EFFECT = "Nothing comes of it.";
const NO_ANSWER = "There is no answer.";
const NOTHING_NEW = "You notice nothing new.";

/** A verb that only replies, and needs an object. */
function on(also?: string, offers = ALL): VerbEntry {
  return { reply: NO_EFFECT, also, offers, object: "needed" };
}

/** A verb that only replies, with or without an object. */
function alone(also?: string): VerbEntry {
  return { reply: NO_EFFECT, also, offers: ALL };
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
    also: "go out, get out, go outside, out, outside, exit",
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
    reply: NO_EFFECT,
    help: "unlock, open    try a door; a key works by being carried",
  },
  open: {
    offers: ["ways", "all"],
    like: "unlock",
    reply: NO_EFFECT,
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
  score: {
    ...FREE,
    also: "full score, fullscore",
    help: "score           see your score",
  },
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
    also: "q",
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
    reply: NO_EFFECT,
    help: "",
  },
  yes: {
    also: "no",
    reply: NO_EFFECT,
    ...FREE,
    help: "",
  },

  wait: { also: "z" },
  listen: { ...alone("listen to, hear"), reply: NOTHING_NEW },
  smell: { ...alone("sniff"), reply: NOTHING_NEW },
  touch: { ...on("feel, pat, stroke, pet"), reply: NOTHING_NEW },
  rub: on("polish, clean, wipe, wash"),
  eat: on("taste, bite, lick"),
  drink: alone("sip"),
  talk: {
    ...on("talk to, talk with, speak to, speak, greet"),
    reply: NO_ANSWER,
  },
  ask: { ...on(), reply: NO_ANSWER },
  tell: { ...on(), reply: NO_ANSWER },
  say: {
    reply: NO_ANSWER,
    also: "answer, shout, yell, scream, call, hello, hi",
  },
  give: on("offer, hand, feed, trade", CARRIED),
  show: on(undefined, CARRIED),
  throw: on("toss, hurl", CARRIED),
  put: on("place, insert", CARRIED),
  hang: on(undefined, CARRIED),
  knock: alone("knock on, knock at"),
  light: on("burn, ignite"),
  extinguish: on("put out, blow out, douse, snuff, unlight"),
  "turn on": {
    ...on("switch on, start, activate"),
    like: "light",
  },
  "turn off": {
    ...on("switch off, stop, deactivate"),
    like: "extinguish",
  },
  push: on("press, shove"),
  pull: on("tug, yank, drag"),
  turn: on("twist, rotate, spin, wind"),
  shift: on(),
  lift: on("raise"),
  lower: on(),
  mend: on("fix, repair"),
  make: { reply: NO_EFFECT, also: "build" },
  set: on("adjust"),
  close: on("shut"),
  lock: on(),
  fill: on(),
  pour: on("empty, spill, water, oil"),
  break: on("smash, destroy, kick"),
  cut: on("chop, slice"),
  tie: on("attach, fasten"),
  untie: on("detach, unfasten"),
  shake: on("squeeze, swing"),
  wave: alone(),
  ring: on(),
  blow: on("inflate"),
  play: alone(),
  buy: on("pay"),
  kiss: on("hug"),
  wake: alone("wake up"),
  dig: alone(),
  swim: alone("dive"),
  ride: alone("row, sail, paddle, drive, fly"),
  jump: alone("leap"),
  sit: alone("sit down, lie, lie down, rest"),
  stand: alone("stand up, get up"),
  sleep: alone(),
  sing: { reply: NO_EFFECT, also: "whistle, hum, dance" },
  think: { reply: "If you are stuck, type hint." },
  pray: { reply: NO_EFFECT },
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
