/** `world solve`: a walkthrough, or the reason that there is none. */
import { commandFor } from "../play/commands.ts";
import { START } from "../play/state.ts";
import type { World } from "../world/world.ts";
import { DEFAULT_EFFORT, Effort } from "./effort.ts";
import { whyLost } from "./explain.ts";
import { actionFor, routeOf } from "./orders.ts";
import type { Problem } from "./problem.ts";
import { prove } from "./prove.ts";
import { Setting } from "./setting.ts";
import { trim } from "./trim.ts";

/** A walkthrough, a proof that there is none, or neither. */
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
  const setting = new Setting(world, new Effort(maxEffort));
  const proof = prove(setting, START);
  if (proof.kind === "gave-up") return proof;
  if (proof.kind === "lost") {
    return { kind: "unwinnable", problems: whyLost(setting, proof.planner) };
  }
  const { orders, states } = trim(world, routeOf(world, START, proof.actions));
  const commands = orders.map((order, i) =>
    commandFor(world, states[i], actionFor(world, states[i], order))
  );
  return { kind: "solved", commands };
}
