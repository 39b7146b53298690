/** Puts other people's text into a shell command so that it stays text. */

export function shellWord(text: string): string {
  return /^[\w./+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** A relative path, which no program can take for a flag. */
export function shellPath(path: string): string {
  return shellWord(/^\w/.test(path) ? path : `./${path}`);
}
