/** An author's rules, once their names have been looked up. */
import { append, cached } from "../../text/collections.ts";
import type { ItemRecord } from "./item.ts";
import { familyOf, Lexicon, type Phrase } from "./phrases.ts";

/** The keys of the three phrases that nobody types. No command has a key in capitals. */
export const ANYTHING = "ANYTHING";
export const ARRIVAL = "ARRIVAL";
export const LOOK = "LOOK";

/** An `if` line. It holds if the item is carried, or the flag set, exactly when `wanted`. */
export type Condition =
  & { readonly wanted: boolean }
  & (
    | { readonly kind: "item"; readonly item: ItemRecord }
    | { readonly kind: "flag"; readonly flag: number }
  );

/** A line that does something. Flags and `score` lines are numbered from 0. */
export type RuleEffect = Readonly<
  | { kind: "say"; text: string }
  | { kind: "set" | "clear"; flag: number }
  | { kind: "gives" | "takes"; item: ItemRecord }
  | { kind: "goto"; room: number }
  | { kind: "score"; award: number }
  | { kind: "wins" | "loses" }
>;

/** A rule, or a `dark` line. It holds if all of its conditions do. */
export interface Conditional {
  readonly conditions: readonly Condition[];
}

export interface Rule extends Conditional {
  readonly line: number;
  /** Null if it holds anywhere. */
  readonly room: number | null;
  readonly phrases: readonly Phrase[];
  readonly effects: readonly RuleEffect[];
  /** Whether it is tried in place of going, taking or dropping, on arrival, or on anything. */
  readonly replacesAction: boolean;
  /** Whether it only speaks, and replaces no action. */
  readonly isProse: boolean;
}

type EffectOf<Kind> = RuleEffect & { kind: Kind };

/** A flag's name, and the line that first sets it. */
export type Flag = { readonly name: string; readonly line: number };

/** All the rules of a world, indexed for play. */
export class RuleBook {
  /** Whether any rule or darkness makes a difference to what can be done. */
  readonly affectsPlay: boolean;
  readonly #byRoom: Map<number | null, Rule[]>;
  readonly #byKey = new Map<string, Map<number | null, Rule[]>>();
  readonly #phrases = new Map<string, Phrase>();
  readonly #activeVerbs = new Set<string>();

  constructor(
    readonly rules: readonly Rule[] = [],
    /** Each room's `dark` lines. */
    readonly darkness: ReadonlyMap<number, Conditional[]> = new Map(),
    readonly flags: readonly Flag[] = [],
    /** The points of each `score` line. */
    readonly awards: readonly number[] = [],
    /** The names of the world's items and foes. */
    readonly lexicon: Lexicon = new Lexicon([]),
  ) {
    this.affectsPlay = darkness.size > 0 || rules.some((rule) => !rule.isProse);
    this.#byRoom = Map.groupBy(rules, ({ room }) => room);
    for (const rule of rules) {
      for (const key of new Set(rule.phrases.map(({ key }) => key))) {
        append(cached(this.#byKey, key, () => new Map()), rule.room, rule);
      }
      for (const phrase of rule.phrases) {
        if (isTyped(phrase)) this.#phrases.set(phrase.text, phrase);
        if (!rule.isProse) this.#activeVerbs.add(familyOf(phrase.verb));
      }
    }
  }

  /**
   * The rules of a room, or only those for one key, in the order in which they are
   * tried. With null for the room, only those that hold anywhere.
   */
  in(room: number | null, key?: string): readonly Rule[] {
    const byRoom = key === undefined ? this.#byRoom : this.#byKey.get(key);
    const here = room === null ? undefined : byRoom?.get(room);
    const anywhere = byRoom?.get(null);
    return here && anywhere ? [...here, ...anywhere] : here ?? anywhere ?? [];
  }

  /** Every `if` line, of rules and of darkness. */
  get conditions(): Condition[] {
    return [this.rules, ...this.darkness.values()].flat()
      .flatMap(({ conditions }) => conditions);
  }

  /** Every effect of one kind, in any rule. */
  effects<Kind extends RuleEffect["kind"]>(kind: Kind): EffectOf<Kind>[] {
    return this.rules.flatMap(({ effects }) => effects)
      .filter((effect): effect is EffectOf<Kind> => effect.kind === kind);
  }

  phraseOf(text: string): Phrase {
    return this.#phrases.get(text) ?? this.lexicon.phraseOf(text);
  }

  hasKey(key: string): boolean {
    return this.#byKey.has(key);
  }

  /** Whether a rule with this verb does more than speak. */
  mayDoMore(verb: string): boolean {
    return this.#activeVerbs.has(familyOf(verb));
  }

  /** Whether any phrase starts with this word. */
  hasVerb(word: string): boolean {
    return this.#phrases.values().some(({ verb }) => verb === word);
  }
}

export function isTyped({ key }: Phrase): boolean {
  return key !== ANYTHING && key !== ARRIVAL && key !== LOOK;
}
