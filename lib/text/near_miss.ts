/** Tells a typing mistake from another word. */

/** Whether one letter, added, lost, changed or swapped, sets two words apart. */
export function isNearMiss(word: string, wanted: string): boolean {
  if (word === wanted) return false;
  let at = 0;
  while (word[at] === wanted[at]) at++;
  const [a, b] = [word.slice(at), wanted.slice(at)];
  return a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1) ||
    a.charAt(1) + a.charAt(0) + a.slice(2) === b;
}
