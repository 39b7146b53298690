/** Finds out who has handed in what, and warns of anything that is left over. */
import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import {
  rubricKeys,
  type Settings,
} from "../../../grading/gradebook/settings.ts";
import { list } from "../../../text/english.ts";
import { quote } from "../../../text/quote.ts";
import type { Lab } from "../sandbox/lab.ts";
import type { Arrival } from "../workspace/update.ts";
import { openDownload, sendersAt } from "./download.ts";
import { isWithin } from "./folder.ts";
import type { Sender, Upload } from "./students.ts";
import { versionOf } from "./version.ts";

export interface Paths {
  /** The whole class, as a folder or an archive. */
  readonly download?: string;
  /** Or else some submissions. */
  readonly work: readonly string[];
  readonly feedback?: string;
}

export async function takeIn(
  { download, work, feedback }: Paths,
  { rubric, tests }: Settings,
  { scratch, confinement }: Lab,
  warn: (warning: string) => void,
): Promise<Arrival<readonly Upload[]>[]> {
  const { senders, strays } = download === undefined
    ? sendersAt(work)
    : await openDownload(download, scratch, confinement);
  const others = strays
    .filter((path) => !feedback || !isWithin(resolve(path), resolve(feedback)))
    .map((path) => basename(path));
  if (others.length > 0) warn(`no student was found for ${names(others)}`);

  const isTests = ({ path }: Upload): boolean =>
    existsSync(path) && Deno.realPathSync(path) === tests?.path;
  const arrivals = senders.filter(({ uploads }) => !uploads.some(isTests))
    .map(arrivalOf);
  const keys = arrivals.flatMap((
    { student },
  ) => [...rubricKeys(student), `${student.name}_${student.id}`]);
  const unused = [...rubric.submissions.keys()].filter((k) =>
    !keys.includes(k)
  );
  if (unused.length > 0 && arrivals.length > 1) {
    warn(`no folder is named ${names(unused)}, as in the rubric`);
  }
  return arrivals;
}

function arrivalOf({ uploads, ...sender }: Sender): Arrival<readonly Upload[]> {
  const fileNames = uploads.map(({ path }) => basename(resolve(path)));
  const student = { ...sender, fileNames, version: versionOf(uploads) };
  return { student, sent: uploads };
}

function names(texts: string[]): string {
  return list(texts.map((text) => quote(text)), "or");
}
