/**
 * All that can happen in a world, as changes to its variables. It allows more than
 * the game does, since it knows nothing of fights, puzzle doors or full hands.
 */
import { SLOTS } from "../../../items/character.ts";
import { keyFor } from "../../world/phrases.ts";
import type { RoomExit } from "../../world/records.ts";
import {
  ANYTHING,
  ARRIVAL,
  type Condition,
  type Conditional,
  LOOK,
  type Rule,
} from "../../world/rules.ts";
import type { World } from "../../world/world.ts";
import type { Effort } from "../effort.ts";
import {
  type Choice,
  choiceOf,
  type Value,
  type Variable,
  type Variables,
} from "./variables.ts";

/** A choice for each of some variables. */
export type Case = ReadonlyMap<Variable, Choice>;

export interface Transition {
  readonly needs: Case;
  readonly makes: Case;
  /** If it wins, what it makes does not matter. */
  readonly wins?: boolean;
  /** The rule that fires, and the exit that is taken. */
  readonly rule?: Rule;
  readonly exit?: RoomExit;
}

/** A blocker that would make more cases is ignored, which only allows more. */
const MOST_CASES = 64;

export class Transitions {
  readonly all: Transition[] = [];
  readonly #world: World;
  readonly #variables: Variables;
  readonly #effort: Effort;

  constructor(world: World, variables: Variables, effort: Effort) {
    this.#world = world;
    this.#variables = variables;
    this.#effort = effort;
    for (const variable of variables.all.filter(({ item }) => item)) {
      const home = world.homes[variable.item!.serial];
      if (!world.contents(home).foes[0]) continue;
      this.#add([caseOf(variable, "foe")], { makes: caseOf(variable, home) });
    }
    for (let room = 0; room < world.size; room++) {
      if (!world.goals.has(room)) this.#addRoom(room);
    }
  }

  #addRoom(room: number): void {
    const { rules } = this.#world;
    const here = caseOf(this.#variables.player, room);
    for (
      const key of new Set(rules.in(room).flatMap(({ keys }) => [...keys]))
    ) {
      if (key === ARRIVAL || key === LOOK) continue;
      this.#addRules([here], rules.in(room, key), room);
    }
    for (const variable of this.#variables.all.filter(({ item }) => item)) {
      const move = (verb: string, from: Value["is"], to: Value["is"]): void => {
        const blockers = [
          ...verb === "take" && rules.darkness.get(room) || [],
          ...rules.in(room, keyFor(verb, variable.item!.id)),
          ...rules.in(room, ANYTHING),
        ];
        const needs = new Map([...here, ...caseOf(variable, from)]);
        this.#add(this.#unless([needs], blockers, room), {
          makes: caseOf(variable, to),
        });
      };
      move("take", room, "carried");
      move("drop", "carried", room);
    }
    for (const exit of this.#world.exitsFrom(room)) this.#addExit(exit, here);
  }

  #addExit(exit: RoomExit, here: Case): void {
    const { room, way, to } = exit;
    const { rules, goals } = this.#world;
    const open = this.#keysTo(exit).map((key) => new Map([...here, ...key]));
    const free = this.#unless(open, rules.in(room, `go ${way}`), room);
    const arrivals = goals.has(to) ? [] : rules.in(to, ARRIVAL);
    const makes = caseOf(this.#variables.player, to);
    const quiet = this.#addRules(free, arrivals, to, { makes, exit });
    this.#add(quiet, { makes, exit, wins: goals.has(to) });
  }

  /** The cases in which an exit is not locked. */
  #keysTo({ room, way }: RoomExit): Case[] {
    const lock = this.#world.lock(room, way);
    if (!lock) return [new Map()];
    return this.#variables.all.flatMap((variable) => {
      if (lock.flag === undefined) {
        return variable.item?.id === lock.id ? caseOf(variable, "carried") : [];
      }
      return variable.flag === lock.flag ? caseOf(variable, true) : [];
    });
  }

  /** The first rule that holds fires. It returns the cases in which none does. */
  #addRules(
    cases: Case[],
    rules: readonly Rule[],
    room: number,
    walk?: Omit<Transition, "needs">,
  ): Case[] {
    for (const rule of rules) {
      const outcome = this.#outcomeOf(rule, room, walk?.makes);
      const firing = cases.flatMap((one) => this.#when(one, rule, room));
      if (outcome) this.#add(firing, { ...walk, ...outcome, rule });
      cases = this.#unless(cases, [rule], room);
    }
    return cases;
  }

  /** Undefined if the rule loses. */
  #outcomeOf(
    { effects }: Rule,
    room: number,
    before?: Case,
  ): Omit<Transition, "needs"> | undefined {
    const { player, tested } = this.#variables;
    const makes = new Map(before);
    const make = (
      variable: Variable | undefined,
      ...meanings: Value["is"][]
    ): void => {
      if (variable) makes.set(variable, choiceOf(variable, ...meanings));
    };
    const mayBeFull = this.#world.items.length > SLOTS;
    for (const effect of effects) {
      const { kind } = effect;
      if (kind === "loses") return undefined;
      if (kind === "wins") return { makes, wins: true };
      if (kind === "goto") make(player, room = effect.room);
      if ("flag" in effect) make(tested.get(effect.flag), kind === "set");
      if (kind === "takes") make(tested.get(effect.item), "hidden");
      if (kind === "puts") make(tested.get(effect.item), effect.room ?? room);
      if (kind === "gives") {
        make(tested.get(effect.item), "carried", mayBeFull ? room : "carried");
      }
    }
    return { makes, wins: this.#world.goals.has(room) };
  }

  /** The part of a case, if any, in which all of these conditions hold. */
  #when(whole: Case, { conditions }: Conditional, room: number): Case[] {
    return conditions.reduce(
      (cases, condition) =>
        cases.flatMap((one) => this.#narrow(one, condition, true, room)),
      [whole],
    );
  }

  /** The parts of some cases in which no blocker holds. */
  #unless(
    cases: Case[],
    blockers: readonly Conditional[],
    room: number,
  ): Case[] {
    for (const blocker of blockers) {
      const parts = cases.flatMap((one) =>
        this.#when(one, blocker, room).length === 0
          ? one
          : blocker.conditions.flatMap((each) =>
            this.#narrow(one, each, false, room)
          )
      );
      if (parts.length <= MOST_CASES) cases = parts;
    }
    return cases;
  }

  #narrow(
    whole: Case,
    condition: Condition,
    holds: boolean,
    room: number,
  ): Case[] {
    const subject = condition.kind === "flag" ? condition.flag : condition.item;
    const variable = this.#variables.tested.get(subject)!;
    const isWanted = condition.wanted === holds;
    const left = (whole.get(variable) ?? variable.values)
      .filter(({ is }) => isMet(condition, is, room) === isWanted);
    this.#effort.spend(2 + whole.size + (variable.values.length >> 3));
    return left.length > 0 ? [new Map(whole).set(variable, left)] : [];
  }

  #add(cases: Case[], outcome: Omit<Transition, "needs">): void {
    this.#effort.spend(20);
    if (!outcome.wins && outcome.makes.size === 0) return;
    for (const needs of cases) this.all.push({ needs, ...outcome });
  }
}

function caseOf(variable: Variable, is: Value["is"]): Case {
  return new Map([[variable, choiceOf(variable, is)]]);
}

/** Whether what a condition asks about is so, leaving aside any `not`. */
function isMet(condition: Condition, is: Value["is"], room: number): boolean {
  if (condition.kind === "flag") return is === true;
  if (condition.kind === "in") return is === condition.room;
  return is === "carried" || condition.kind === "here" && is === room;
}
