/** The C++ program that runs the checks on a student's classes. */
import type { Driver } from "../../checks/check.ts";
import { checks, type ClassCheck, CLASSES } from "./checks.ts";
import { isQuestion } from "./model.ts";

/** Marks round each reply, since a student's classes may print too. */
const REPLY = /<parlor>([^]*?)<\/parlor>/g;

const START = `#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;
`;
const SHOW = `template <typename T> static void parlorShow(const T &reply) {
  cerr << "<parlor>" << boolalpha << reply << "</parlor>" << endl;
}
`;

export const DRIVER: Driver = {
  classes: CLASSES,
  classesFor: ([id]) => checks().find((check) => check.id === id)!.classes,
  source,
  notes: (code) =>
    /\bprotected\s*:/.test(code)
      ? [
        "The UML has no protected members. Yours cost nothing in these checks, " +
        "but your instructor may mind.",
      ]
      : [],
  doubts: (code) =>
    /\buseOn\b/.test(code)
      ? ["it has useOn, from an older edition of the assignment"]
      : [],
};

/**
 * The program reads the id of one check. It replies with the student's spelling
 * of `acquire`, and then once for each line, so that a crash shows its place.
 */
function source(classes: readonly string[], code: string): string {
  const isOldSpelling = /\baquire\b/.test(code) && !/\bacquire\b/.test(code);
  const acquire = isOldSpelling ? "aquire" : "acquire";
  const tests = checks()
    .filter((check) => check.classes.every((name) => classes.includes(name)))
    .map((check) => testOf(check).replaceAll("acquire", acquire));
  return [
    START + classes.map((name) => `#include "${name}.h"\n`).join("") + SHOW,
    "int main() {\n  string id;\n  cin >> id;",
    `  parlorShow("${acquire}");`,
    ...tests,
    "}\n",
  ].join("\n");
}

/** It ends before any destructor, since who owns an item is left open. */
function testOf({ id, lines }: ClassCheck): string {
  const body = lines.map((line) =>
    isQuestion(line) ? `parlorShow(${line});` : `${line} parlorShow("");`
  );
  return [`  if (id == "${id}") {`, ...body, "_Exit(0); }"].join("\n    ");
}

export function repliesIn(output: string): string[] {
  return [...output.matchAll(REPLY)].map(([, reply]) => reply);
}
