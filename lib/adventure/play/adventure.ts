/** The adventure that the library exports. */
import { hinter } from "../prover/hinter.ts";
import type { World } from "../world/world.ts";
import { AdventureEngine } from "./engine.ts";

/**
 * A game in a world.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { Adventure, loadWorld } from "@parlor/parlor";
 *
 * const world = await loadWorld(
 *   "Hall ~ ~ n 1\nlock n Key\nitem Key (value: 1)\n~ Yard ~ ~ goal ~",
 * );
 * const game = new Adventure(world);
 * assertEquals(game.legalActions(), [{ kind: "take", items: [0] }]);
 * assertEquals(game.run("take key")[0].kind, "took");
 *
 * const later = new Adventure(world);
 * later.restore(game.save());
 * later.act({ kind: "go", way: "n" });
 * assertEquals(later.status, "won");
 * ```
 */
export class Adventure extends AdventureEngine {
  /** Starts in room 0. `arrival()` tells what the player sees there. */
  constructor(world: World) {
    super(world, hinter());
  }
}
