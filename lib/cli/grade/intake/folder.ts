/** Lists and reads the files in a submission's temporary copy. */
import { relative } from "node:path";
import { MEBIBYTE } from "../sandbox/limits.ts";
import { isClutter, type SubmittedFile } from "./file_kinds.ts";

/** The first bytes of ELF, Mach-O and Java class files. */
const COMPILED = ["7f454c46", "cffaedfe", "cafebabe"];

/** The files or the links in a folder and the folders below it. Links are not followed. */
export function pathsIn(
  folder: string,
  kind: "isFile" | "isSymlink",
): string[] {
  return [...Deno.readDirSync(folder)].flatMap((entry) => {
    const { name, isDirectory } = entry;
    if (name === ".git" || !canOpen(name)) return [];
    if (!isDirectory) return entry[kind] ? [name] : [];
    return pathsIn(`${folder}/${name}`, kind).map((path) => `${name}/${path}`);
  });
}

/** Deno cannot open a file whose name is not UTF-8. */
export function canOpen(name: string): boolean {
  return !name.includes("\ufffd");
}

export function readFiles(folder: string): SubmittedFile[] {
  return pathsIn(folder, "isFile").filter((path) => !isClutter(path))
    .sort((a, b) => a.localeCompare(b))
    .map((path) => ({ path, text: readText(`${folder}/${path}`) }));
}

/** The only folder in `folder`, if it holds nothing else. */
export function onlyFolderIn(folder: string): string | undefined {
  const [first, other] = [...Deno.readDirSync(folder)]
    .filter(({ name }) => !isClutter(name));
  const isAlone = first?.isDirectory && !other && canOpen(first.name);
  return isAlone ? first.name : undefined;
}

/** The programs and object files. A library is not one: it may be a given part. */
export function compiledFilesIn(folder: string): string[] {
  return pathsIn(folder, "isFile").filter((path) =>
    !/\.(so(\.\d+)*|dylib)$/.test(path) &&
    (/\.(o|obj|exe|gch)$/i.test(path) || isCompiled(`${folder}/${path}`))
  );
}

export function isCompiled(path: string): boolean {
  using file = Deno.openSync(path);
  const start = new Uint8Array(4);
  file.readSync(start);
  return COMPILED.includes(start.toHex());
}

function readText(path: string): string {
  if (Deno.statSync(path).size > MEBIBYTE) return "";
  const text = Deno.readTextFileSync(path);
  return text.includes("\0") ? "" : text;
}

/** Whether a path is that folder, or lies below it. */
export function isWithin(folder: string, path: string): boolean {
  return relative(folder, path).split("/")[0] !== "..";
}
