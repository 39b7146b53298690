// Offline stand-in for the assertions that Parlor's tests use.
import { deepStrictEqual } from "node:assert";

// deno-lint-ignore no-explicit-any
type ErrorClass<E extends Error> = abstract new (...args: any[]) => E;

/** Fails unless `condition` is truthy. */
export function assert(condition: unknown, label = ""): asserts condition {
  if (!condition) throw new Error(`Assertion failed. ${label}`);
}

/** Deep equality. Stricter than the real one only in telling 0 from -0. */
export function assertEquals<T>(actual: T, expected: T, label?: string): void {
  try {
    deepStrictEqual(actual, expected);
  } catch (cause) {
    throw label === undefined ? cause : new Error(label, { cause });
  }
}

/** Fails unless `actual` contains `part`. */
export function assertStringIncludes(actual: string, part: string): void {
  assert(actual.includes(part), `Expected "${part}" in:\n${actual}`);
}

/** Fails unless `actual` matches `pattern`. */
export function assertMatch(actual: string, pattern: RegExp): void {
  assert(pattern.test(actual), `Expected ${pattern} in:\n${actual}`);
}

/** Returns what `fn` throws, which must be a `type` that mentions `part`. */
export function assertThrows<E extends Error>(
  fn: () => unknown,
  type: ErrorClass<E>,
  part = "",
): E {
  try {
    fn();
  } catch (error) {
    return checked(error, type, part);
  }
  throw new Error("Expected the function to throw.");
}

/** As `assertThrows`, for a promise. Throwing before returning one fails. */
export async function assertRejects<E extends Error>(
  fn: () => PromiseLike<unknown>,
  type: ErrorClass<E>,
  part = "",
): Promise<E> {
  return await fn().then(
    () => Promise.reject(new Error("Expected the promise to reject.")),
    (error) => checked(error, type, part),
  );
}

function checked<E extends Error>(
  error: unknown,
  type: ErrorClass<E>,
  part: string,
): E {
  assert(error instanceof type, `Expected a ${type.name}, not ${error}`);
  assertStringIncludes(error.message, part);
  return error;
}
