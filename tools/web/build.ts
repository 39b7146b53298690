/** Bundles lib/web and gathers the other parts of the page. */
import type { PageParts } from "../../lib/web/works/page_html.ts";
import { textOf, titleOfFile } from "../../lib/web/works/work.ts";

const ROOT = new URL("../../", import.meta.url);

export async function buildParts(): Promise<PageParts> {
  const [script, style] = await Promise.all([
    bundle("lib/web/main.ts", "--format=iife", "--platform=browser"),
    bundle("lib/web/styles/page.css"),
  ]);
  if (/<\/script|<!--/i.test(script)) {
    throw new Error("the script holds text that would end its element");
  }
  const hash = await crypto.subtle
    .digest("SHA-256", new TextEncoder().encode(script));
  const folder = new URL("docs/puzzles/", ROOT);
  const names = Array.from(Deno.readDirSync(folder), ({ name }) => name);
  return {
    script,
    style,
    scriptHash: new Uint8Array(hash).toBase64(),
    puzzles: names.filter((name) => name.endsWith(".txt")).sort().map((
      name,
    ) => ({
      kind: "puzzle",
      title: titleOfFile(name),
      text: textOf(Deno.readFileSync(new URL(name, folder))),
    })),
  };
}

async function bundle(entry: string, ...flags: string[]): Promise<string> {
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["bundle", "--quiet", "--minify", ...flags, entry],
    cwd: ROOT,
  }).output();
  const decoder = new TextDecoder();
  if (success) return decoder.decode(stdout).trim();
  throw new Error(`cannot bundle ${entry}: ${decoder.decode(stderr)}`);
}
