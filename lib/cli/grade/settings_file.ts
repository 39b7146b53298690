/** Reads a file of the instructor's. A mistake in it is named, with the file. */
import { SettingsError } from "../../grading/checks/json_reader.ts";
import { NOT_UTF8 } from "../../text/utf8.ts";
import { Failure } from "../failure.ts";
import { readText } from "../files.ts";

export const BAD_SETTINGS = 2;

export function readSettingsFile(path: string): Promise<string> {
  return readText(path).catch(({ message }) => {
    throw new Failure(message, BAD_SETTINGS);
  });
}

/** `name` is what to call the file, and must be safe to print. */
export function parseSettings<T>(
  name: string,
  text: string,
  parse: (text: string) => T,
): T {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    const cause = text.includes("\ufffd") ? NOT_UTF8 : error.message;
    throw new Failure(`${name}: ${cause}`, BAD_SETTINGS);
  }
}
