/** Says in an author's terms what the values of h² stand for. */
import { quote } from "../../text/quote.ts";
import type { Choice } from "../prover/pairs/variables.ts";
import type { Claim } from "../prover/planning_graph.ts";
import type { World } from "../world/world.ts";
import { inWords } from "./missing_links.ts";

/** One choice that is never true, or two that are never true together. */
export type Clash = readonly Choice[];

export function describe(world: World, clash: Clash): string {
  return clash.map((choice) => {
    const [{ variable: { item }, is }, other] = choice;
    if (is === "hidden" && !other) return `${quote(item!.name)} out of play`;
    return inWords(world, claimOf(choice))!.needed;
  }).join(" and ");
}

export function claimOf(choice: Choice): Claim {
  const [{ is, variable: { item, flag, values } }] = choice;
  if (flag !== undefined) return { kind: is ? "set" : "clear", flag };
  if (!item) return { kind: "at", room: is as number };
  const mayCarry = choice.some(({ is }) => is === "carried");
  if (choice.length <= 2 && mayCarry) return { kind: "has", item };
  if (choice.length === 1 && typeof is === "number") {
    return { kind: "left", item, room: is };
  }
  if (!mayCarry) return { kind: "lacks", item };
  return {
    kind: "gone",
    item,
    room: values.find((value) => !choice.includes(value))!.is as number,
  };
}
