/** Says which line is to blame for a step that loses the game, and why. */
import { quote } from "../../text/quote.ts";
import { holds, isDark } from "../play/rules.ts";
import { contentsOf, type State } from "../play/state.ts";
import type { ProofContext } from "../prover/context.ts";
import { placesOf } from "../prover/places.ts";
import type { Trail } from "../prover/trail.ts";
import { towards } from "../world/ways.ts";
import { whyRuledOut } from "./clashes.ts";
import { inWords, missingLinks } from "./missing_links.ts";
import { lineOfItem, named, type Problem, problem } from "./problem.ts";

const UNWINNABLE = "can leave the game unwinnable without ending it";

/** What to say if the last action of a trail is a trap. */
export function warningFor(
  { state, before, action, rule }: Trail,
  suspects: ReadonlySet<number>,
): Problem | undefined {
  const { world, room, player } = before!.state;
  // After a harmless rule on arrival, it is the exit that has done any harm.
  if (rule && suspects.has(rule.line)) {
    return problem("trap", rule.line, `this rule ${UNWINNABLE}`);
  }
  if (action!.kind === "go" && state.room !== room) {
    const cause =
      `the exit ${towards(action!.way)} strands a player who could have won: ` +
      `the game can be lost just by entering ${named(world, state.room)}`;
    return problem("stranding", world.exitLine(room, action!.way), cause);
  }
  if (action!.kind === "take" && !rule) {
    const item = contentsOf(before!.state).items[action!.items[0]];
    const cause = `taking ${quote(item.name)} ${UNWINNABLE}, ` +
      "since a rule stops the player from just putting it down again";
    return problem("trap", lineOfItem(world, item), cause);
  }
  if (action!.kind === "drop" && isDark(state) && !isDark(before!.state)) {
    const { name } = player.slots[action!.slots[0]]!;
    const dark = world.rules.darkness.get(room)!.find((d) => holds(d, state))!;
    const cause =
      `dropping ${quote(name)} here ${UNWINNABLE}, since it can't ` +
      `be taken in the dark: write ${quote(`if not ${name} here`, 60)}`;
    return problem("trap", dark.line, cause);
  }
}

/** Adds to a rule's warning what is wrong with the state after it, if that is plain. */
export function withReason(
  { world, pairs, relaxation }: ProofContext,
  trap: Problem,
  state: State,
): Problem {
  const places = placesOf(state);
  relaxation.explore(state, places);
  const missed = relaxation.won.supporter === undefined
    ? missingLinks(relaxation.won).map(({ fact }) => fact).filter((fact) =>
      inWords(world, fact)
    )
    : [];
  // A missing item means more to an author than the flag that keeps it away.
  const fact = missed.find(({ item }) => item) ?? missed[0];
  const reason = pairs && whyRuledOut(world, pairs, { state, places }) ||
    fact && inWords(world, fact)!.never;
  return reason ? { ...trap, cause: `${trap.cause}: ${reason}` } : trap;
}
