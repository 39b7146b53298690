/** The things that the player can name from where they stand. */
import { DIRECTIONS, type Operation } from "../../game/rules.ts";
import { type Way, wayOf } from "../world/ways.ts";
import { isEquipped } from "../world/fighter.ts";
import { ARTICLES, canonical, stemsIn } from "../world/names.ts";
import type { Exit } from "../world/records.ts";
import type { World } from "../world/world.ts";
import { type Refusal, refusal } from "./actions.ts";
import { matching, nearMiss, type Noun, nounsOf } from "./nouns.ts";
import { isDark, lookTexts } from "./rules.ts";
import type { AtPuzzle } from "./sentences.ts";
import { contentsOf, type State } from "./state.ts";
import { closedPuzzle } from "./travel.ts";
import { splitVerb } from "./verbs.ts";

const PRONOUN = /^(it|them|him|her)$/i;
export const HANDS = /^(my\s+)?(bare\s+)?(hands?|fists?)$/i;

export class Surroundings {
  readonly world: World;
  readonly foes: Noun[];
  readonly lying: Noun[];
  /** Equipped items come last, so that `drop` takes a spare one first. */
  readonly carried: Noun[];
  readonly scenery: Noun[];
  readonly all: Noun[];
  /** What "it" and "them" stand for. */
  recent: readonly Noun["thing"][] = [];
  /** The operation of the last move at a puzzle door. */
  operation: Operation = "ADD";
  readonly isDark: boolean;

  constructor(readonly state: State) {
    const { world, room, player } = state;
    const { items, foes } = contentsOf(state);
    const inUse = ({ index }: Noun): number =>
      Number(isEquipped(player, index));
    this.world = world;
    this.isDark = isDark(state);
    this.foes = nounsOf("foe", foes);
    this.lying = nounsOf("lying", this.isDark ? [] : items);
    this.carried = nounsOf("carried", player.slots).sort((a, b) =>
      inUse(a) - inUse(b)
    );
    this.scenery = nounsOf("scenery", this.isDark ? [] : world.scenery(room));
    this.all = [...this.foes, ...this.lying, ...this.carried, ...this.scenery];
  }

  /** The room's description, with what the rules add to it now. */
  get description(): string {
    const { world, state } = this;
    return [world.description(state.room), ...lookTexts(state)].join("\n");
  }

  /** Whether some words are this room's whole title. */
  isTitle(typed: string): boolean {
    return canonical(typed).replace(/^the /, "") ===
      canonical(this.world.title(this.state.room)).replace(/^the /, "");
  }

  /** The names and phrases that may have a full stop or a "then" in them. */
  get names(): string[] {
    const rules = this.world.rules.in(this.state.room);
    const phrases = rules.flatMap(({ phrases }) => phrases.map((p) => p.text));
    return [...this.all.map(({ thing }) => thing.name), ...phrases];
  }

  get exits(): Exit[] {
    return this.world.exits(this.state.room);
  }

  /** The first exit that a puzzle still bars. */
  get puzzleDoor(): Way | undefined {
    return this.exits.find(({ way }) => closedPuzzle(this.state, way))?.way;
  }

  /** Undefined unless the room has a puzzle door that is still closed. */
  get atPuzzle(): AtPuzzle | undefined {
    if (!this.puzzleDoor) return undefined;
    const { world, room, attempt } = this.state;
    // `up` and `down` keep their usual meaning if there are other stairs.
    const bare = DIRECTIONS.map((word) => word.toLowerCase()).filter((word) => {
      const way = wayOf(word);
      return attempt &&
        (!way || way === attempt.way || world.exit(room, way) === undefined);
    });
    return { bare, operation: this.operation };
  }

  /** The things in reach that all the words after a command's verb name. */
  namedIn(command: string): Noun[] {
    return this.find(splitVerb(command)?.[1] ?? command.replace(/^\S+\s*/, ""));
  }

  has(typed: string, nouns = this.all): boolean {
    return this.find(typed, nouns).length > 0;
  }

  /** Whether the words mean an item or a foe, and not only scenery. */
  hasThing(typed: string): boolean {
    return this.find(typed).some(({ kind }) => kind !== "scenery");
  }

  /** Those of `nouns` that the words mean: a name, else a pronoun or a slot. */
  find(typed: string, nouns: readonly Noun[] = this.all): Noun[] {
    const named = matching(typed, nouns, this.all);
    if (named.length > 0) return named;
    if (!PRONOUN.test(typed)) {
      const slot = /^\[?(\d)\]?$/.exec(typed)?.[1];
      return nouns.filter((noun) =>
        noun.kind === "carried" && `${noun.index}` === slot
      );
    }
    // A shot or a blow replaces a record, so the name is tried as well.
    return this.recent.flatMap((thing) =>
      nouns.find((noun) => noun.thing === thing) ??
        nouns.find((noun) => noun.thing.name === thing.name) ?? []
    );
  }

  /** The refusal for words that mean none of `nouns`. */
  missing(
    reason: Refusal["reason"],
    typed: string,
    nouns: readonly Noun[],
  ): Refusal {
    if (PRONOUN.test(typed)) {
      const [it] = this.recent;
      return refusal(it ? reason : "no-it", { name: it?.name ?? typed });
    }
    const isElsewhere = matching(typed, this.all, this.all).length > 0;
    if (!isElsewhere && reason !== "not-carried" && reason !== "no-such-foe") {
      if (this.isDark) return refusal("dark");
      if (isMentioned(typed, this.description)) {
        return refusal("only-described", { name: typed });
      }
    }
    const suggestion = isElsewhere ? undefined : nearMiss(typed, nouns);
    return refusal(reason, { name: typed, ...suggestion && { suggestion } });
  }
}

export function isMentioned(typed: string, prose: string): boolean {
  const words = stemsIn(typed).difference(new Set(ARTICLES));
  return words.size > 0 && words.isSubsetOf(stemsIn(prose));
}
