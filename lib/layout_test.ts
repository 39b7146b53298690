import { assert, assertEquals } from "@std/assert";
import { processTest, ROOT } from "./cli/_test_process.ts";

/** For each folder of lib/, the others that it may import. */
const USES: Record<string, string[]> = {
  text: [],
  game: ["text"],
  rooms: ["text"],
  items: ["text"],
  puzzle: ["text", "game"],
  adventure: ["text", "game", "puzzle", "rooms", "items"],
  grading: ["text", "game", "puzzle", "rooms", "items"],
  cli: ["text", "game", "puzzle", "rooms", "items", "adventure", "grading"],
  web: ["text", "game", "puzzle", "rooms", "items", "adventure"],
};

function* filesIn(folder: string): Generator<string> {
  for (const { name, isDirectory } of Deno.readDirSync(new URL(folder, ROOT))) {
    if (isDirectory) yield* filesIn(`${folder}${name}/`);
    else yield folder + name;
  }
}

function sourcesIn(folder: string) {
  return filesIn(folder).filter((path) =>
    path.endsWith(".ts") && !/\/_test|_test\.ts$/.test(path)
  );
}

/** Each source file's text, its code alone, and what it imports. */
function modules() {
  return new Map(
    ["mod.ts", ...sourcesIn("lib/"), ...sourcesIn("bin/")].map((path) => {
      const url = new URL(path, ROOT);
      const text = Deno.readTextFileSync(url);
      const code = text.replace(/\/\*\*[^]*?\*\/|^\s*\/\/.*/gm, "");
      const imports = [
        ...code.matchAll(
          /(?:^import\s+|\bfrom\s+|\bimport\(\s*)"([.@][^"]+|node:\w+)"/gm,
        ),
      ]
        .map(([, name]) =>
          name.startsWith(".")
            ? new URL(name, url).href.slice(ROOT.href.length)
            : name
        );
      return [path, { text, code, imports }];
    }),
  );
}

const folderOf = (path: string) => /^lib\/(\w+)\//.exec(path)?.[1];

processTest("imports keep to the layout, and only cli/ touches Deno", () => {
  const breaches = [...modules()].flatMap(([path, { code, imports }]) => {
    if (path.startsWith("bin/")) return [];
    const own = folderOf(path);
    const allowed = own ? [own, ...USES[own]] : Object.keys(USES).slice(0, -2);
    const found = imports.filter((name) =>
      /^(@|node:)/.test(name)
        ? own !== "cli"
        : name.endsWith(".ts") && !allowed.includes(folderOf(name)!)
    );
    if (own !== "cli" && /\bDeno\.\w/.test(code)) found.push("Deno");
    return found.map((name) => `${path} uses ${name}`);
  });
  assertEquals(breaches, []);
});

processTest("no file imports itself through others, types included", () => {
  const left = modules();
  for (let size = -1; size !== left.size;) {
    size = left.size;
    const imported = new Set(
      [...left.values()].flatMap(({ imports }) => imports),
    );
    for (const [path, { imports }] of left) {
      if (!imported.has(path) || !imports.some((name) => left.has(name))) {
        left.delete(path);
      }
    }
  }
  assertEquals([...left.keys()], []);
});

processTest("the three course programs say nothing of puzzles", () => {
  const core = [...modules()].filter(([path]) =>
    /^lib\/(game|rooms|items)\//.test(path)
  );
  assert(core.length > 20);
  assertEquals(
    core.filter(([, { text }]) =>
      /puzzle|\b(GOAL|SOLVE|UNDO|HINT)\b/.test(text)
    ).map(([path]) => path),
    [],
  );
});

processTest("what the assignments share imports none of them", () => {
  const shared =
    /^lib\/(grading\/(checks|gradebook|reports)|cli\/grade\/\w+)\//;
  const breaches = [...modules()].filter(([path, { imports }]) =>
    shared.test(path) && imports.some((name) => name.includes("/assignments/"))
  );
  assertEquals(breaches.map(([path]) => path), []);
});

processTest("every module opens with its purpose", () => {
  const opens =
    /^(#!.*\n)?(\/\/ \S|\/\*\*([^*]|\*(?!\/))*\*\/\n(?!export|const|function|class))/;
  assertEquals(
    [...modules()].filter(([, { text }]) => !opens.test(text)).map(([path]) =>
      path
    ),
    [],
  );
});
