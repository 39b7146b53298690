/** What a sentence asks for, once its names are matched to things. */
import { type Action, type Refusal, refusal } from "./actions.ts";
import {
  distinct,
  labelsOf,
  matching,
  matchingDetail,
  type Noun,
  ordinalOf,
} from "./nouns.ts";
import type { AdventureOutcome } from "./outcome.ts";

export interface Intent {
  /** They make one turn, and none is taken if any is refused. */
  readonly actions?: readonly Action[];
  /** Whether the blows that the actions strike are told as one. */
  readonly isBattle?: boolean;
  /** What to tell after them. */
  readonly outcomes?: readonly AdventureOutcome[];
  /** What "it" means from now on. */
  readonly about?: readonly Noun[];
  /** After a question, it reads the next command, which may be no answer. */
  readonly answer?: (text: string) => Intent | undefined;
}

export function reply(...outcomes: AdventureOutcome[]): Intent {
  return { outcomes };
}

export function refuse(
  reason: Refusal["reason"],
  details?: Partial<Refusal>,
): Intent {
  return reply(refusal(reason, details));
}

export function act(...actions: Action[]): Intent {
  return { actions };
}

/** Calls `then` with one of the nouns. If they differ, it first asks which. */
export function chooseOne(
  nouns: readonly Noun[],
  then: (noun: Noun) => Intent,
): Intent {
  const kinds = distinct(nouns);
  if (kinds.length === 1) return { about: kinds, ...then(kinds[0]) };
  return {
    outcomes: [{ kind: "which", choices: labelsOf(kinds) }],
    answer(text): Intent | undefined {
      const word = text.replace(/^the\s+|\s+one$/gi, "");
      const numbered =
        kinds[ordinalOf(word) ?? Number(word.match(/^\d+$/)) - 1];
      if (numbered) return chooseOne([numbered], then);
      const named = matching(text, kinds, kinds);
      const found = named.length > 0 ? named : matchingDetail(text, kinds);
      return found.length > 0 ? chooseOne(found, then) : undefined;
    },
  };
}
