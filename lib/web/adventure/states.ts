/** An adventure's undo history as it is stored: a save, and how each earlier one differs. */
import { sharedEnds } from "../editor/text_history.ts";

/** A save's fields, each as JSON. One that is empty is not in the save. */
export type Fields = Readonly<Record<string, string>>;

/** For each field that differs: how much of its start and end stay, and what goes between. */
export type Difference = Record<
  string,
  [head: number, tail: number, text: string]
>;

export interface States {
  readonly save: string;
  /** The latest first. Each applies to the state before it in the list. */
  readonly earlier: readonly Difference[];
}

export function fieldsOf(save: string): Fields {
  const entries = Object.entries(JSON.parse(save));
  return Object.fromEntries(entries.map(([k, v]) => [k, JSON.stringify(v)]));
}

export function saveOf(fields: Fields): string {
  const parts = Object.entries(fields).filter(([, json]) => json !== "")
    .map(([key, json]) => `"${key}":${json}`);
  return `{${parts}}`;
}

export function differenceOf(later: Fields, earlier: Fields): Difference {
  const changed = Object.keys({ ...later, ...earlier })
    .filter((key) => later[key] !== earlier[key]);
  return Object.fromEntries(changed.map((key) => {
    const json = earlier[key] ?? "";
    const [head, tail] = sharedEnds(later[key] ?? "", json);
    return [key, [head, tail, json.slice(head, json.length - tail)]];
  }));
}

/** Every save of a history, the oldest first. */
export function savesOf({ save, earlier }: States): string[] {
  const fields = { ...fieldsOf(save) };
  const saves = earlier.map((difference) => {
    for (const [key, [head, tail, text]] of Object.entries(difference)) {
      const json = fields[key] ?? "";
      fields[key] = json.slice(0, head) + text + json.slice(json.length - tail);
    }
    return saveOf(fields);
  });
  return [...saves.reverse(), save];
}
