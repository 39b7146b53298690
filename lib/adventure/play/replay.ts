/** Plays a save's commands again, in a world that has been edited since. */
import type { World } from "../world/world.ts";
import type { AdventureOutcome, Replayed } from "./outcome.ts";
import type { PathStep } from "./path.ts";
import { titleIn } from "./save.ts";
import {
  check,
  type Json,
  list,
  object,
  string,
  whole,
} from "./save_fields.ts";
import type { State } from "./state.ts";

/** What a save says of its game, whatever has happened to its world. */
export interface Recording {
  readonly steps: readonly PathStep[];
  /** The world's `title` line, and the titles of some rooms, as they were then. */
  readonly name: unknown;
  readonly titles: ReadonlyMap<number, string>;
}

interface Game {
  readonly state: State;
  run(line: string): AdventureOutcome[];
}

/** Undefined for a save without commands. */
export function recordingIn(save: Json): Recording | undefined {
  if (save.commands === undefined) return undefined;
  const commands = list(save.commands, "commands", string);
  const entered = list(save.entered, "entered", whole);
  check(entered.length === commands.length, "entered");
  const titles = Object.entries(object(save.titles, "titles"))
    .map(([room, title]) => [Number(room), string(title, "titles")] as const);
  return {
    steps: commands.map((command, at) => [command, entered[at]]),
    name: save.name,
    titles: new Map(titles),
  };
}

/** Whether a world still has the same name, or more than half of the same titles. */
export function isOfWorld({ name, titles }: Recording, world: World): boolean {
  const old = new Set(titles.values());
  return name === world.name ||
    old.intersection(titlesOf(world)).size > old.size / 2;
}

/** Types the commands into a new game, up to the first that is refused or leads to another room. */
export function replay({ steps, titles }: Recording, game: Game): Replayed {
  const { world } = game.state;
  const [old, current] = [new Set(titles.values()), titlesOf(world)];
  // A room is known by its title. If that is gone, a room with a new title may be the same one.
  const isIn = (room: number): boolean => {
    const [was, is] = [titles.get(room) ?? "", titleIn(world, game.state.room)];
    return is === was || !current.has(was) && !old.has(is);
  };
  const total = steps.length;
  for (const [played, [command, room]] of steps.entries()) {
    const before = game.state;
    const isRefused = game.run(command).some(({ kind }) =>
      kind === "refused" || kind === "which" || kind === "what"
    );
    if (!isRefused && isIn(room)) continue;
    if (game.state !== before) game.run("undo");
    return { kind: "replayed", played, total, stoppedAt: command };
  }
  return { kind: "replayed", played: total, total };
}

function titlesOf(world: World): Set<string> {
  return new Set(world.titles.map((_, room) => titleIn(world, room)));
}
