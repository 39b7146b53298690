/** `world solve`: a walkthrough, or the reason that there is none. */
import { Adventure } from "../play/adventure.ts";
import { commandFor } from "../play/commands.ts";
import { startOf } from "../play/state.ts";
import { ProofContext } from "../prover/context.ts";
import { DEFAULT_EFFORT, Effort } from "../prover/effort.ts";
import { actionFor, routeOf } from "../prover/named_actions.ts";
import { prove } from "../prover/prove.ts";
import { trim } from "../prover/trim.ts";
import type { World } from "../world/world.ts";
import { whyLost } from "./loss_cause.ts";
import type { Problem } from "./problem.ts";

/** Commands that win, or the reasons why none do, or that the search gave up. */
export type WorldSolution =
  | { readonly kind: "solved"; readonly commands: readonly string[] }
  | { readonly kind: "unwinnable"; readonly problems: readonly Problem[] }
  | { readonly kind: "gave-up" };

/** Options for {@linkcode solveWorld}. */
export interface SolveWorldOptions {
  /** Where the search gives up, in rooms looked at and turns tried. Default: 30,000,000. */
  maxEffort?: number;
}

/**
 * Finds commands that win a world, with none that could be left out.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { loadWorld, solveWorld } from "@parlor/parlor";
 *
 * const world = await loadWorld(
 *   "Hall ~ ~ n 1\nlock n Key\nitem Key (value: 1)\n~ Yard ~ ~ goal ~",
 * );
 * assertEquals(solveWorld(world), { kind: "solved", commands: ["take Key", "n"] });
 * ```
 */
export function solveWorld(
  world: World,
  { maxEffort = DEFAULT_EFFORT }: SolveWorldOptions = {},
): WorldSolution {
  if (!(maxEffort >= 1)) {
    throw new RangeError("maxEffort is a number from 1 up");
  }
  const context = new ProofContext(world, new Effort(maxEffort));
  const proof = prove(context, startOf(world));
  if (proof.kind === "gave-up") return proof;
  if (proof.kind === "lost") {
    return { kind: "unwinnable", problems: whyLost(context, proof) };
  }
  const commands = trim(routeOf(startOf(world), proof.actions))
    .map(({ state, action }) => commandFor(state, actionFor(state, action)));
  // A walkthrough is given only once it has been seen to win as text.
  const game = new Adventure(world);
  for (const command of commands) game.run(command);
  return game.status === "won"
    ? { kind: "solved", commands }
    : { kind: "gave-up" };
}
