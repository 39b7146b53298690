/** Keeps an adventure's saves as files, and never overwrites another game's. */
import { dirname, resolve } from "node:path";
import { precheckSave } from "../../adventure/play/restore.ts";
import {
  beginsAsSave,
  isSave,
  MAX_SAVE_BYTES,
  SAVE_START,
  SaveError,
} from "../../adventure/play/save.ts";
import type { World } from "../../adventure/world/world.ts";
import { encode } from "../../text/utf8.ts";
import { reasonOf } from "../failure.ts";
import { infoOf } from "../files.ts";
import { followLinks, removeLeftovers, replaceFile } from "../replace_file.ts";
import type { SaveStore } from "./session.ts";

export class SaveFiles implements SaveStore {
  readonly #world: World;
  /** What this game last wrote to each file, or restored from it. */
  readonly #ours = new Map<string, string>();

  constructor(world: World) {
    this.#world = world;
  }

  restore<T>(name: string, use: (text: string) => T): T {
    const [path, text] = explained(() => {
      ask(name, "read");
      const usual = `${name}.save.json`;
      const path = followLinks(!infoOf(name) && infoOf(usual) ? usual : name);
      precheckSave(this.#world, ...startOf(path));
      return [path, Deno.readTextFileSync(path)];
    });
    const result = use(text);
    // A save of the world before an edit may hold more than could be played again.
    if (text.includes(this.#world.fingerprint)) this.#ours.set(path, text);
    return result;
  }

  save(name: string, text: string): string | undefined {
    return explained(() => {
      const bytes = encode(text);
      if (bytes.length > MAX_SAVE_BYTES) {
        throw new SaveError("it is larger than the limit of 256 MiB");
      }
      ask(name, "read", "write");
      let kept: string | undefined;
      const path = replaceFile(name, bytes, (old) => {
        requireSave(old);
        if (!this.#isOurs(old)) kept = keepCopy(old);
      });
      this.#ours.set(path, text);
      removeLeftovers(path, isPartOfSave);
      return kept?.replace(`${Deno.cwd()}/`, "");
    });
  }

  /** Another game may have saved there since this one did. */
  #isOurs(path: string): boolean {
    const text = this.#ours.get(path);
    return text !== undefined && Deno.readTextFileSync(path) === text;
  }
}

/** Asks once for the whole folder, where Deno would ask for each file. */
function ask(path: string, ...needs: ("read" | "write")[]): void {
  const folder = dirname(resolve(path));
  const missing = needs.filter((name) =>
    Deno.permissions.requestSync({ name, path: folder }).state !== "granted"
  );
  if (missing.length === 0) return;
  const flags = missing.map((name) => `--allow-${name}`).join(" and ");
  throw new SaveError(`saves need Deno's ${flags}`);
}

function readStart(file: Deno.FsFile): string {
  const start = new Uint8Array(SAVE_START);
  return new TextDecoder().decode(start.subarray(0, file.readSync(start) ?? 0));
}

function startOf(path: string): [start: string, size: number] {
  const { isFile, isDirectory, size } = Deno.statSync(path);
  if (!isFile) {
    throw new SaveError(isDirectory ? "it is a folder" : "it is not a file");
  }
  using file = Deno.openSync(path);
  return [readStart(file), size];
}

function isPartOfSave(file: Deno.FsFile): boolean {
  const start = readStart(file);
  return isSave(start) ||
    '{\n  "game": "parlor-adventure'.startsWith(start);
}

function requireSave(path: string): void {
  const [start, size] = startOf(path);
  const isWorthReading = beginsAsSave(start) && size <= MAX_SAVE_BYTES;
  if (!isSave(isWorthReading ? Deno.readTextFileSync(path) : start)) {
    throw new SaveError("that file is not a save, so it is left alone");
  }
}

/** `game.save.json` is kept as `game.1.save.json`, or the next that is free. */
function keepCopy(path: string): string {
  for (let number = 1;; number++) {
    const copy = path.replace(/(\.save)?\.json$|$/, `.${number}$&`);
    try {
      Deno.openSync(copy, { write: true, createNew: true, mode: 0o600 })
        .close();
    } catch (error) {
      if (error instanceof Deno.errors.AlreadyExists) continue;
      throw error;
    }
    Deno.copyFileSync(path, copy);
    return copy;
  }
}

function explained<T>(attempt: () => T): T {
  try {
    return attempt();
  } catch (error) {
    throw error instanceof SaveError ? error : new SaveError(reasonOf(error));
  }
}
