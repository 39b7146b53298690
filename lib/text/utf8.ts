/** Text as bytes. Every file that we read or write is UTF-8. */

export const NOT_UTF8 = "this is not UTF-8 text (it may be UTF-16, a Windows " +
  "code page, or not a text file): save it as UTF-8";

export function encode(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}
