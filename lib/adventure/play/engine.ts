/** An adventure in progress: it takes a line or an action, and returns what happened. */
import { checkMove } from "../../puzzle/slide.ts";
import type { Operation } from "../../game/rules.ts";
import { WAYS } from "../world/ways.ts";
import type { Completion } from "../../text/completion.ts";
import { isTooLong } from "../../text/lines.ts";
import type { Explored } from "../map/explored.ts";
import type { Fighter } from "../world/fighter.ts";
import { World } from "../world/world.ts";
import { type Action, refusal } from "./actions.ts";
import { atPuzzle } from "./built_in.ts";
import { CommandQueue } from "./command_queue.ts";
import { completeSentence } from "./complete.ts";
import { History, type Moment, type Saved } from "./history.ts";
import { type Intent, refuse, reply } from "./intent.ts";
import { meaningOf } from "./meaning.ts";
import type { Noun } from "./nouns.ts";
import type {
  AdventureOutcome,
  Hint,
  Replayed,
  Scene,
  Score,
} from "./outcome.ts";
import { Path } from "./path.ts";
import { type Recording, replay } from "./replay.ts";
import { decodeSave } from "./restore.ts";
import { encodeSave } from "./save.ts";
import { exploredOf, sceneOf, scoreOf } from "./scene.ts";
import { hasWon, isDead, startOf, type State } from "./state.ts";
import { legalActions } from "./step.ts";
import { Surroundings } from "./surroundings.ts";
import { endingOf, playTurn } from "./turn.ts";
import { splitVerb, type Verb, VERBS } from "./verbs.ts";

/** For a game that nobody is playing. */
export const NO_HINTS = (): Hint => ({ advice: "gave-up" });

/** All of an {@linkcode Adventure} but the prover, which only a hint needs. */
export class AdventureEngine {
  /** The world that it is played in. */
  readonly world: World;
  readonly #hint: (history: History) => Hint;
  readonly #queue = new CommandQueue({
    names: () => this.#here().names,
    intentOf: (command) => this.#intentOf(command),
    carryOut: (intent) => this.#carryOut(intent),
  });
  #history: History;
  #hasQuit = false;
  /** Kept until the state changes, since a line may hold thousands of commands. */
  #surroundings: Surroundings | undefined;
  #recent: readonly Noun["thing"][] = [];
  /** @internal What a direction alone does at a puzzle door. */
  operation: Operation = "ADD";

  /** @internal */
  constructor(world: World, hint: (history: History) => Hint) {
    if (!(world instanceof World)) {
      throw new TypeError("An Adventure needs what loadWorld resolves to");
    }
    this.world = world;
    this.#hint = hint;
    this.#history = new History(newGame(world), true);
  }

  /**
   * How the game stands. It is `"dead"` also after a rule's `loses`, and the player
   * may then undo, restart or restore. It is `"quit"` only until the next command.
   */
  get status(): "playing" | "dead" | "won" | "quit" {
    const { state } = this.#history;
    if (this.#hasQuit) return "quit";
    if (isDead(state)) return "dead";
    return hasWon(state) ? "won" : "playing";
  }

  /** @internal */
  get state(): State {
    return this.#history.state;
  }

  /** @internal The moments that `undo` returns to, latest first. */
  past(): Moment[] {
    return this.#history.past();
  }

  /** @internal The lines that led to a question which is not yet answered. */
  get asked(): readonly string[] | undefined {
    return this.#queue.asked;
  }

  /** @internal */
  jumpTo(state: State): void {
    this.#history = new History({ state, seen: [state.room], path: undefined });
  }

  /** The player, as the character sheet has it. */
  get player(): Fighter {
    return this.#history.state.player;
  }

  /** The points so far, and the most that there are. */
  get score(): Score {
    return scoreOf(this.#history.state);
  }

  /** The player's room. */
  scene(): Scene {
    return sceneOf(this.#history.state);
  }

  /** What the player's map shows. */
  explored(): Explored {
    return exploredOf(this.#history.state, this.#history.seen);
  }

  /** The room, then any puzzle that is being worked on, and any ending. */
  arrival(): AdventureOutcome[] {
    const { state } = this.#history;
    return [
      this.scene(),
      ...state.attempt ? atPuzzle(state, state.attempt).effects : [],
      ...endingOf(state),
    ];
  }

  /** Runs the commands of one line of at most 64 KiB, up to the first refusal. */
  run(line: string): AdventureOutcome[] {
    if (isTooLong(line)) return [refusal("long-line")];
    if (line.trim() === "") return [];
    this.#hasQuit = false;
    return this.#queue.run(line);
  }

  /** Every action on one thing that the rules allow now, apart from phrases that only speak. */
  legalActions(): Action[] {
    return legalActions(this.#history.state);
  }

  /** Takes one turn without any text. An unknown way or move is a `RangeError`. */
  act(action: Action): AdventureOutcome[] {
    if ("way" in action && !WAYS.includes(action.way)) {
      throw new RangeError(`A way is one of ${WAYS.join(", ")}`);
    }
    if (action.kind === "slide") checkMove(action.move);
    this.#hasQuit = false;
    this.#queue.forgetQuestion();
    return this.#carryOut({ actions: [action] });
  }

  /** The verbs, directions and names that could finish a half-typed line. */
  complete(line: string): Completion {
    return completeSentence(this.#here(), line);
  }

  /** The game as JSON, which every later release can restore. */
  save(): string {
    return encodeSave(this.#history);
  }

  /**
   * Returns to a save, which `undo` takes back. If the world has been edited since, the
   * first outcome is `"replayed"`. A bad save is a {@linkcode SaveError}, and changes nothing.
   */
  restore(text: string): AdventureOutcome[] {
    return this.resume(text, false);
  }

  /** @internal The same. `isOwn` vouches that it is a save of some version of this world. */
  resume(text: string, isOwn: boolean): AdventureOutcome[] {
    let save: Saved | Recording;
    try {
      save = decodeSave(this.world, text, isOwn);
    } catch (error) {
      this.#queue.clear();
      throw error;
    }
    const [history, ...news] = "steps" in save
      ? this.#replay(save)
      : [new History(save)];
    if (this.#history.isUnplayed) this.#history = history;
    else this.#history.replace(history);
    // The rest of the line was meant for the game as it was saved.
    if (news.length > 0) this.#queue.clear();
    this.#hasQuit = false;
    this.#queue.forgetQuestion();
    return [...news, ...this.arrival(), ...this.#queue.resume()];
  }

  #replay(recording: Recording): [History, Replayed] {
    const game = new AdventureEngine(this.world, NO_HINTS);
    const replayed = replay(recording, game);
    game.#history.isUnplayed = false;
    return [game.#history, replayed];
  }

  #here(): Surroundings {
    const { state } = this.#history;
    if (this.#surroundings?.state !== state) {
      this.#surroundings = new Surroundings(state);
    }
    this.#surroundings.recent = this.#recent;
    this.#surroundings.operation = this.operation;
    return this.#surroundings;
  }

  #intentOf(command: string): Intent {
    const { state } = this.#history;
    if (isDead(state)) {
      const [verb, object = ""] = splitVerb(command) ?? [];
      if (verb && VERBS[verb].whenDead) return this.#aboutTheGame(verb, object);
      return refuse(state.ending ? "lost" : "dead");
    }
    const meaning = meaningOf(this.#here(), command);
    return "verb" in meaning
      ? this.#aboutTheGame(meaning.verb, meaning.object)
      : meaning;
  }

  #aboutTheGame(verb: Verb, object: string): Intent {
    const history = this.#history;
    const name = object.replace(/^"(.+)"$/, "$1");
    switch (verb) {
      case "look":
        return reply(...this.arrival());
      case "inventory":
        return reply({ kind: "sheet", player: this.player });
      case "map":
        return reply({ kind: "map", explored: this.explored() });
      case "score":
        return reply({ kind: "score", ...this.score });
      case "hint":
        if (hasWon(history.state)) return refuse("over");
        return reply({ kind: "hint", ...this.#hint(history) });
      case "undo":
        if (!history.undo()) return refuse("nothing-to-undo");
        return reply(
          { kind: "undone", health: this.player.health },
          ...this.arrival(),
        );
      case "restart":
        history.replace(newGame(this.world));
        return reply({ kind: "restarted" }, ...this.arrival());
      case "save":
        return reply({ kind: "save", name, text: this.save() });
      case "restore":
        return reply({ kind: "restore", name });
      case "quit":
        this.#hasQuit = true;
        return reply({ kind: "quit" });
      default:
        return reply({ kind: "help" });
    }
  }

  #carryOut(intent: Intent): AdventureOutcome[] {
    const { actions = [], outcomes = [], about, isBattle } = intent;
    if (about?.length) this.#recent = about.map(({ thing }) => thing);
    if (actions.length === 0) return [...outcomes];
    if (actions[0].kind === "slide") {
      this.operation = actions[0].move.operation;
    }
    const played = playTurn(this.#history.state, actions, isBattle);
    if ("reason" in played) return [played];
    this.#history.advance(played);
    const blow = played.outcomes.find((outcome) => outcome.kind === "fought");
    const isTold = played.outcomes.some(({ kind }) => kind === "said");
    if (blow) this.#recent = [blow.foe];
    // The author's words may have named something else.
    else if (isTold && !about?.length) this.#recent = [];
    return [...played.outcomes, ...outcomes];
  }
}

function newGame(world: World): Saved {
  return { state: startOf(world), seen: [0], path: Path.START };
}
