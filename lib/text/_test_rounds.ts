/** Scales a test's long search: it is short at a desk, and in full in CI. */

const mayAsk =
  Deno.permissions.querySync({ name: "env", variable: "CI" }).state ===
    "granted";

export function rounds(quick: number, full: number): number {
  return mayAsk && Deno.env.get("CI") ? full : quick;
}

/** All the cases in CI, and otherwise only this many, evenly spread. */
export function sample<T>(cases: readonly T[], quick: number): T[] {
  const stride = Math.ceil(cases.length / rounds(quick, cases.length));
  return cases.filter((_, i) => i % stride === 0);
}

/** A test that takes long at any size, and so runs only in CI. */
export function longTest(name: string, test: () => Promise<void> | void): void {
  Deno.test(name, { ignore: rounds(0, 1) === 0 }, test);
}
