/** JSON that is safe to print. */

/** ASCII only, so that nobody's text can command a terminal. */
export function json(value: unknown): string {
  return JSON.stringify(value).replace(
    /[^ -~]/g,
    (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
