/** Checks the values in a save's JSON. A wrong one is a `SaveError` that names its field. */
import { SaveError } from "./save.ts";

export type Json = Record<string, unknown>;
export type Read<T> = (value: unknown, field: string) => T;

export function check(condition: unknown, field: string): asserts condition {
  if (condition) return;
  throw new SaveError(`it is damaged: "${field}" is missing or wrong`);
}

export function whole(
  value: unknown,
  field: string,
  least = 0,
  most = Infinity,
): number {
  check(typeof value === "number" && Number.isSafeInteger(value), field);
  check(value >= least && value <= most, field);
  return value;
}

export function list<T>(value: unknown, field: string, read: Read<T>): T[] {
  check(Array.isArray(value), field);
  return value.map((each) => read(each, field));
}

export function object(value: unknown, field: string): Json {
  check(typeof value === "object" && value !== null, field);
  return value as Json;
}

export function string(value: unknown, field: string): string {
  check(typeof value === "string", field);
  return value;
}
