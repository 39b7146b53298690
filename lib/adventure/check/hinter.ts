/** Answers `hint`. */
import type { History } from "../play/history.ts";
import type { Hint } from "../play/outcome.ts";
import type { World } from "../world/world.ts";

export class Hinter {
  constructor(readonly world: World) {}

  hint(_history: History): Hint {
    return { advice: this.world.goals.size === 0 ? "no-goal" : "gave-up" };
  }
}
