/** The folder of feedback, in which we replace only what we wrote ourselves. */
import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { showPath } from "../../../text/quote.ts";
import { encode } from "../../../text/utf8.ts";
import { Failure, reasonOf } from "../../failure.ts";
import { infoOf } from "../../files.ts";
import { replaceFile } from "../../replace_file.ts";
import { hashOf } from "../../signed_file.ts";
import { onlyFolderIn, pathsIn } from "../intake/folder.ts";

/** The grader's own records, within the folder. */
const RECORDS = ".parlor-records";

/** Whether a path is a feedback folder, or holds nothing else. */
export function isFeedbackFolder(path: string): boolean {
  if (existsSync(`${path}/${RECORDS}`)) return true;
  const only = existsSync(`${path}/`) && onlyFolderIn(path);
  return !!only && isFeedbackFolder(`${path}/${only}`);
}

/** A row's name as a file's name. One that began with a dot would be hidden. */
export function fileNameOf(name: string): string {
  return name.replace(/[/%\p{Cc}]/gu, encodeURIComponent).replace(/^\./, "%2E");
}

export class FeedbackFolder {
  /** The instructor's own file, which we only ever create. */
  readonly overrides: string;
  /** Where the marks are remembered. */
  readonly marks: string;
  readonly #folder: string;
  readonly #warn: (warning: string) => void;

  /** Makes the folder at once, so that a bad one is refused before the marking. */
  constructor(folder: string, warn: (warning: string) => void) {
    this.overrides = `${folder}/overrides.json`;
    this.marks = `${folder}/${RECORDS}/marks`;
    this.#folder = folder;
    this.#warn = warn;
    writing(folder, () => {
      Deno.mkdirSync(this.marks, { recursive: true });
      if (infoOf(this.overrides)) return;
      Deno.writeTextFileSync(this.overrides, "{}\n", { createNew: true });
    });
  }

  /** If a person has changed the file, it stays, and what is new goes beside it. */
  write(name: string, content: string | Uint8Array): void {
    const path = `${this.#folder}/${name}`;
    const hash = hashOf(content);
    writing(path, () => {
      const [held, written] = [this.#hashOf(name), this.#recordOf(name)];
      if (held === hash && written === hash) return;
      if (held === undefined || held === written || held === hash) {
        Deno.mkdirSync(dirname(path), { recursive: true });
        const bytes = typeof content === "string" ? encode(content) : content;
        replaceFile(path, bytes, () => {});
        Deno.writeTextFileSync(this.#recordPath(name), hash);
      } else if (hash !== written) {
        const beside = name.replace(/(\.\w+)?$/, ".new$1");
        this.write(beside, content);
        this.#warn(
          `${showPath(path)} holds someone's own text, so the grader left ` +
            `it alone, and wrote ${showPath(beside)} beside it`,
        );
      }
    });
  }

  /** The file as it now is, with any changes that a person has made. */
  read(name: string): string {
    return Deno.readTextFileSync(`${this.#folder}/${name}`);
  }

  /** The files below a folder. */
  list(name: string): string[] {
    const folder = `${this.#folder}/${name}`;
    if (!existsSync(folder)) return [];
    return pathsIn(folder, "isFile").map((path) => `${name}/${path}`);
  }

  /** Removes a file that is as we wrote it, and the folders that this leaves empty. */
  remove(name: string): void {
    const held = this.#hashOf(name);
    if (held === undefined || held !== this.#recordOf(name)) return;
    writing(`${this.#folder}/${name}`, () => {
      for (let part = name; part !== "."; part = dirname(part)) {
        const path = `${this.#folder}/${part}`;
        if (part !== name && [...Deno.readDirSync(path)].length > 0) break;
        Deno.removeSync(path);
      }
    });
  }

  #hashOf(name: string): string | undefined {
    const path = `${this.#folder}/${name}`;
    return existsSync(path) ? hashOf(Deno.readFileSync(path)) : undefined;
  }

  /** The hash of what we last wrote under that name. */
  #recordOf(name: string): string | undefined {
    const path = this.#recordPath(name);
    return existsSync(path) ? Deno.readTextFileSync(path) : undefined;
  }

  #recordPath(name: string): string {
    return `${this.#folder}/${RECORDS}/${hashOf(name)}`;
  }
}

function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(`cannot write ${showPath(path)}: ${reasonOf(error)}`);
  }
}
