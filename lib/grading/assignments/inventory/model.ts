/** Runs a check's lines of C++ on our own classes, to get the right answers. */
import { Armor } from "../../../items/armor.ts";
import { Character } from "../../../items/character.ts";
import { Item } from "../../../items/item.ts";
import { RangedWeapon } from "../../../items/ranged_weapon.ts";
import { Weapon } from "../../../items/weapon.ts";

const MODEL = { Item, Armor, Weapon, RangedWeapon, Character };

const OBJECT = /^(\w+) (\w+)\((.*)\);$/;
const POINTER = /^\w+ \*(\w+) = (.*);$/;
const CALL = /^(\w+)(?:\.|->)(\w+)\((.*)\)$/;

export type Answer = string | number | boolean;

export function isQuestion(line: string): boolean {
  return !line.endsWith(";");
}

/** The answer of each line that is a question. Only these few forms are known. */
export function modelAnswers(lines: readonly string[]): (Answer | undefined)[] {
  const variables = new Map<string, unknown>();

  function evaluate(code: string): unknown {
    const [left, right] = code.split(" == ");
    if (right) return evaluate(left) === evaluate(right);
    const [, name, method, args] = CALL.exec(code) ?? [];
    if (!method) {
      return variables.get(code.replace("&", "")) ?? JSON.parse(code);
    }
    const object = variables.get(name) as object;
    return Reflect.apply(Reflect.get(object, method), object, listOf(args));
  }

  function listOf(args: string): unknown[] {
    return args ? args.split(", ").map(evaluate) : [];
  }

  return lines.map((line) => {
    if (isQuestion(line)) return evaluate(line) as Answer;
    const [, kind, name, args] = OBJECT.exec(line) ?? [];
    const [, pointer, target] = POINTER.exec(line) ?? [];
    const model = MODEL[kind as keyof typeof MODEL];
    if (model) variables.set(name, Reflect.construct(model, listOf(args)));
    else if (pointer) variables.set(pointer, evaluate(target));
    else evaluate(line.slice(0, -1));
  });
}
