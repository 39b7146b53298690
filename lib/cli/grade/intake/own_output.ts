/** Tells the grader's own output from students' work, where the two are mixed. */
import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { diskFiles } from "../workspace/files.ts";
import { oldRecordOf } from "../workspace/migration.ts";
import { LEDGER, OVERRIDES, RECORDS } from "../workspace/names.ts";
import { isArchive, isSource } from "./file_kinds.ts";
import { onlyFolderIn, pathsIn } from "./folder.ts";

/** The files below a folder, without those that the grader wrote there. */
export function workIn(root: string): string[] {
  const paths = pathsIn(root, "isFile");
  const folders = paths.filter((path) => `/${path}`.includes(`/${RECORDS}/`))
    .map((path) => path.split(RECORDS)[0]);
  const tests = [...new Set(folders)].map((folder) => {
    const wrote = writtenIn(`${root}/${folder}`);
    return (path: string): boolean =>
      path.startsWith(folder) && wrote(path.slice(folder.length));
  });
  return paths.filter((path) => !tests.some((isOutput) => isOutput(path)));
}

/** Whether it is a file or a folder that the grader put in a feedback folder. */
export function isOutput(given: string): boolean {
  const path = resolve(given);
  if (!existsSync(`${dirname(path)}/${RECORDS}`)) return false;
  const [wrote, name] = [writtenIn(dirname(path)), basename(path)];
  if (wrote(name) || wrote(`${name}/`)) return true;
  const inner = existsSync(`${path}/`) ? pathsIn(path, "isFile") : [];
  return inner.length > 0 && inner.every((file) => wrote(`${name}/${file}`));
}

/** Whether it is a feedback folder with no work in it, or holds nothing but one. */
export function holdsOnlyFeedback(path: string): boolean {
  if (existsSync(`${path}/${RECORDS}`)) {
    return !workIn(path).some((file) => isSource(file) || isArchive(file));
  }
  const only = existsSync(`${path}/`) && onlyFolderIn(path);
  return !!only && holdsOnlyFeedback(`${path}/${only}`);
}

/** The ledger may be a student's, so it is searched, and is not trusted to parse. */
function writtenIn(folder: string): (name: string) => boolean {
  const files = diskFiles(folder);
  const ledger = new TextDecoder().decode(files.read(LEDGER));
  return (name) =>
    name === OVERRIDES || name.startsWith(`${RECORDS}/`) ||
    ledger.includes(`[${JSON.stringify(name)},{`) ||
    files.has(oldRecordOf(name));
}
