/** Reads the folder of an instructor's own tests. */
import { existsSync } from "node:fs";
import type { TestFolder } from "../../../grading/gradebook/settings.ts";
import { showPath } from "../../../text/quote.ts";
import { NOT_UTF8 } from "../../../text/utf8.ts";
import { Failure, reasonOf } from "../../failure.ts";
import { hashOf } from "../../signed_file.ts";
import { LIMITS, MEBIBYTE } from "../sandbox/limits.ts";
import { BAD_SETTINGS } from "../settings_file.ts";
import { isClutter } from "./file_kinds.ts";
import { pathsIn } from "./folder.ts";

/** What a program must write, and so must be able to write within its limit. */
const EXPECTED = /(\.out|\.ans|(^|\/)(stdout|stderr)\.txt)$/i;
/** What people and their tools keep beside tests. */
const BESIDE_TESTS =
  /(^|\/)(readme[^/]*|thumbs\.db|desktop\.ini)$|(\.(md|ya?ml|png|jpe?g|svg|hint|tmp\.txt)|~)$/i;

export function readTestFolder(given: string): TestFolder {
  if (!existsSync(`${given}/`)) refuse(given, "there is no such folder");
  const paths = [...pathsIn(given, "isFile"), ...pathsIn(given, "isSymlink")]
    .filter((path) => !isClutter(path) && !BESIDE_TESTS.test(path)).sort();
  const real = Deno.realPathSync(given);
  // Without their folder's name, these tests would not be hidden.
  const topic = /\/secret(\/|$)/i.test(real) ? "secret/" : "";
  let room = LIMITS.tests * MEBIBYTE;
  const files = Object.fromEntries(paths.map((name) => {
    const path = `${given}/${name}`;
    const { size } = trying(path, () => Deno.statSync(path));
    if ((room -= size) < 0) {
      refuse(given, `it is over the limit of ${LIMITS.tests} MiB`);
    }
    if (EXPECTED.test(name) && size > LIMITS.output * MEBIBYTE) {
      refuse(path, `a program may print only ${LIMITS.output} MiB`);
    }
    return [topic + name, textOf(path)];
  }));
  const hash = hashOf(JSON.stringify(files));
  return { path: real, files, hash };
}

/** A test that was saved on Windows is the same test. */
function textOf(path: string): string {
  const bytes = trying(path, () => Deno.readFileSync(path));
  const text = new TextDecoder().decode(bytes);
  if (text.includes("\ufffd") || text.includes("\0")) refuse(path, NOT_UTF8);
  return text.replace(/\r\n?/g, "\n");
}

function trying<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    refuse(path, reasonOf(error));
  }
}

function refuse(path: string, cause: string): never {
  throw new Failure(`${showPath(path)}: ${cause}`, BAD_SETTINGS);
}
