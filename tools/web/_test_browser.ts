/** Tests of the built page in a browser. They need `deno test -A`. */
import { assertEquals } from "@std/assert";
import { pageHtml } from "../../lib/web/documents/page_html.ts";
import { Visitor } from "./_test_visitor.ts";
import { type Browser, CHROMIUM, findProgram } from "./browsers.ts";
import { buildParts } from "./build.ts";

const allowed = (["run", "read", "write", "net", "env", "sys"] as const)
  .every((name) => Deno.permissions.querySync({ name }).state === "granted");

/** What a visitor does and should see, by title. */
export type Steps = Record<string, (visitor: Visitor) => Promise<void>>;

/** Builds the page in a scratch folder, and hands a visitor to `visit`. */
export async function withVisitor(
  browser: Browser,
  visit: (visitor: Visitor) => Promise<void>,
): Promise<void> {
  await using stack = new AsyncDisposableStack();
  const folder = await Deno.makeTempDir();
  stack.defer(() => Deno.remove(folder, { recursive: true }));
  const page = pageHtml(await buildParts());
  await Deno.writeTextFile(`${folder}/parlor.html`, page);
  await visit(new Visitor(await browser.start(folder, stack), folder));
}

/** A test that is skipped unless it may start this browser, and can. */
export function testInBrowser(
  name: string,
  browser: Browser,
  test: (context: Deno.TestContext) => Promise<void>,
): void {
  const missing = allowed && browser.needs.find((names) => !findProgram(names));
  const why = missing ? ` (skipped: needs ${missing[0]})` : "";
  const ignore = !allowed || Boolean(missing);
  Deno.test(`${name} in ${browser.name}${why}`, { ignore }, test);
}

/**
 * The steps share a browser, but each is a first visit on a wide screen. Words
 * after `--` on the command line choose the steps whose titles have one of them.
 */
export function browserTest(browser: Browser, steps: Steps): void {
  const chosen = Object.entries(steps).filter(([title]) =>
    Deno.args.length === 0 || Deno.args.some((words) => title.includes(words))
  );
  if (chosen.length === 0) return;
  testInBrowser(
    "the web page",
    browser,
    (test) =>
      withVisitor(browser, async (visitor) => {
        for (const [title, step] of chosen) {
          await test.step(title, async () => {
            if (browser === CHROMIUM) await resetEmulation(visitor);
            await forget(visitor);
            await step(visitor);
            // WebKit's driver does not give the console's messages.
            if (browser !== CHROMIUM) return;
            assertEquals(await visitor.driver.errors(), []);
          });
        }
      }),
  );
}

async function resetEmulation(visitor: Visitor): Promise<void> {
  await visitor.resize(1280, 900);
  await visitor.prefer({});
}

async function forget(visitor: Visitor): Promise<void> {
  await visitor.go("#/");
  await visitor.driver.run("localStorage.clear()");
  await visitor.navigate("refresh");
}
