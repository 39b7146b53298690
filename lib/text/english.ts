/** Plurals and lists. */

/** `1 move`, `2 moves`. */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** `a`, `a or b`, `a, b or c`. */
export function list(items: readonly string[], word: "and" | "or"): string {
  const type = word === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat("en-GB", { type }).format(items);
}

/** "1st", "2nd", "11th". */
export function ordinal(number: number): string {
  const isTeen = Math.floor(number / 10) % 10 === 1;
  return number + (!isTeen && ["", "st", "nd", "rd"][number % 10] || "th");
}

/** As {@linkcode list} with "and", but a long list ends with "and others". */
export function listSome(items: readonly string[], most = 5): string {
  const shown = items.slice(0, most);
  return list(items.length > most ? [...shown, "others"] : shown, "and");
}
