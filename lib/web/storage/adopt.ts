/** Stores a record from elsewhere, and replaces nothing. */
import { idOf } from "../documents/document.ts";
import { isAnything } from "./shape.ts";
import type { Store, Stored } from "./store.ts";

/** Returns the name that it then has. If its own holds something else, it goes beside that, once. */
export function adopt(
  store: Store,
  name: string,
  { data, time, trashed }: Stored<unknown>,
): string {
  const json = JSON.stringify(data);
  const holdsOther = (): boolean =>
    store.has(name) && JSON.stringify(store.read(name, isAnything)) !== json;
  while (holdsOther()) name += `-${idOf(json).slice(0, 6)}`;
  if (!store.has(name)) store.write(name, data, { time, trashed });
  return name;
}
