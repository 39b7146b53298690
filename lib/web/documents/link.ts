/** A world or a puzzle in the fragment of a link. */
import { shorten } from "../../text/quote.ts";
import {
  type GameDocument,
  LONGEST_TITLE,
  MAX_BYTES,
  OpenError,
  textOf,
  TOO_LARGE,
} from "./document.ts";

const FORMAT = 1;
const DAMAGED = "it is damaged, or was cut short. Ask for it again";
/** Room for the kind and the title, which go before the text. */
const MAX_HEAD_BYTES = 1024;
/** How many words may follow a pasted link. Each costs one try at unpacking. */
const MOST_WORDS_AFTER = 200;

/** `#/link/1/DATA`, where DATA is base64url of zlib of `kind title LF text`. */
export async function fragmentOf(
  { kind, title, text }: GameDocument,
): Promise<string> {
  const packed = new Blob([`${kind} ${title}\n${text}`]).stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const data = btoa(Array.from(bytes, (b) => String.fromCharCode(b)).join(""))
    .replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#/link/${FORMAT}/${data}`;
}

/** What a link carries. One that can't be read is an `OpenError`. */
export async function documentOfLink(link: string): Promise<GameDocument> {
  const [, format, data] = /#\/link\/(\d+)\/([\w-]+)/.exec(link) ?? [];
  if (Number(format) > FORMAT) {
    throw new OpenError("it was made by a newer Parlor");
  }
  if (Number(format) !== FORMAT) throw new OpenError(DAMAGED);
  const bytes = await unpack(data);
  const start = bytes.indexOf(0x0a) + 1;
  const [, kind, title] = /^(world|puzzle) ([^\n]*)\n$/
    .exec(textOf(bytes.subarray(0, start))) ?? [];
  if (kind !== "world" && kind !== "puzzle") throw new OpenError(DAMAGED);
  const text = textOf(bytes.subarray(start));
  return { kind, title: shorten(title, LONGEST_TITLE), text };
}

/**
 * The address of the link in some pasted text. `shortAddresses` are those that
 * open in every copy of the page.
 */
export async function findLink(
  pasted: string,
  shortAddresses: Iterable<string>,
): Promise<string> {
  const [start] = /#\/\w+\/[\w-]+/.exec(pasted) ?? [];
  if (start && [...shortAddresses].includes(start)) return start;
  const [link] = /#\/link\/[\w\s/-]*/.exec(pasted) ?? [];
  if (!link) throw new OpenError("that is no link to a world or a puzzle");
  // Mail breaks a long link into lines, which look like the words after it.
  // So pieces are dropped from the end, until what is left can be unpacked.
  const pieces = link.trim().split(/\s+/);
  const fewest = Math.max(pieces.length - MOST_WORDS_AFTER, 1);
  for (let used = pieces.length;; used--) {
    const address = pieces.slice(0, used).join("");
    try {
      await documentOfLink(address);
      return address;
    } catch (error) {
      if (used === fewest) throw error;
    }
  }
}

/** Stops at the limit, since a short link can unpack to gigabytes. */
async function unpack(data: string): Promise<Uint8Array> {
  const bytes = new Uint8Array(MAX_HEAD_BYTES + MAX_BYTES);
  let size = 0;
  try {
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (c) => c.charCodeAt(0))]);
    const write = (chunk: Uint8Array): void => {
      size += chunk.length;
      bytes.set(chunk, size - chunk.length);
    };
    await packed.stream().pipeThrough(new DecompressionStream("deflate"))
      .pipeTo(new WritableStream({ write }));
  } catch {
    throw new OpenError(size > bytes.length ? TOO_LARGE : DAMAGED);
  }
  return bytes.subarray(0, size);
}
