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
    const isOtherText = error instanceof SettingsError &&
      text.includes("\ufffd");
    throw settingsFailure(
      name,
      isOtherText ? new SettingsError(NOT_UTF8) : error,
    );
  }
}

/** What to throw in place of an error, if that is a mistake in the named file. */
export function settingsFailure(name: string, error: unknown): unknown {
  if (!(error instanceof SettingsError)) return error;
  return new Failure(`${name}: ${error.message}`, BAD_SETTINGS);
}
