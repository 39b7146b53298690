/** A folder of files, on the disk or only in memory. */
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { showPath } from "../../../text/quote.ts";
import { encode } from "../../../text/utf8.ts";
import { Failure, reasonOf } from "../../failure.ts";
import { replaceFile } from "../../replace_file.ts";
import { RECORDS } from "./names.ts";

export type Content = string | Uint8Array;

/** A name may have `/` in it. Folders come and go with their files. */
export interface Files {
  /** The path to show to a person. */
  pathOf(name: string): string;
  /** Whether there is a file or a folder of that name. */
  has(name: string): boolean;
  read(name: string): Uint8Array | undefined;
  /** No failure leaves half a file. */
  write(name: string, content: Content): void;
  remove(name: string): void;
  /** The names of the files directly in a folder, the latest written first. */
  list(folder: string): string[];
}

export function readTextIn(files: Files, name: string): string | undefined {
  const bytes = files.read(name);
  return bytes && new TextDecoder().decode(bytes);
}

/** Reads one of the grader's own records. */
export function readRecord<T>(files: Files, name: string): T | undefined {
  const text = readTextIn(files, name);
  try {
    return text === undefined ? undefined : JSON.parse(text);
  } catch {
    throw new Failure(`cannot read ${files.pathOf(name)}: it is damaged`);
  }
}

export function diskFiles(root: string): Files {
  const at = (name: string): string => `${root.replace(/\/$/, "")}/${name}`;
  const isFile = (name: string): boolean =>
    existsSync(at(name)) && Deno.statSync(at(name)).isFile;
  const timeOf = (name: string): number =>
    Number(Deno.statSync(at(name)).mtime);
  return {
    pathOf: (name) => showPath(at(name)),
    has: (name) => existsSync(at(name)),
    read: (name) =>
      isFile(name)
        ? trying("read", at(name), () => Deno.readFileSync(at(name)))
        : undefined,
    write: (name, content) =>
      trying("write", at(name), () => {
        Deno.mkdirSync(dirname(at(name)), { recursive: true });
        replaceFile(at(name), bytesOf(content), () => {});
      }),
    remove: (name) =>
      trying("remove", at(name), () => {
        for (let part = name; part !== "."; part = dirname(part)) {
          if (part !== name && [...Deno.readDirSync(at(part))].length) break;
          Deno.removeSync(at(part));
        }
      }),
    list: (folder) =>
      Array.from(
        existsSync(at(folder)) ? Deno.readDirSync(at(folder)) : [],
        ({ name }) => folder ? `${folder}/${name}` : name,
      ).filter(isFile).sort((a, b) => timeOf(b) - timeOf(a)),
  };
}

/** For a run that has no feedback folder. */
export function memoryFiles(): Files {
  const all = new Map<string, Uint8Array>();
  return {
    pathOf: (name) => name,
    has: (name) =>
      all.has(name) ||
      all.keys().some((key) => key.startsWith(join(name, "/"))),
    read: (name) => all.get(name),
    write(name, content): void {
      all.delete(name);
      all.set(name, bytesOf(content));
    },
    remove: (name) => all.delete(name),
    list: (folder) =>
      [...all.keys()].filter((key) => dirname(key) === (folder || "."))
        .reverse(),
  };
}

/** Makes the folder, and keeps other runs out of it until the result is closed. */
export function lockFolder(root: string): Disposable {
  const file = trying("write", root, () => {
    Deno.mkdirSync(`${root}/${RECORDS}`, { recursive: true });
    return Deno.openSync(`${root}/${RECORDS}/lock`, {
      write: true,
      create: true,
    });
  });
  if (file.tryLockSync(true)) return file;
  file.close();
  throw new Failure(`another run is marking in ${showPath(root)}: wait for it`);
}

export function bytesOf(content: Content): Uint8Array {
  return typeof content === "string" ? encode(content) : content;
}

function trying<T>(verb: string, path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new Failure(`cannot ${verb} ${showPath(path)}: ${reasonOf(error)}`);
  }
}
