/** How the names and titles of a world are compared. */
import { escape } from "../../text/quote.ts";

export const ARTICLES = ["the", "a", "an", "my"];

/** A name in lower case, with single spaces. */
export function lowerCased(name: string): string {
  return name.normalize().toLowerCase().replace(/\s+/g, " ").trim();
}

/** Names are the same whatever their case, spacing and kind of apostrophe. */
export function canonical(name: string): string {
  return lowerCased(name).replaceAll("’", "'");
}

/** The words of a text as it is shown, without punctuation or `'s`. */
export function wordsOf(text: string): string[] {
  const joined = canonical(escape(text)).replace(/'s\b|'/g, "");
  return joined.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** Each way to cut a short text in two at a space. */
export function splitsOf(text: string): [first: string, last: string][] {
  return [...text.matchAll(/\s+/g).take(8)]
    .map(({ index }) => [text.slice(0, index), text.slice(index).trimStart()]);
}

export function withoutAccents(word: string): string {
  return word.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
}

/** A word without the ending of a plural. */
export function stemOf(word: string): string {
  return word.replace(/(?<=x|[cs]h|ss)es$|(?<=..[^s])s$/, "");
}

/** The stems of the words in some prose, which may have line breaks. */
export function stemsIn(prose: string): Set<string> {
  const words = wordsOf(prose.replace(/\s/g, " "));
  return new Set(words.map(withoutAccents).map(stemOf));
}
