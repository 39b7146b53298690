/** What the inventory assignment asks, as short tests in C++. */
import { indent } from "../../../text/wrap.ts";
import type { Check, Finding } from "../../checks/check.ts";

/** Each comes after those that it uses. */
export const CLASSES = [
  "Item",
  "Armor",
  "Weapon",
  "RangedWeapon",
  "Character",
] as const;

/**
 * Its lines are C++. One that has no semicolon is a question, and the answer
 * must be the one that our own classes give.
 */
export interface ClassCheck extends Check {
  /** The student's classes that it is built with. */
  readonly classes: readonly string[];
  /** If one of these has failed too, both failures are taken for one bug. */
  readonly follows: readonly string[];
}

type Test =
  & Pick<Check, "weight" | "subject" | "rule" | "lines">
  & Partial<Pick<ClassCheck, "needs" | "follows" | "classes">>;

// All have one name and value, so that a parent's text is known in its child's.
const ITEM = 'Item thing("Old relic", 137);';
const ARMOR = 'Armor coat("Old relic", 12, 137);';
const WEAPON = 'Weapon sword("Old relic", 26, 137);';
const bow = (ammo: number): string =>
  `RangedWeapon bow("Old relic", 26, 14, ${ammo}, 137);`;

const ITEM_TESTS: Record<string, Test> = {
  name: getter("Item::getName", 3, ITEM, "thing.getName()"),
  value: getter("Item::getValue", 3, ITEM, "thing.getValue()"),
  text: text("Item", 6, [ITEM, "thing.toString()"], ["name", "value"]),
};

const ARMOR_TESTS: Record<string, Test> = {
  parent: {
    weight: 3,
    subject: "Armor's constructor",
    rule: "Armor(name, protection, value) takes its arguments in that " +
      "order, and hands the name and the value to Item.",
    lines: [ARMOR, "coat.getName()", "coat.getValue()"],
    follows: ["item/name", "item/value"],
  },
  protection: {
    ...getter("Armor::getProtection", 4, ARMOR, "coat.getProtection()"),
    follows: ["parent"],
  },
  text: text("Armor", 6, [ARMOR, "coat.toString()"], ["protection", "parent"]),
  "virtual-text": virtualText(4, ARMOR, "coat", []),
};

const WEAPON_TESTS: Record<string, Test> = {
  parent: {
    weight: 2,
    subject: "Weapon's constructor",
    rule: "Weapon(name, damage, value) takes its arguments in that order, " +
      "and hands the name and the value to Item.",
    lines: [WEAPON, "sword.getName()", "sword.getValue()"],
    follows: ["item/name", "item/value"],
  },
  damage: {
    ...getter("Weapon::getDamage", 2, WEAPON, "sword.getDamage()"),
    follows: ["parent"],
  },
  range: {
    ...getter("Weapon::getRange", 2, WEAPON, "sword.getRange()"),
    rule: "A plain Weapon has the range 0.",
  },
  text: text("Weapon", 5, [WEAPON, "sword.toString()"], ["damage", "parent"]),
  "virtual-text": virtualText(3, WEAPON, "sword", ["armor/virtual-text"]),
  hit: {
    weight: 3,
    subject: "Weapon::use in range",
    rule: "A Weapon does its full damage at distance 0.",
    lines: [WEAPON, "sword.use(0)"],
    follows: ["damage"],
  },
  miss: {
    weight: 3,
    subject: "Weapon::use out of range",
    rule: "A Weapon does no damage at any greater distance.",
    lines: [WEAPON, "sword.use(1)", "sword.use(60)"],
    follows: ["range"],
  },
  lasting: {
    weight: 2,
    subject: "a Weapon after use",
    rule: "Neither a hit nor a miss changes a Weapon.",
    lines: [
      ...[WEAPON, "sword.use(0);", "sword.getDamage()", "sword.use(3);"],
      ...["sword.getDamage()", "sword.getValue()", "sword.use(0)"],
    ],
    follows: ["hit", "damage", "parent"],
  },
};

const RANGED_TESTS: Record<string, Test> = {
  parent: {
    weight: 2,
    subject: "RangedWeapon's constructor",
    rule: "RangedWeapon(name, damage, range, ammo, value) takes its " +
      "arguments in that order, and hands the name, damage and value to Weapon.",
    lines: [bow(5), "bow.getName()", "bow.getValue()", "bow.getDamage()"],
    follows: ["weapon/parent", "weapon/damage"],
  },
  range: {
    ...getter("RangedWeapon::getRange", 1, bow(5), "bow.getRange()"),
    follows: ["parent"],
  },
  ammo: {
    ...getter("RangedWeapon::getAmmo", 1, bow(5), "bow.getAmmo()"),
    follows: ["range", "parent"],
  },
  text: text("RangedWeapon", 5, [bow(5), "bow.toString()"], [
    "parent",
    "range",
    "ammo",
  ]),
  "virtual-text": virtualText(2, bow(5), "bow", ["weapon/virtual-text"]),
  "virtual-range": {
    weight: 2,
    subject: "getRange through a Weapon pointer",
    rule: "getRange is virtual, so a Weapon pointer to a bow gives its range.",
    lines: [bow(5), "Weapon *held = &bow;", "held->getRange()"],
    follows: ["range"],
  },
  hit: {
    weight: 3,
    subject: "RangedWeapon::use in range",
    rule: "It does its full damage at any distance up to its range.",
    lines: [bow(9), "bow.use(0)", "bow.use(6)", "bow.use(13)", "bow.use(14)"],
    follows: ["parent", "virtual-range", "weapon/hit", "weapon/lasting"],
  },
  miss: {
    weight: 2,
    subject: "RangedWeapon::use out of range",
    rule: "It does no damage beyond its range, and can still hit afterwards.",
    lines: [bow(9), "bow.use(15)", "bow.use(90)", "bow.getDamage()"],
    follows: ["parent", "range", "weapon/miss", "weapon/lasting"],
  },
  spending: {
    weight: 2,
    subject: "the ammo after a shot",
    rule: "Every shot takes one ammo, whether it hits or misses.",
    lines: [
      ...[bow(9), "bow.use(2);", "bow.getAmmo()"],
      ...["bow.use(50);", "bow.getAmmo()", "bow.getRange()"],
    ],
    follows: ["ammo", "range"],
  },
  "last-arrow": {
    weight: 2,
    subject: "the last arrow",
    rule: "The last of the ammo does full damage too.",
    lines: [bow(1), "bow.use(0)"],
    follows: ["hit", "ammo"],
  },
  empty: {
    weight: 3,
    subject: "a RangedWeapon with no ammo",
    rule: "With no ammo it does no damage, and its ammo stays at 0.",
    lines: [
      ...[bow(0), "bow.use(0)", "bow.getAmmo()"],
      ...["bow.use(50)", "bow.getAmmo()"],
    ],
    follows: ["ammo"],
  },
  "virtual-use": {
    weight: 2,
    subject: "use through a Weapon pointer",
    rule: "use is virtual, so a shot through a Weapon pointer takes ammo too.",
    lines: [bow(5), "Weapon *held = &bow;", "held->use(0)", "bow.getAmmo()"],
    follows: ["spending", "hit"],
  },
};

const HERO = 'Character hero("Scout");';
const take = (declaration: string, name: string): string[] => [
  declaration,
  `hero.acquire(&${name});`,
];
const AXE = take('Weapon axe("Axe", 7, 15);', "axe");
const CAPE = take('Armor cape("Cape", 2, 9);', "cape");
const ARMED = [HERO, ...AXE, ...CAPE, "hero.equip(0);", "hero.equip(1);"];
const HOLDS_AXE = "hero.getWeapon() == &axe";
const WEARS_CAPE = "hero.getArmor() == &cape";

const EQUIP_TESTS: Record<string, Test> = {
  weapon: {
    weight: 2,
    subject: "equipping a Weapon",
    rule: "The Weapon at that index becomes the weapon, and the armor stays.",
    lines: [
      ...[HERO, ...AXE, "Armor *skin = hero.getArmor();", "hero.equip(0);"],
      ...[HOLDS_AXE, "hero.getArmor() == skin"],
    ],
  },
  armor: {
    weight: 2,
    subject: "equipping an Armor",
    rule: "The Armor at that index becomes the armor, and the weapon stays.",
    lines: [
      ...[HERO, ...CAPE, "Weapon *hands = hero.getWeapon();", "hero.equip(0);"],
      ...[WEARS_CAPE, "hero.getWeapon() == hands"],
    ],
    follows: ["weapon"],
  },
  again: {
    weight: 1,
    subject: "changing equipment",
    rule: "Another item replaces the first, which stays in the inventory.",
    lines: [
      ...[...ARMED, ...take('Weapon club("Club", 3, 1);', "club")],
      ...take('Armor vest("Vest", 1, 4);', "vest"),
      ...["hero.equip(2);", "hero.getWeapon() == &club"],
      ...["hero.equip(3);", "hero.getArmor() == &vest"],
      ...["hero.equip(0);", HOLDS_AXE, "hero.equip(1);", WEARS_CAPE],
    ],
    needs: ["weapon", "armor"],
  },
  ranged: {
    weight: 0.5,
    subject: "equipping a RangedWeapon",
    rule: "A RangedWeapon is a Weapon, so it can be equipped.",
    lines: [
      ...[HERO, ...take(bow(5), "bow"), "hero.equip(0);"],
      "hero.getWeapon() == &bow",
    ],
    needs: ["weapon", "ranged/build"],
    classes: CLASSES,
  },
  "tenth-item": {
    weight: 0.5,
    subject: "equipping the tenth item",
    rule: "Index 9 is valid once there are ten items.",
    lines: [
      ...[HERO, ITEM, ...new Array(9).fill("hero.acquire(&thing);"), ...AXE],
      ...["hero.equip(9);", HOLDS_AXE],
    ],
    needs: ["weapon"],
  },
  "plain-item": ignored("a plain Item", [2], take(ITEM, "thing")),
  "empty-slot": ignored("an empty slot", [2, 7]),
  "negative": ignored("a negative index", [-1, -500]),
  "too-large": ignored("an index past the end", [10, 11, 5000]),
};

export function checks(): ClassCheck[] {
  return [
    ...topic("item", ["Item"], [], ITEM_TESTS),
    ...topic("armor", ["Item", "Armor"], ["item"], ARMOR_TESTS),
    ...topic("weapon", ["Item", "Weapon"], ["item"], WEAPON_TESTS),
    ...topic(
      "ranged",
      ["Item", "Weapon", "RangedWeapon"],
      ["weapon"],
      RANGED_TESTS,
    ),
    ...topic(
      "equip",
      ["Item", "Armor", "Weapon", "Character"],
      ["armor", "weapon"],
      EQUIP_TESTS,
    ),
  ];
}

/** The checks of the last of `classes`. The first is that it compiles. */
function topic(
  name: string,
  classes: string[],
  parents: string[],
  tests: Record<string, Test>,
): ClassCheck[] {
  const idOf = (id: string): string => id.includes("/") ? id : `${name}/${id}`;
  const subject = classes.at(-1)!;
  const build = {
    id: idOf("build"),
    // The course gives Character, so there is nothing to earn by its compiling.
    weight: subject === "Character" ? 0 : 3,
    subject,
    rule: `${subject} compiles, with the methods that the UML gives it.`,
    lines: [],
    needs: parents.map((parent) => `${parent}/build`),
    follows: [],
  };
  const others = Object.entries(tests).map(([id, test]) => ({
    ...test,
    id: idOf(id),
    needs: ["build", ...test.needs ?? []].map(idOf),
    follows: (test.follows ?? []).map(idOf),
  }));
  return [build, ...others].map((one) => (
    {
      classes,
      compare,
      howToSee: (lines) => testToPaste(one.id, lines),
      ...one,
    }
  ));
}

function testToPaste(id: string, lines: readonly string[]): string[] {
  if (lines.length === 0) return [];
  const test = [`TEST_CASE("${id}") {`, ...indent(lines), "}"];
  return ["To see it, add this to your tests:", ...indent(test)];
}

/** Long texts are easier to compare one above the other. An error stands alone. */
function compare({ expected, found }: Finding): string[] {
  if (expected === undefined) return String(found).split("\n");
  return [`expected: ${expected}`, `found:    ${found}`];
}

function getter(subject: string, weight: number, ...lines: string[]): Test {
  const rule = `${subject} returns what the constructor was given.`;
  return { weight, subject, rule, lines };
}

function text(
  className: string,
  weight: number,
  lines: string[],
  follows: string[],
): Test {
  const subject = `${className}::toString`;
  const rule = `${subject} gives exactly the text that the assignment shows.`;
  return { weight, subject, rule, lines, follows };
}

function virtualText(
  weight: number,
  declaration: string,
  name: string,
  follows: string[],
): Test {
  return {
    weight,
    subject: "toString through an Item pointer",
    rule: "toString is virtual, so an Item pointer gives the whole text.",
    lines: [declaration, `Item *held = &${name};`, "held->toString()"],
    follows,
  };
}

/** It begins armed, so that an `equip` that does nothing at all earns nothing. */
function ignored(what: string, indexes: number[], setUp: string[] = []): Test {
  const tries = indexes.map((index) => `hero.equip(${index});`);
  return {
    weight: 1,
    subject: `equipping ${what}`,
    rule: `With ${what}, equip changes nothing.`,
    lines: [
      ...[...ARMED, ...setUp],
      ...tries.flatMap((line) => [line, HOLDS_AXE, WEARS_CAPE]),
    ],
    needs: ["weapon", "armor"],
    follows: ["empty-slot", "negative"],
  };
}
