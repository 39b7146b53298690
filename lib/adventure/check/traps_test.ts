import { assert, assertEquals, assertMatch } from "@std/assert";
import { Random } from "../../game/random.ts";
import { append } from "../../text/collections.ts";
import { rounds } from "../../text/_test_rounds.ts";
import type { Action, Turn } from "../play/actions.ts";
import {
  contentsOf,
  hasWon,
  isDead,
  startOf,
  type State,
} from "../play/state.ts";
import { possibleActions, step } from "../play/step.ts";
import { keyOf, worldWithRules } from "../prover/_test_worlds.ts";
import { ProofContext } from "../prover/context.ts";
import { routeOf } from "../prover/named_actions.ts";
import { placesOf } from "../prover/places.ts";
import { prove } from "../prover/prove.ts";
import { draftWorld } from "../world/loader.ts";
import { checkWorld } from "./check.ts";
import { lineOfItem } from "./problem.ts";
import { Reach } from "./reach.ts";
import { traps } from "./traps.ts";

type Edge = { action: Action; turn: Turn; to: string };

/** Every state of a world with every action from it, and which states can be won. */
function plainSearch(start: State, limit: number) {
  const nodes = new Map([[keyOf(start), {
    state: start,
    edges: [] as Edge[],
  }]]);
  const sources = new Map<string, string[]>();
  const winnable = new Set<string>();
  for (const [key, { state, edges }] of nodes) {
    for (const action of possibleActions(state)) {
      const turn = step(state, action);
      if (turn.kind === "refused" || isDead(turn.state)) continue;
      if (hasWon(turn.state)) {
        winnable.add(key);
        continue;
      }
      const to = keyOf(turn.state);
      if (!nodes.has(to)) nodes.set(to, { state: turn.state, edges: [] });
      edges.push({ action, turn, to });
      append(sources, to, key);
    }
    if (nodes.size > limit) return undefined;
  }
  for (const key of winnable) sources.get(key)?.forEach((k) => winnable.add(k));
  return { nodes, winnable };
}

/** The lines that could be blamed for a step. */
function linesOf(before: State, { action, turn }: Edge) {
  const { world, room } = before;
  const lines = turn.rule ? [turn.rule.line] : [];
  if (action.kind === "go") lines.push(world.exitLine(room, action.way));
  if (action.kind === "take") {
    lines.push(lineOfItem(world, contentsOf(before).items[action.items[0]]));
  }
  if (action.kind === "drop") {
    lines.push(...world.rules.darkness.get(room)?.map((d) => d.line) ?? []);
  }
  return lines;
}

/** The manual's player fights well, which a plain search does not, so it has no foes. */
function peacefulWorld(random: Random) {
  return worldWithRules(random)
    .replace(
      /^foe .*\n(carries .*\n)*|^puzzle .*\n| Damage.*| Protection.*/gm,
      "",
    );
}

Deno.test("the traps and h² agree with a plain search on random worlds", async () => {
  const random = new Random(3);
  const seen = { worlds: 0, traps: 0, fullHands: 0, arrivals: 0, ruledOut: 0 };
  const total = rounds(120, 4000);
  for (let round = 0; round < total; round++) {
    const text = peacefulWorld(random);
    const { world, mistakes } = await draftWorld(text);
    const start = startOf(world);
    const plain = mistakes.length === 0 && plainSearch(start, 300);
    if (!plain) continue;
    const { nodes, winnable } = plain;

    const context = new ProofContext(world);
    context.findPairs(1);
    const pairs = context.pairs!;
    for (const [key, { state }] of nodes) {
      if (
        !pairs.isLost && !pairs.rulesOut({ state, places: placesOf(state) })
      ) {
        continue;
      }
      assert(!winnable.has(key), `${key}\n${text}`);
      seen.ruledOut++;
    }
    const proof = prove(context, start);
    assertEquals(proof.kind === "won", winnable.has(keyOf(start)), text);
    if (proof.kind !== "won") continue;

    const route = routeOf(start, proof.actions).map(({ state }) => state);
    const found = traps(context, new Reach(world), route);
    assertEquals(found.filter(({ kind }) => kind === "gave-up"), [], text);
    const told = new Set(found.map(({ line }) => line));
    const losing = (key: string) =>
      winnable.has(key)
        ? nodes.get(key)!.edges.filter(({ to }) => !winnable.has(to))
        : [];
    const blamable = new Set(
      [...nodes].flatMap(([key, { state }]) =>
        losing(key).flatMap((edge) => linesOf(state, edge))
      ),
    );
    assert(told.isSubsetOf(blamable), `a false trap in\n${text}`);

    // The manual's player leaves the route anywhere, and puts nothing more down.
    const isDrop = ({ action, turn }: Edge) =>
      action.kind === "drop" && !turn.rule;
    const followed = new Set(route.map(keyOf));
    for (const key of followed) {
      const { state, edges } = nodes.get(key)!;
      for (const edge of edges) if (!isDrop(edge)) followed.add(edge.to);
      for (const edge of losing(key).filter((edge) => !isDrop(edge))) {
        assert(
          linesOf(state, edge).some((line) => told.has(line)),
          `missed ${JSON.stringify(edge.action)} from ${key} in\n${text}`,
        );
      }
    }
    seen.worlds++;
    seen.traps += told.size;
    if (told.size > 0 && text.includes("J0")) seen.fullHands++;
    if (told.size > 0 && text.includes("on arrival")) seen.arrivals++;
  }
  assert(
    seen.worlds > total / 3 &&
      Object.values(seen).every((count) => count > total / 200),
    JSON.stringify(seen),
  );
});

const JUNK = [..."ABCDEFGHIJ"].map((name) => `item ${name}|`).join("");
for (
  const [text, expected] of [
    [
      "Hall ~ . ~ n 1|lock n Key|item Key|on light fire|set lit|on stoke fire|if lit|takes Key|~ Gate ~ . ~ goal ~",
      /^6: this rule .*"Key" out of play$/,
    ],
    [
      "Hall ~ . ~ n 2|e 1|on arrival|set alarm|on north|if alarm|say No.|~ Yard ~ . ~ w 0 ~ Gate ~ . ~ goal ~",
      /^2: the exit to the east strands/,
    ],
    [
      "Hall ~ . ~ n 2|e 1|on arrival|goto Yard|~ Yard ~ . ~ w 0 ~ Gate ~ . ~ goal ~",
      /^2: the exit to the east strands/,
    ],
    [
      `Attic ~ . ~|${JUNK}hidden Ticket|on talk|gives Ticket|goto 1|~ Station ~ . ~ n 2|lock n Ticket|~ Train ~ . ~ goal ~`,
      /^13: this rule .*"Ticket" in room 0/,
    ],
    [
      "Bank ~ . ~ n 1|item Anvil|on north|if Anvil|say No.|on drop Anvil|say It sticks.|~ Far ~ . ~ goal ~",
      /^2: taking "Anvil" can leave/,
    ],
    [
      "Shrine ~ . ~ n 1|lock n Charm|hidden Charm|on pray|if not blessed|set blessed|gives Charm|on pray|takes Charm|~ Out ~ . ~ goal ~",
      /^8: this rule .*"Charm" out of play/,
    ],
  ] as const
) {
  Deno.test(`one trap: ${expected.source}`, async () => {
    const [first, ...others] = (await checkWorld(text.replaceAll("|", "\n")))
      .map(({ line, cause }) => `${line}: ${cause}`);
    assertMatch(first, expected);
    assertEquals(others, []);
  });
}
