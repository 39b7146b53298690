/** What all the proofs about one world share. */
import { cached } from "../../text/collections.ts";
import { startOf, type State } from "../play/state.ts";
import type { Rule } from "../world/rules.ts";
import type { World } from "../world/world.ts";
import { Doors } from "./doors.ts";
import { Effort } from "./effort.ts";
import { Pairs } from "./pairs/pairs.ts";
import { type Known, placesOf } from "./places.ts";
import type { Errand } from "./planning_graph.ts";
import { Relaxation } from "./relaxation.ts";
import { Relevance, relevanceKey } from "./relevance.ts";
import { Traits } from "./traits.ts";

export class ProofContext {
  readonly doors: Doors;
  readonly traits: Traits;
  readonly relaxation: Relaxation;
  /** The rules that fire in the relaxation. No other can any more, unless it loses. */
  readonly possibleRules: ReadonlySet<Rule>;
  readonly #first: ProofContext;
  #pairs?: Pairs;
  readonly #relevances = new Map<string, Relevance>();

  /** It holds for all that can follow a state. An `earlier` context saves it work. */
  constructor(
    readonly world: World,
    readonly effort = new Effort(),
    state = startOf(world),
    earlier?: ProofContext,
    readonly blunders?: readonly Rule[],
  ) {
    this.#first = earlier ? earlier.#first : this;
    this.doors = earlier?.doors ?? new Doors();
    this.traits = earlier?.traits ?? new Traits(world);
    this.relaxation = earlier?.relaxation ??
      new Relaxation(world, this.traits, this.doors);
    this.relaxation.explore(state, placesOf(state));
    this.possibleRules = new Set(
      this.relaxation.graph.operators.flatMap(({ task, unmet }) =>
        task?.kind === "rule" && unmet === 0 ? task.rule : []
      ),
    );
  }

  /** What h² has found so far, if it has been run. */
  get pairs(): Pairs | undefined {
    return this.#first.#pairs;
  }

  /** Runs h², or goes on with it, on this `share` of the effort that is left. */
  findPairs(share: number): void {
    const { world, traits, effort } = this;
    effort.attempt(() => {
      this.#first.#pairs ??= Pairs.of(world, traits.keys, effort);
      this.pairs?.refine();
    }, share);
  }

  /** The context for what can follow a later state, in which fewer rules may matter. */
  after(state: State): ProofContext {
    this.effort.spend(this.relaxation.graph.operators.length);
    const later = new ProofContext(this.world, this.effort, state, this);
    const changed = later.possibleRules.symmetricDifference(this.possibleRules);
    return changed.size === 0 ? this : later;
  }

  /** The context for following a careless player, who may fire any of these rules. */
  careless(blunders: readonly Rule[]): ProofContext {
    const { world, effort } = this;
    return new ProofContext(world, effort, startOf(world), this, blunders);
  }

  relevanceIn(state: State): Relevance {
    return cached(this.#relevances, relevanceKey(state, this.traits), () => {
      const { traits, possibleRules, blunders } = this;
      const relevance = new Relevance(state, traits, possibleRules, blunders);
      this.effort.spend(2 * relevance.work + this.world.items.length);
      return relevance;
    });
  }

  /** The relaxed plan. Undefined if the game is plainly lost. */
  planFrom({ state, places }: Known): Errand[] | undefined {
    if (this.pairs?.rulesOut({ state, places })) return undefined;
    const { graph, won } = this.relaxation;
    this.effort.spend(graph.operators.length >> 1);
    this.relaxation.explore(state, places);
    return graph.planFor(won);
  }
}
