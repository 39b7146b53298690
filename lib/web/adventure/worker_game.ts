/** Runs an adventure in a worker, since any line may ask for a slow hint. */
import { Adventure } from "../../adventure/play/adventure.ts";
import type { AdventureEngine } from "../../adventure/play/engine.ts";
import type { Moment } from "../../adventure/play/history.ts";
import type {
  AdventureOutcome,
  Scene,
  Score,
} from "../../adventure/play/outcome.ts";
import { encodeSave, SaveError } from "../../adventure/play/save.ts";
import { isDead } from "../../adventure/play/state.ts";
import type { Fighter } from "../../adventure/world/fighter.ts";
import type { Operation } from "../../game/rules.ts";
import { playableWorld } from "../documents/validate.ts";
import { mapSoFar } from "./bounded_map.ts";
import {
  type Difference,
  differenceOf,
  type Fields,
  fieldsOf,
  saveOf,
  savesOf,
  type States,
} from "./states.ts";

/** A line that was typed, or a save that was restored: one that `isNamed` is known to be this world's. */
export type Step = string | Readonly<{ restore: string; isNamed?: boolean }>;

/**
 * A line that does nothing. Like any line, it ends a `quit`, and drops the
 * commands that wait for a restore, as the moves in `restore. n. n` do.
 */
export const NO_COMMAND = ".";

export type Status = Exclude<Adventure["status"], "quit">;

/** What a step did, and how things then stand. */
export interface StepResult {
  readonly outcomes: readonly AdventureOutcome[];
  /** Why a save was not restored. */
  readonly refusal?: string;
  /** Whether a restart, a restore or an edit of the world has put another game in this one's place. */
  readonly isAnother?: boolean;
  /** The room, then any puzzle door and any ending. */
  readonly arrival: readonly AdventureOutcome[];
  readonly scene: Scene;
  readonly status: Status;
  readonly score: Score;
  readonly player: Fighter;
  readonly hasFoes: boolean;
  /** The map so far, as SVG. */
  readonly map: string;
  readonly states: States;
  /** The lines that led to a question which is not yet answered. */
  readonly asked: readonly string[] | undefined;
  /** What a direction alone does at a puzzle door. */
  readonly operation: Operation;
  /** A save of the last moment at which the player was alive. */
  readonly lastAlive: string;
}

export class WorkerGame {
  #game!: Adventure;

  /** Takes a game up where it was left, or as near to that as an edited world allows. */
  async begin(
    text: string,
    kept?: States & { asked?: readonly string[] },
  ): Promise<StepResult> {
    const world = await playableWorld(text);
    const game = this.#game = new Adventure(world);
    if (!kept) return this.#turn(game.arrival());
    try {
      if (!kept.save.includes(world.fingerprint)) {
        const outcomes = game.resume(kept.save, true);
        const isAnother = outcomes.some((each) => "stoppedAt" in each);
        return { ...this.#turn(outcomes), isAnother };
      }
      for (const save of savesOf(kept)) game.restore(save);
    } catch (error) {
      this.#game = new Adventure(world);
      const turn = this.#turn(this.#game.arrival());
      return { ...turn, refusal: (error as Error).message, isAnother: true };
    }
    const question = kept.asked?.map((line) => game.run(line)).at(-1) ?? [];
    return this.#turn([...game.arrival(), ...question]);
  }

  take(step: Step, operation?: Operation): StepResult {
    const game = this.#game;
    const isLine = typeof step === "string";
    game.operation = operation ?? game.operation;
    try {
      const outcomes = isLine
        ? game.run(step)
        : game.resume(step.restore, step.isNamed === true);
      // In the page, `quit` only leaves the screen, so the game goes on.
      if (game.status === "quit") game.run(NO_COMMAND);
      const isAnother = !isLine || outcomes.some((o) => o.kind === "restarted");
      return { ...this.#turn(outcomes), isAnother };
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      return { ...this.#turn([]), refusal: error.message };
    }
  }

  #turn(outcomes: AdventureOutcome[]): StepResult {
    const game = this.#game;
    const alive = game.status === "dead" &&
      game.past().find(({ state }) => !isDead(state));
    return {
      outcomes,
      arrival: game.arrival(),
      scene: game.scene(),
      status: game.status as Status,
      score: game.score,
      player: game.player,
      hasFoes: game.world.hasFoes,
      map: mapSoFar(game.world, game.explored()),
      states: statesOf(game),
      asked: game.asked,
      operation: game.operation,
      lastAlive: alive ? saveAt(alive) : game.save(),
    };
  }
}

/** What comes after a moment never changes while it is in the past. */
const differences = new WeakMap<Moment, Difference>();

export function statesOf(game: AdventureEngine): States {
  const now = fieldsOf(game.save());
  const earlier: Difference[] = [];
  // The fields of the moment after this one, if they have just been worked out.
  let later: Fields | undefined = now;
  const past = game.past();
  for (const [at, moment] of past.entries()) {
    const fields = differences.has(moment)
      ? undefined
      : fieldsOf(saveAt(moment));
    if (fields) {
      later ??= fieldsOf(saveAt(past[at - 1]));
      differences.set(moment, differenceOf(later, fields));
    }
    earlier.push(differences.get(moment)!);
    later = fields;
  }
  return { save: saveOf(now), earlier };
}

function saveAt({ state, seen, seenCount, path }: Moment): string {
  return encodeSave({ state, seen: seen.values().take(seenCount), path });
}
