/** All of a person's work as one file. */
import { memoryOf } from "./backing.ts";
import { isAnything, isOneOf, isOptional, isRecord, isWhole } from "./shape.ts";
import { FORMAT, PREFIX, Store, type Stored } from "./store.ts";

const START = '{"parlor":"work"';

const isStored = isRecord<Stored<unknown>>({
  data: isAnything,
  time: isWhole(0),
  trashed: isOptional(isOneOf(true, false)),
});

export function backupOf(store: Store): string {
  const entries = store.list("").map((
    name,
  ) => [name, store.entry(name, isAnything)]);
  const records = Object.fromEntries(entries);
  return JSON.stringify({ parlor: "work", format: FORMAT, records });
}

export function isBackup(text: string): boolean {
  return text.slice(0, 100).replace(/\s/g, "").startsWith(START);
}

/** The file's records, in a store of their own. Undefined if it is damaged, or from a newer Parlor. */
export function readBackup(text: string): Store | undefined {
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    return undefined;
  }
  const { format } = backup;
  const entries = Object.entries(backup.records ?? {});
  if (!isWhole(2, FORMAT)(format) || !entries.every(([, e]) => isStored(e))) {
    return undefined;
  }
  const items = new Map(
    entries.map((
      [name, stored],
    ) => [PREFIX + name, JSON.stringify({ format, ...stored as object })]),
  );
  return new Store(() => memoryOf(items), () => {});
}
