/** Looks up the items, flags and rooms that a world's rules name. */
import { append } from "../../text/collections.ts";
import { isNearMiss } from "../../text/near_miss.ts";
import { quote } from "../../text/quote.ts";
import type { ItemRecord } from "./item.ts";
import { canonical } from "./names.ts";
import { keyFor, Lexicon, type Phrase } from "./phrases.ts";
import type { Mistake } from "./records.ts";
import type { RuleLine, WrittenRule } from "./rule_reader.ts";
import {
  ANYTHING,
  ARRIVAL,
  type Condition,
  type Conditional,
  type Flag,
  LOOK,
  type Rule,
  RuleBook,
  type RuleEffect,
} from "./rules.ts";
import type { Titles } from "./titles.ts";
import type { World } from "./world.ts";

const SPECIAL_KEYS = [ANYTHING, ARRIVAL, LOOK];
const LIMITS = { rules: 10_000, flags: 10_000, phrases: 50_000 };
/** Without these, a player could be left with no way out. */
const RESERVED = ["undo", "again", "restart", "save", "restore", "quit"];
/** Looking for a near miss is slow, so only the first mistakes get one. */
const MOST_SUGGESTIONS = 20;

/** Gives a world its rules, and returns their mistakes in the order of their lines. */
export function linkRules(
  world: World,
  titles: Titles,
  written: readonly WrittenRule[],
): Mistake[] {
  const linker = new RuleLinker(world, titles);
  linker.link(written);
  return linker.mistakes.sort((a, b) => a.line - b.line);
}

class RuleLinker {
  readonly mistakes: Mistake[] = [];
  readonly #world: World;
  readonly #titles: Titles;
  readonly #items: Map<string, ItemRecord[]>;
  readonly #foesItems: Set<ItemRecord | null>;
  readonly #lexicon: Lexicon;
  readonly #flags: Flag[] = [];
  /** The number of each flag, by its canonical name. */
  readonly #numbers = new Map<string, number>();
  readonly #awards: number[] = [];
  /** The line that is being linked. */
  #line = 0;

  constructor(world: World, titles: Titles) {
    this.#world = world;
    this.#titles = titles;
    const foes = [...world.filled.values()].flatMap(({ foes }) => foes);
    this.#items = Map.groupBy(world.items, ({ id }) => id);
    this.#foesItems = new Set(foes.flatMap(({ slots }) => slots));
    this.#lexicon = new Lexicon([...world.items, ...foes]);
  }

  link(written: readonly WrittenRule[]): void {
    for (const line of written.flatMap(({ lines }) => lines)) {
      if (line.keyword === "set") this.#declareFlag(line);
    }
    for (const [exit, lock] of this.#world.locks) {
      const flag = this.#numbers.get(lock.id);
      if (flag !== undefined) this.#world.locks.set(exit, { ...lock, flag });
    }
    const phrases = written.flatMap((rule) =>
      rule.phrases?.map(() => rule) ?? []
    );
    const counted = { rules: written, flags: this.#flags, phrases };
    for (const what of ["rules", "flags", "phrases"] as const) {
      const oneTooMany = counted[what].at(LIMITS[what]);
      const cause = `the world is over the limit of ${LIMITS[what]} ${what}`;
      if (oneTooMany) return this.#mistake(cause, oneTooMany.line);
    }
    const rules = written.flatMap((on) => on.phrases ? this.#rule(on) : []);
    const darkness = new Map<number, Conditional[]>();
    for (const dark of written.filter(({ phrases }) => !phrases)) {
      append(darkness, dark.room, { conditions: this.#conditions(dark) });
    }
    const parts = [this.#flags, this.#awards, this.#lexicon] as const;
    this.#world.rules = new RuleBook(rules, darkness, ...parts);
  }

  #declareFlag({ text: name, line }: RuleLine): void {
    const id = canonical(name);
    this.#line = line;
    if (this.#items.has(id)) {
      const advice = "to hand it over, write gives";
      this.#mistake(
        `${quote(name)} is an item, so it can't be a flag too: ${advice}`,
      );
    } else if (!this.#numbers.has(id)) {
      this.#numbers.set(id, this.#flags.length);
      this.#flags.push({ name, line });
    }
  }

  #rule(written: WrittenRule): Rule {
    const { line, lines } = written;
    this.#line = line;
    const phrases = written.phrases!.map((text) => this.#phrase(text));
    const effects = lines.flatMap((each) => this.#effect(each) ?? []);
    const onlySays = effects.every(({ kind }) => kind === "say");
    if (!onlySays && phrases.some(({ key }) => key === LOOK)) {
      this.#mistake("a rule on look can have only if and say lines", line);
    }
    const replacesAction = phrases.some((each) => this.#replacesAction(each));
    const isAnywhere = lines.some(({ keyword }) => keyword === "anywhere");
    return {
      line,
      replacesAction,
      room: isAnywhere ? null : written.room,
      phrases,
      conditions: this.#conditions(written),
      effects,
      isProse: onlySays && !replacesAction,
    };
  }

  #phrase(text: string): Phrase {
    const phrase = this.#lexicon.phraseOf(text);
    const { verb, words, key } = phrase;
    if (RESERVED.includes(key)) {
      this.#mistake(`${quote(text)} is a command that a rule can't replace`);
    }
    if (["take", "drop", "examine"].includes(verb)) {
      const ids = this.#lexicon.meantBy(words);
      const exact = ids.filter((id) => key === keyFor(verb, id));
      const items = (exact.length > 0 ? exact : ids)
        .flatMap((id) => this.#items.get(id) ?? []);
      if (items.length > 1) this.#fitsSeveral(text, items);
    }
    const special = SPECIAL_KEYS.find((other) => other.toLowerCase() === key);
    return { ...phrase, key: special ?? key };
  }

  /** Whether a rule on this phrase is tried in place of something that changes the game. */
  #replacesAction({ verb, words, key }: Phrase): boolean {
    if (key === ANYTHING || key === ARRIVAL) return true;
    if (verb === "go") {
      return this.#lexicon.phraseOf(words.join(" ")).key === key;
    }
    return (verb === "take" || verb === "drop") &&
      this.#items.has(key.slice(keyFor(verb, "").length));
  }

  #conditions({ lines }: WrittenRule): Condition[] {
    return lines.flatMap(({ keyword, text, line }): Condition[] => {
      if (keyword !== "if") return [];
      this.#line = line;
      const name = text.replace(/^not /i, "");
      const wanted = name === text;
      const flag = this.#numbers.get(canonical(name));
      if (flag !== undefined) return [{ kind: "flag", flag, wanted }];
      const otherwise = "neither an item nor a flag that some rule sets";
      const item = this.#item(name, otherwise);
      return item ? [{ kind: "item", item, wanted }] : [];
    });
  }

  #effect({ keyword: kind, text, line }: RuleLine): RuleEffect | undefined {
    this.#line = line;
    switch (kind) {
      case "if":
      case "anywhere":
        return undefined;
      case "say":
        return { kind, text };
      case "set":
      case "clear": {
        const flag = this.#numbers.get(canonical(text));
        if (flag !== undefined) return { kind, flag };
        if (kind === "set") return undefined;
        return this.#unknown(text, "not a flag that some rule sets");
      }
      case "gives":
      case "takes": {
        const item = this.#item(text, "not an item of this world");
        if (!this.#foesItems.has(item ?? null)) return item && { kind, item };
        return this.#mistake(
          `a foe carries ${quote(text)}, so no rule can move it`,
        );
      }
      case "goto":
        return this.#goto(text);
      case "score":
        return { kind, award: this.#awards.push(Number(text)) - 1 };
      case "wins":
      case "loses":
        return { kind };
    }
  }

  #item(name: string, otherwise: string): ItemRecord | undefined {
    const items = this.#items.get(canonical(name));
    if (!items) return this.#unknown(name, otherwise);
    return items.length === 1 ? items[0] : this.#fitsSeveral(name, items);
  }

  #goto(name: string): RuleEffect | undefined {
    const isNumber = /^\d+$/.test(name);
    const room = isNumber ? Number(name) : this.#titles.first(name);
    if (room === undefined || room >= this.#world.size) {
      const form = "expected goto NUMBER or goto TITLE";
      return this.#mistake(`there is no room ${quote(name)}: ${form}`);
    }
    const twin = isNumber ? undefined : this.#titles.twinOf(room);
    if (twin === undefined) return { kind: "goto", room };
    const cause = `rooms ${room} and ${twin} are both titled ${quote(name)}`;
    return this.#mistake(`${cause}: expected goto NUMBER`);
  }

  #unknown(name: string, what: string): undefined {
    const id = canonical(name);
    const known = this.mistakes.length < MOST_SUGGESTIONS
      ? [...this.#flags, ...this.#world.items].map(({ name }) => name)
      : [];
    const holdsIt = (other: string): boolean =>
      ` ${canonical(other)} `.includes(` ${id} `) && canonical(other) !== id;
    const meant = known.find((other) => isNearMiss(id, canonical(other))) ??
      known.find(holdsIt);
    const advice = meant ? `: did you mean ${quote(meant)}?` : "";
    return this.#mistake(`${quote(name)} is ${what}${advice}`);
  }

  #fitsSeveral(name: string, [first, second]: ItemRecord[]): undefined {
    const both = `${quote(first.name)} and ${quote(second.name)}`;
    const cause = `${quote(name)} fits several items, ${both}`;
    return this.#mistake(`${cause}: a rule needs a name that only one has`);
  }

  #mistake(cause: string, line = this.#line): undefined {
    this.mistakes.push({ line, cause });
  }
}
