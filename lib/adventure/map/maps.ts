/** A world's maps, as whole strings. */
import type { World } from "../world/world.ts";
import { Chart } from "./chart.ts";
import type { Explored } from "./explored.ts";
import { svgMap } from "./svg_map.ts";
import { textMap } from "./text_map.ts";

/** Options for {@linkcode drawMap}. */
export interface MapOptions {
  /** Default: `"text"`. */
  format?: "text" | "svg";
  /** From `Adventure.explored()`. Default: every room, as at the start. */
  explored?: Explored;
}

/**
 * A map of a world, north up.
 *
 * @example
 * ```ts
 * import { assertStringIncludes } from "@std/assert";
 * import { drawMap, loadWorld } from "@parlor/parlor";
 *
 * const world = await loadWorld("Hall ~ ~ e 1 ~ Yard ~ ~ w 0 ~");
 * assertStringIncludes(drawMap(world), "|0 start     |--|1");
 * assertStringIncludes(drawMap(world, { format: "svg" }), "<svg");
 * ```
 */
export function drawMap(world: World, options: MapOptions = {}): string {
  const { format = "text" } = options;
  if (format !== "text" && format !== "svg") {
    throw new RangeError('format must be "text" or "svg"');
  }
  const draw = format === "svg" ? svgMap : textMap;
  return [...draw(new Chart(world, options.explored))].join("\n") + "\n";
}
