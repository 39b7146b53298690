/** Unpacks an archive with bsdtar, up to a size. */
import { basename } from "node:path";
import { quote } from "../../../text/quote.ts";
import { firstError } from "../build/tool_output.ts";
import { MEBIBYTE } from "../sandbox/limits.ts";
import { type Runner, succeeded } from "../sandbox/runner.ts";
import { SetupError } from "../sandbox/setup_error.ts";
import { shellWord } from "../sandbox/shell_words.ts";

/**
 * Makes the files in the current folder ours to use. Deno cannot open a name that
 * is not UTF-8, so such a name gets a _ for each byte that is not ASCII.
 */
export const MAKE_USABLE = `chmod -R u+rwX,ug-s . &&
locale=$LC_ALL && LC_ALL=C find . -depth -name '*[! -~]*' -exec sh -c '
for path; do
  name=$(basename "$path")
  printf %s "$name" | LC_ALL=$0 grep -qax ".*" || mv "$path" \\
    "$(dirname "$path")/$(printf %s "$name" | tr "\\200-\\377" _)"
done' "$locale" {} +`;

/** Returns how many mebibytes it wrote. Both paths are in the runner's folders. */
export async function unpack(
  archive: string,
  folder: string,
  mostMebibytes: number,
  runner: Runner,
): Promise<number> {
  const name = quote(basename(archive));
  // With no password at all, bsdtar would wait for one.
  const extract = `bsdtar -x --passphrase none -f ${shellWord(archive)}`;
  await runner.handOver();

  // The sizes that an archive states may be false, so its contents are counted.
  const most = Math.floor(mostMebibytes * MEBIBYTE);
  const { output } = await runner.tool(
    `${extract} -O 2>/dev/null | head -c ${most + 1} | wc -c`,
  );
  const size = Number(output.trim().split("\n").at(-1));
  if (size > most) {
    const limit = `the limit of ${Math.round(mostMebibytes)} MiB`;
    throw new SetupError("is too large", `${name} unpacks to over ${limit}`);
  }

  const run = await runner.tool(
    `mkdir -p ${shellWord(folder)} && cd ${shellWord(folder)} &&
    ${extract} --no-same-owner --no-same-permissions && ${MAKE_USABLE}`,
  );
  if (succeeded(run)) return size / MEBIBYTE;
  const reason = `${name} may be damaged, or need a password`;
  const log = [reason, ...firstError(run.output).context].join("\n");
  throw new SetupError("cannot be unpacked", reason, log);
}
