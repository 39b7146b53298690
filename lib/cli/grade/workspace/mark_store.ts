/** Remembers marks, so that only what has changed is marked again. */
import { resolve } from "node:path";
import { encode } from "../../../text/utf8.ts";
import { replaceFile } from "../../replace_file.ts";
import { hashOf } from "../../signed_file.ts";
import { pathsIn } from "../intake/folder.ts";
import { MISSING_MODULE } from "../sandbox/runner.ts";
import type { Marked, MarkOptions, Submission } from "../submission.ts";

/** The keys under which a result holds a check. Only its id is stored. */
const CHECK_KEYS = ["check", "seenIn"];

interface Entry {
  readonly name: string;
  readonly id?: string;
  /** A hash of the student's files. */
  readonly files?: string;
  /** A hash of everything else that could change the mark. */
  readonly settings: string;
  readonly marked: Marked;
}

export class MarkStore {
  readonly #folder: string;
  readonly #settings: string;
  readonly #entries = new Map<string, Entry>();

  /** `others` is whatever else decides how students' code is run. */
  constructor(folder: string, options: MarkOptions, others: unknown) {
    const { rubric, seconds, timeLimit } = options;
    const checks = [...rubric.checks, ...rubric.restrictions];
    const weights = checks.map(({ id, weight }) => [id, weight]);
    const limits = [seconds, timeLimit];
    this.#folder = folder;
    this.#settings = JSON.stringify(
      [graderHash(), rubric.rules, weights, limits, others],
    );
    const byId = new Map(checks.map((check) => [check.id, check]));
    Deno.mkdirSync(folder, { recursive: true });
    for (const path of pathsIn(folder, "isFile")) {
      if (!path.endsWith(".json")) continue;
      const entry: Entry = JSON.parse(
        Deno.readTextFileSync(`${folder}/${path}`),
        (key, value) => CHECK_KEYS.includes(key) ? byId.get(value) : value,
      );
      this.#entries.set(entry.id ?? entry.name, entry);
    }
  }

  /** The names and ids of all who have ever been marked here. */
  knownKeys(): string[] {
    return [...this.#entries].flatMap(([key, { name }]) => [key, name]);
  }

  /** Whether the student's files differ from those that were last marked. */
  hasChanged(submission: Submission): boolean {
    const old = this.#entries.get(submission.id ?? submission.name);
    return old !== undefined && old.files !== filesHash(submission);
  }

  /** What was found last time if nothing has changed, or else what `mark` finds. */
  async recall(
    submission: Submission,
    mark: () => Promise<Marked>,
  ): Promise<Marked> {
    const { name, id, commands } = submission;
    const files = filesHash(submission);
    const settings = hashOf(this.#settings + JSON.stringify(commands));
    const old = this.#entries.get(id ?? name);
    const isSame = files && old?.files === files && old.settings === settings;
    // The instructor may have installed the module since.
    if (isSame && old.marked.problem?.cause !== MISSING_MODULE) {
      return old.marked;
    }
    const marked = await mark();
    const text = JSON.stringify(
      { name, id, files, settings, marked } satisfies Entry,
      (key, value) => CHECK_KEYS.includes(key) ? value.id : value,
    );
    const path = `${this.#folder}/${hashOf(id ?? name)}.json`;
    replaceFile(path, encode(text), () => {});
    return marked;
  }
}

/** Undefined if a file can't be read. Marking it will then say why. */
function filesHash({ uploads }: Submission): string | undefined {
  try {
    return hashOf(
      uploads.map(({ name, path }) => name + treeHash(path)).join(),
    );
  } catch {
    return undefined;
  }
}

/** The grader's source, or the one file of a bundle. */
function graderHash(): string {
  const { filename, url } = import.meta;
  if (!filename) return url;
  const isSource = filename.endsWith("/lib/cli/grade/workspace/mark_store.ts");
  return treeHash(isSource ? resolve(filename, "../../../..") : filename);
}

function treeHash(path: string): string {
  if (Deno.statSync(path).isFile) return hashOf(Deno.readFileSync(path));
  const files = pathsIn(path, "isFile")
    .map((name) => name + treeHash(`${path}/${name}`));
  const links = pathsIn(path, "isSymlink")
    .map((name) => name + Deno.readLinkSync(`${path}/${name}`));
  return hashOf([...files, ...links].sort().join());
}
