/** Makes an instructor's tests out of the files in their folder, in either layout. */
import { cached } from "../../../text/collections.ts";
import { list } from "../../../text/english.ts";
import { escape, quote } from "../../../text/quote.ts";
import { SettingsError } from "../../checks/json_reader.ts";

/** A part that is absent is not given, or not judged. */
export interface Test {
  readonly id: string;
  readonly input?: string;
  readonly arguments?: string;
  readonly fileToRead?: string;
  readonly output?: string;
  readonly errors?: string;
  readonly fileToWrite?: string;
  readonly exitCode?: string;
  readonly hint?: string;
}

type Part = Exclude<keyof Test, "id">;

/** For a test that is some files of one name. */
const BY_EXTENSION = new Map<string, Part>([
  [".in", "input"],
  [".out", "output"],
  [".ans", "output"],
  [".desc", "hint"],
  [".rooms", "fileToRead"],
]);
/** For a test that is a folder. */
const BY_NAME = new Map<string, Part>([
  ["stdin.txt", "input"],
  ["stdout.txt", "output"],
  ["stderr.txt", "errors"],
  ["arguments.txt", "arguments"],
  ["exit-status.txt", "exitCode"],
  ["fin.txt", "fileToRead"],
  ["fout.txt", "fileToWrite"],
  ["hint.txt", "hint"],
]);
/** A word of the arguments, which may have parts in quotes. */
const WORD = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;

/** `files` has each text by its path in the folder. */
export function parseTests(files: Readonly<Record<string, string>>): Test[] {
  const parts = new Map<string, Map<Part, string>>();
  for (const path of Object.keys(files)) {
    const [id, part] = placeOf(path);
    const paths = cached(parts, id, () => new Map());
    if (paths.has(part)) {
      refuseTest(id, `has both ${name(paths.get(part)!)} and ${name(path)}`);
    }
    paths.set(part, path);
  }
  if (parts.size === 0) throw new SettingsError("it holds no tests");
  return Array.from(parts, ([id, paths]) => {
    const texts = paths.entries().map(([part, path]) => [part, files[path]]);
    return checked({ id, ...Object.fromEntries(texts) }, paths);
  }).sort((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }));
}

export function expectsSomething(test: Test): boolean {
  const { output, errors, fileToWrite, exitCode } = test;
  return (output ?? errors ?? fileToWrite ?? exitCode) !== undefined;
}

/** The paths by which a test's arguments and input name its files. */
export function pathsOf({ id }: Test): { toRead: string; toWrite: string } {
  return { toRead: `tests/${id}/fin.txt`, toWrite: `tests/${id}/fout.tmp.txt` };
}

export function argumentsOf(test: Test): string[] | undefined {
  if (test.arguments === undefined) return undefined;
  return (test.arguments.match(WORD) ?? [])
    .map((word) => word.replace(/(["'])(.*?)\1/gs, "$2"));
}

export function refuseTest(id: string, fault: string): never {
  throw new SettingsError(`the test ${name(id)} ${fault}`);
}

function placeOf(path: string): [id: string, part: Part] {
  if (escape(path) !== path) {
    throw new SettingsError(`${name(path)} has a control character in it`);
  }
  const [, folder, file] = /^(?:(.*)\/)?(.*)$/.exec(path)!;
  const inFolder = BY_NAME.get(file.toLowerCase());
  if (inFolder && folder) return [folder, inFolder];
  if (inFolder) {
    const advice = "give --tests the folder that holds all of the tests";
    throw new SettingsError(`${name(path)} is a part of one test: ${advice}`);
  }
  const [, id, extension = ""] = /^(.+)(\.\w+)$/.exec(path) ?? [];
  const part = BY_EXTENSION.get(extension.toLowerCase());
  if (part) return [id, part];
  throw new SettingsError(
    `${name(path)} is no part of a test: a name must end in ` +
      `${list([...BY_EXTENSION.keys()], "or")}, or else be ` +
      list([...BY_NAME.keys()], "or"),
  );
}

function checked(test: Test, paths: Map<Part, string>): Test {
  const { id, exitCode } = test;
  // Its input is likely to be there under a name that is spelt otherwise.
  if (/\.(out|ans)$/i.test(paths.get("output") ?? "") && !paths.has("input")) {
    refuseTest(id, `has no ${name(`${id}.in`)}: an empty file will do`);
  }
  if (exitCode !== undefined && !/^-?\d+$/.test(exitCode.trim())) {
    refuseTest(
      id,
      `has ${quote(exitCode.trim())} for an exit code: write a number`,
    );
  }
  if (test.arguments?.replace(WORD, "").trim()) {
    refuseTest(id, "has a quotation mark in its arguments that is not closed");
  }
  const said = `${test.arguments} ${test.input}`;
  const { toRead, toWrite } = pathsOf(test);
  const files = { [toRead]: test.fileToRead, [toWrite]: test.fileToWrite };
  for (const [path, text] of Object.entries(files)) {
    const isNamed = [path, `./${path}`].some((right) =>
      said.split(right).slice(0, -1).some((before) =>
        /(^|[\s"'=<])$/.test(before)
      )
    );
    const isMisplaced = text !== undefined && !isNamed &&
      said.includes(path.split("/").at(-1)!);
    if (isMisplaced) refuseTest(id, `must name its file as ${name(path)}`);
  }
  return test;
}

function name(path: string): string {
  return quote(path, 200);
}
