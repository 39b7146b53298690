/** A state as some variables: the player's room, each item's place, and each flag. */
import { range } from "../../../text/collections.ts";
import { hasBit } from "../../play/state.ts";
import type { ItemRecord } from "../../world/item.ts";
import type { World } from "../../world/world.ts";
import type { Known, Place } from "../places.ts";

/** With neither an item nor a flag, it is the player's room. */
export interface Variable {
  readonly item?: ItemRecord;
  readonly flag?: number;
  readonly values: Value[];
}

export interface Value {
  readonly variable: Variable;
  readonly is: Place | boolean;
  /** No two values of a world have the same. */
  readonly index: number;
}

/** Some values of one variable, any of which will do. */
export type Choice = readonly Value[];

export class Variables {
  readonly all: Variable[] = [];
  readonly values: Value[] = [];
  readonly player: Variable;
  /** By their items and flags. What nothing tests has no variable. */
  readonly tested = new Map<ItemRecord | number, Variable>();

  constructor(world: World, subjects: Iterable<ItemRecord | number>) {
    const rooms = range(world.size);
    this.player = this.#create({}, rooms);
    for (const subject of subjects) {
      const variable = typeof subject === "number"
        ? this.#create({ flag: subject }, [false, true])
        : this.#create({ item: subject }, [
          ...rooms,
          "carried",
          "hidden",
          "foe",
        ]);
      this.tested.set(subject, variable);
    }
  }

  /** The one value that each variable has in a state. */
  choicesIn({ state, places }: Known): Choice[] {
    return this.all.map((variable) => {
      const { item, flag } = variable;
      if (item) return choiceOf(variable, places[item.serial].place);
      return choiceOf(
        variable,
        flag === undefined ? state.room : hasBit(state.flags, flag),
      );
    });
  }

  #create(subject: Partial<Variable>, meanings: Value["is"][]): Variable {
    const variable: Variable = { ...subject, values: [] };
    for (const is of meanings) {
      const value = { variable, is, index: this.values.length };
      variable.values.push(value);
      this.values.push(value);
    }
    this.all.push(variable);
    return variable;
  }
}

export function choiceOf(
  { values }: Variable,
  ...meanings: Value["is"][]
): Choice {
  return values.filter(({ is }) => meanings.includes(is));
}
