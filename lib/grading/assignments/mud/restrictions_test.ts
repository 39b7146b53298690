/** Each restriction fails for its own fact, and for no other. */
import { assertEquals } from "@std/assert";
import { judgeRestriction } from "../../checks/mark.ts";
import type { SourceFacts } from "../../checks/source.ts";
import { RESTRICTIONS } from "./restrictions.ts";

const CLEAN: SourceFacts = {
  mainSource: "// Lab 2\nint main() {}",
  source: "int main() { new int; }",
  code: "int main() { new int; }",
  diagnostics: [],
  libraryNames: new Set(),
};

/** The cause of each failure, and the word "skipped" for each skipped check. */
function losses(facts: Partial<SourceFacts>, calls = "printf(); scanf();") {
  return RESTRICTIONS.flatMap((check) => {
    const code = `${facts.code ?? CLEAN.code}\n${calls}`;
    const result = judgeRestriction(check, {
      ...CLEAN,
      source: code,
      ...facts,
      code,
    });
    if (result.status === "passed") return [];
    return result.status === "failed" ? result.finding.cause : result.status;
  });
}

Deno.test("a name counts only if the source has it and the compiler saw it", () => {
  for (const name of ["cout", "cin", "vector", "deque", "unordered_map"]) {
    const [code, libraryNames] = [`new std::${name}`, new Set([name])];
    assertEquals(losses({ code, libraryNames }), [`it uses ${name}`]);
    assertEquals(losses({ code }), []);
    assertEquals(losses({ libraryNames }), []);
  }
});

Deno.test("string, cerr and file streams are allowed", () => {
  const names = ["string", "cerr", "ifstream", "initializer_list"];
  assertEquals(
    losses({ code: `new ${names}`, libraryNames: new Set(names) }),
    [],
  );
});

Deno.test("a header is a comment at the top, or on its own after the includes", () => {
  const headers = [
    "\ufeff\r\n/*****\r\n * Lab 2\r\n */\r\nint x;",
    "////\n// 实验\nint x;",
    "#include <cstdio>\nusing namespace std;\n\n// Lab 2\n// A MUD\n\nint x;",
  ];
  for (const mainSource of headers) assertEquals(losses({ mainSource }), []);
  const others = [
    "int x; // Lab 2",
    "//\nint x;",
    "// x\nint x;",
    "/* */ int x;",
    "#include <cstdio> // printf\n\nint x;",
    "#include <cstdio>\n\n// One room.\nstruct Room {};",
  ];
  for (const mainSource of others) {
    assertEquals(losses({ mainSource }), ["no header comment"], mainSource);
  }
});

Deno.test("a warning costs one check, and an error leaves two unjudged", () => {
  const diagnostics = ["a.cpp:3: unused parameter"];
  assertEquals(losses({ diagnostics }), ["a compiler warning"]);
  assertEquals(losses({ diagnostics, libraryNames: undefined }), [
    "skipped",
    "skipped",
    "a compiler warning",
  ]);
});

Deno.test("every forbidden name is given, with the student's own line", () => {
  const result = judgeRestriction(RESTRICTIONS[0], {
    ...CLEAN,
    source: '// cin\n  std::cout << "> "; std::cin >> c;',
    code: ' \n  std::cout << ""; std::cin >> c;',
    libraryNames: new Set(["cout", "cin"]),
  });
  assertEquals(
    result.status === "failed" && [result.finding.cause, result.finding.found],
    [
      "it uses cin and cout",
      'std::cout << "> "; std::cin >> c;',
    ],
  );
});

Deno.test("the rooms must be allocated, but a room's exits need not be", () => {
  const room =
    "struct Exit {}; struct Room { Exit exits[4]; char text[999]; };";
  const fixed = ["the rooms are in an array of fixed size"];
  const cases: Record<string, string[]> = {
    "Room *r = new Room[n];": [],
    "Room *r = (Room *)malloc(n);": [],
    "Room *r = new Room[10000];": fixed,
    "Room *r = (Room *)malloc(500 * sizeof(Room));": fixed,
    "r = malloc(sizeof(struct Room) * 500);": fixed,
    "r = calloc(500, sizeof(Room)); r = realloc(r, n);": [],
    "r = new Room[100]; r = new Room[2 * (n + 1)];": [],
    "Room r[n];": ["nothing is allocated with new or malloc"],
    "static array<Room, 10000> r; int *s = new int[n];": fixed,
    "static Room r[10000]; char *s = new char[n];": fixed,
    "const int MOST = 500; Room *r[MOST]; r[0] = new Room;": fixed,
    "\n#define MOST 500\nRoom r[MOST];": fixed,
  };
  for (const [code, causes] of Object.entries(cases)) {
    assertEquals(losses({ code: room + code }), causes, code);
  }
});

Deno.test("printf and scanf must both be called", () => {
  assertEquals(losses({}, "fprintf (stdout); sscanf(s);"), [
    "it does not use scanf",
  ]);
  assertEquals(losses({}, ""), ["it does not use printf or scanf"]);
});
