/** JSON that is safe to print. */

/** It is all ASCII, so a student's text cannot send commands to a terminal. */
export function json(value: unknown, indent?: string): string {
  return JSON.stringify(value, null, indent).replace(
    /[^ -~\n]/g,
    (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
