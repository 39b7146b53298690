/** Cuts the input of a failure down until no line can go. */

/**
 * `attempt` gives the failure that some lines show, if they still do. Its
 * `lines` may be fewer yet, since nothing after a failure is needed.
 */
export async function shrink<T extends { readonly lines: readonly string[] }>(
  failure: T,
  attempt: (lines: readonly string[]) => Promise<T | undefined>,
): Promise<T> {
  const tried = new Set<string>();
  async function shrinksTo(lines: readonly string[]): Promise<boolean> {
    const key = JSON.stringify(lines);
    if (tried.has(key) || lines.length >= failure.lines.length) return false;
    tried.add(key);
    const smaller = await attempt(lines);
    if (!smaller || smaller.lines.length >= failure.lines.length) return false;
    failure = smaller;
    return true;
  }

  // Often the last line does it alone, and each try of a hang is slow.
  await shrinksTo(failure.lines.slice(-1));
  for (let size = failure.lines.length; size > 0;) {
    size = Math.ceil(size / 2);
    const length = failure.lines.length;
    for (let at = 0; at < failure.lines.length;) {
      if (!await shrinksTo(failure.lines.toSpliced(at, size))) at += size;
    }
    if (size === 1 && failure.lines.length === length) break;
  }
  return failure;
}
