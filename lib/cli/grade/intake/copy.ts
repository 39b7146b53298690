/** Makes a submission's temporary copy, so that nothing can change the original. */
import { basename, dirname, relative } from "node:path";
import { quote, shorten } from "../../../text/quote.ts";
import { reasonOf } from "../../failure.ts";
import { listPaths, type Remarks } from "../build/project.ts";
import { LIMITS } from "../sandbox/limits.ts";
import { type Runner, succeeded } from "../sandbox/runner.ts";
import { remove } from "../sandbox/scratch.ts";
import { SetupError } from "../sandbox/setup_error.ts";
import { shellWord } from "../sandbox/shell_words.ts";
import { MAKE_USABLE, unpack } from "./archive.ts";
import {
  isArchive,
  isClutter,
  isScript,
  isSource,
  isSourceAsText,
} from "./file_kinds.ts";
import {
  canOpen,
  isWithin,
  onlyFolderIn,
  pathsIn,
  readFiles,
} from "./folder.ts";
import { workIn } from "./own_output.ts";
import { canvasRenames, type Sender, type Upload } from "./students.ts";

/** How many archives may lie one inside another. */
const MOST_NESTING = 3;

/** `secret` is a folder that is left out, if it lies inside the submission. */
export async function copySubmission(
  { uploads, site }: Pick<Sender, "uploads" | "site">,
  runner: Runner,
  remarks: Remarks,
  secret?: string,
): Promise<void> {
  const { notes } = remarks;
  const { copy } = runner;
  for (const upload of uploads) {
    if (canOpen(upload.name)) await copyUpload(upload, runner, notes, secret);
    else notes.push(`The grader cannot open ${quote(upload.name)}.`);
  }
  if (site === "canvas") undoCanvasRenames(copy, remarks);
  await unpackArchives(runner, notes);
  renameTextSources(copy, notes);

  // An archive often unpacks to one folder, which holds the project. It is moved
  // to the top, because a build could replace any lower folder with a link.
  for (let only; (only = onlyFolderIn(copy));) {
    Deno.renameSync(`${copy}/${only}`, `${runner.folder}/project`);
    Deno.removeSync(copy, { recursive: true });
    Deno.renameSync(`${runner.folder}/project`, copy);
  }
  // An upload loses the permission to run a script.
  for (const { path } of readFiles(copy).filter(isScript)) {
    Deno.chmodSync(`${copy}/${path}`, 0o755);
  }
}

/** A student who marked their own work may have left the grader's copies in it. */
function dropFeedback(copy: string): void {
  const work = new Set(workIn(copy));
  for (const path of pathsIn(copy, "isFile")) {
    if (!work.has(path)) Deno.removeSync(`${copy}/${path}`);
  }
}

function renameTextSources(copy: string, notes: string[]): void {
  const paths = pathsIn(copy, "isFile").filter((path) => !isClutter(path));
  if (paths.some(isSource)) return;
  for (const path of paths.filter(isSourceAsText)) {
    Deno.renameSync(`${copy}/${path}`, `${copy}/${path.slice(0, -4)}`);
    notes.push(`The grader removed .txt from the name of ${quote(path)}.`);
  }
}

function undoCanvasRenames(copy: string, { notes, doubts }: Remarks): void {
  const files = readFiles(copy);
  const renames = canvasRenames(files);
  const versions = Map.groupBy(files, ({ path }) => renames.get(path) ?? path);
  const names = [...versions].filter(([, all]) => all.length > 1);
  const repeated = listPaths(names.map(([name]) => name));
  if (repeated) {
    doubts.push(
      `the grader took the latest of several versions of ${repeated}`,
    );
  }
  for (const [from, to] of renames) {
    Deno.renameSync(`${copy}/${from}`, `${copy}/${to}`);
  }
  if (renames.size === 0) return;
  const paths = listPaths([...renames.keys()]);
  notes.push(`The grader removed the number that Canvas added to ${paths}.`);
}

/** Times are kept, so that `make` does what it does for the student. */
async function copyUpload(
  { path, name }: Upload,
  runner: Runner,
  notes: string[],
  secret?: string,
): Promise<void> {
  let original: string;
  try {
    original = Deno.realPathSync(path);
  } catch (error) {
    throw new SetupError("cannot be read", shorten(reasonOf(error), 200));
  }
  const { isDirectory } = Deno.statSync(original);
  const [from, to] = isDirectory ? [`${original}/.`, "."] : [original, name];
  const run = await runner.unconfined(
    `cp -PRp ${shellWord(from)} ${shellWord(`./${to}`)} &&
    chown -hR "$(id -u):$(id -g)" . && ${MAKE_USABLE}`,
  );
  if (!succeeded(run)) {
    throw new SetupError("cannot be read", shorten(run.output.trim(), 200));
  }
  if (isDirectory) await replaceLinks(original, runner, notes);
  if (secret && secret !== original && isWithin(original, secret)) {
    remove(`${runner.copy}/${relative(original, secret)}`);
  }
}

/** A link that was copied may lead back to the original, or now lead nowhere. */
async function replaceLinks(
  original: string,
  runner: Runner,
  notes: string[],
): Promise<void> {
  for (const path of pathsIn(original, "isSymlink")) {
    const link = `${runner.copy}/${path}`;
    const target = targetOf(`${original}/${path}`);
    Deno.removeSync(link);
    if (target === undefined) continue;
    if (isWithin(original, target)) {
      relink(link, `${runner.copy}/${relative(original, target)}`, target);
    } else if (!isWithin(target, original)) {
      // The copying is confined, so a link shows nothing that a program can't see.
      const [from, to] = [shellWord(target), shellWord(link)];
      await runner.handOver();
      const run = await runner.tool(
        `set -- $(du -sk ${from}); [ "$1" -le ${LIMITS.submission * 1024} ] &&
        cp -PRp ${from} ${to} && chmod -R u+rwX ${to}`,
      );
      const fate = succeeded(run) ? "" : ", so the grader left it out";
      notes.push(`The link ${quote(path)} leads out of the submission${fate}.`);
    }
  }
  removeOutwardLinks(runner.copy);
}

/** A link to a file becomes a copy, since only real files count as sources. */
function relink(link: string, inCopy: string, inOriginal: string): void {
  if (Deno.statSync(inOriginal).isFile) Deno.copyFileSync(inCopy, link);
  else Deno.symlinkSync(relative(dirname(link), inCopy) || ".", link);
}

/** An archive that lies beside source is a backup, and is left alone. */
async function unpackArchives(runner: Runner, notes: string[]): Promise<void> {
  let room: number = LIMITS.submission;
  for (let depth = 0; depth < MOST_NESTING; depth++) {
    dropFeedback(runner.copy);
    const paths = pathsIn(runner.copy, "isFile").filter((p) => !isClutter(p));
    if (paths.some(isSource)) return;
    const archives = paths.filter(isArchive);
    for (const path of archives) {
      const archive = `${runner.tmp}/${basename(path)}`;
      const place = `${runner.copy}/${path}`;
      Deno.renameSync(place, archive);
      // Several archives get a folder each, so that none overwrites another.
      const folder = archives.length > 1 ? place : dirname(place);
      room -= await unpack(archive, folder, room, runner);
      Deno.removeSync(archive);
      removeOutwardLinks(runner.copy);
      notes.push(`The grader unpacked ${quote(path)}.`);
    }
  }
}

export function removeOutwardLinks(folder: string): void {
  for (const path of pathsIn(folder, "isSymlink")) {
    const target = targetOf(`${folder}/${path}`);
    if (!target || !isWithin(folder, target)) {
      Deno.removeSync(`${folder}/${path}`);
    }
  }
}

/** Where a link leads in the end, if it leads anywhere. */
function targetOf(link: string): string | undefined {
  try {
    return Deno.realPathSync(link);
  } catch {
    return undefined;
  }
}
