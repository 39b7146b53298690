/** Packs our own files into an archive, with bsdtar. */
import { dirname } from "node:path";
import { shorten } from "../../../text/quote.ts";
import { Failure } from "../../failure.ts";
import { LOCALE } from "../sandbox/confinement.ts";
import { requireTools } from "../sandbox/machine.ts";
import { remove, type Scratch } from "../sandbox/scratch.ts";
import { bytesOf } from "./files.ts";
import type { Pack } from "./hand_back.ts";

/** The names come from a file, so that none can pass for an option. */
const PACK = 'cd "$0/files" && bsdtar -c -a -f "../$1" --null -T ../names';

export function packIn(scratch: Scratch): Pack {
  return (name, files) => {
    const folder = `${scratch.folder}/pack`;
    const [archive] = /(\.tar)?\.\w+$/.exec(name)!;
    try {
      for (const [path, content] of files) {
        const place = `${folder}/files/${path}`;
        Deno.mkdirSync(dirname(place), { recursive: true });
        Deno.writeFileSync(place, bytesOf(content));
      }
      Deno.writeTextFileSync(
        `${folder}/names`,
        [...files.keys(), ""].join("\0"),
      );
      const { success, stderr } = new Deno.Command("/bin/sh", {
        args: ["-c", PACK, folder, `all${archive}`],
        // A Mac would add a hidden file beside each of ours.
        env: { LC_ALL: LOCALE, COPYFILE_DISABLE: "1" },
      }).outputSync();
      if (success) return Deno.readFileSync(`${folder}/all${archive}`);
      const complaint = new TextDecoder().decode(stderr).trim();
      requireTools(complaint);
      throw new Failure(`cannot make ${name}: ${shorten(complaint, 200)}`);
    } finally {
      remove(folder);
    }
  };
}
