/** Types a list of commands into a game, such as an author's walkthrough. */
import type { Line } from "../world/records.ts";
import type { World } from "../world/world.ts";
import type { Refusal } from "./actions.ts";
import { AdventureEngine, NO_HINTS } from "./engine.ts";
import { firstCommand } from "./sentences.ts";
import { hasWon, isDead, startOf, type State } from "./state.ts";
import { Surroundings } from "./surroundings.ts";

export interface Typed extends Line {
  readonly before: State;
  readonly after: State;
  readonly refusal?: Refusal;
}

/** Each command of the lines, up to the end of the game. A refusal does not stop it. */
export function* typeLines(
  start: State,
  lines: Iterable<Line>,
): Generator<Typed> {
  const game = new AdventureEngine(start.world, NO_HINTS);
  game.jumpTo(start);
  for (let { text: rest, line } of lines) {
    while (rest !== "") {
      const before = game.state;
      if (hasWon(before) || isDead(before)) return;
      const [text, more] = firstCommand(
        rest,
        () => new Surroundings(before).names,
      );
      rest = more;
      if (text === "") continue;
      const refusal = game.run(text).find((each) => each.kind === "refused");
      yield { text, line, before, after: game.state, refusal };
    }
  }
}

export function typeWalkthrough(world: World): Typed[] {
  return [...typeLines(startOf(world), world.walkthrough)];
}

export function isWin(typed: readonly Typed[]): boolean {
  return typed.length > 0 && hasWon(typed.at(-1)!.after);
}
