/** Answers the review page's requests. */
import { outOfOf, unmarkedOf } from "../../../grading/gradebook/marks.ts";
import baseStyle from "../../../web/styles/base.css" with { type: "text" };
import controlsStyle from "../../../web/styles/controls.css" with {
  type: "text",
};
import frameStyle from "../../../web/styles/frame.css" with { type: "text" };
import { SettingsError } from "../../../grading/checks/json_reader.ts";
import type { Row } from "../../../grading/gradebook/gradebook.ts";
import { keyOf } from "../../../grading/gradebook/student.ts";
import { Failure } from "../../failure.ts";
import { hashOf } from "../../signed_file.ts";
import { classScreen, nextWaiting } from "./class_screen.ts";
import {
  basisOf,
  entryOf,
  fieldsOf,
  overrideOf,
  previewOf,
} from "./decision_form.ts";
import type { Book, Desk } from "./desk.ts";
import { addressOf, alertOf, type Html, screen } from "./html.ts";
import script from "./script.js" with { type: "text" };
import { studentScreen } from "./student_screen.ts";
import ownStyle from "./style.css" with { type: "text" };
import { uploadNamed, worksheetScreen } from "./uploads.ts";

const STYLE = baseStyle + controlsStyle + frameStyle + ownStyle;
const HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": "default-src 'self'; img-src data:; " +
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
};

export class Site {
  /** Every address begins with this. */
  readonly root = `/${crypto.randomUUID()}/`;
  hasSaved = false;
  readonly #desk: Desk;
  /** The last class that could be read, with which a refused form is shown again. */
  #book?: Book;

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  async answer(request: Request): Promise<Response> {
    const { pathname, searchParams } = new URL(request.url);
    // Hashes are compared, so that the time taken says nothing of the secret.
    if (hashOf(pathname.slice(0, this.root.length)) !== hashOf(this.root)) {
      return reply(
        "Open the whole address that the grader printed.",
        "text/plain",
        403,
      );
    }
    try {
      const name = pathname.slice(this.root.length);
      return request.method === "POST"
        ? await this.#post(name, searchParams, await request.formData())
        : await this.#get(name, searchParams);
    } catch (error) {
      return page(screen("Stopped", alertOf(messageOf(error))), 409);
    }
  }

  async #get(name: string, query: URLSearchParams): Promise<Response> {
    if (name === "style.css") return reply(STYLE, "text/css");
    if (name === "script.js") return reply(script, "text/javascript");
    const book = this.#book = await this.#desk.read();
    if (name === "") return page(classScreen(book, query));
    if (name === "student") {
      const row = rowIn(book, query);
      return page(studentScreen(book, row, fieldsOf(book, row)));
    }
    const file = uploadNamed(name, book, query);
    if (file === undefined) {
      return reply("There is no such page.", "text/plain", 404);
    }
    const disposition = `attachment; filename="${name}"`;
    return reply(file as BodyInit, "application/octet-stream", 200, {
      "content-disposition": disposition,
    });
  }

  async #post(
    name: string,
    query: URLSearchParams,
    form: FormData,
  ): Promise<Response> {
    if (name === "moodle") {
      const text = await new Response(form.get("worksheet")).text();
      return page(worksheetScreen(await this.#desk.read(), text));
    }
    const fields = new URLSearchParams([...form] as string[][]);
    if (name === "student") return this.#save(query, fields);
    if (name !== "preview") {
      return reply("There is no such page.", "text/plain", 404);
    }
    const book = this.#book ??= await this.#desk.read();
    return reply(previewOf(book, rowIn(book, query), fields), "text/plain");
  }

  /** If it can't save, it shows the form again with all that was typed. */
  async #save(
    query: URLSearchParams,
    fields: URLSearchParams,
  ): Promise<Response> {
    let shown = this.#book;
    try {
      const book = await this.#desk.read();
      const row = rowIn(book, query);
      shown = book;
      // Once the instructor has been told of a change, the next save is on the new basis.
      const basis = fields.get("basis");
      fields.delete("basis");
      requireSameBasis(book, row, basis);
      const then = fields.get("then");
      const entry = then === "remove"
        ? undefined
        : overrideOf(book, row, fields);
      if (then === "next") requireMarks({ ...row, override: entry });
      this.#desk.write(book, row.student, entry);
      this.hasSaved = true;
      const next = then === "stay" || then === "remove"
        ? row
        : nextWaiting(book.rows, row);
      return reply("", "text/plain", 303, {
        location: next ? addressOf(next) : "./",
      });
    } catch (error) {
      const message = `Nothing was saved: ${messageOf(error)}`;
      if (!shown) throw error;
      return page(
        studentScreen(shown, rowIn(shown, query), fields, message),
        409,
      );
    }
  }
}

function requireSameBasis(book: Book, row: Row, basis: string | null): void {
  if (basis === basisOf(book, row)) return;
  const [stamp, outOf] = JSON.parse(basis ?? "[]");
  if ((stamp ?? undefined) !== row.stamp) {
    throw new Failure(
      "the work or its findings have changed. Look again, and then save.",
    );
  }
  if (outOf !== outOfOf(row)) {
    throw new Failure(
      `the class is now out of ${
        outOfOf(row)
      }. Check your numbers, and then save.`,
    );
  }
  const entry = JSON.stringify(entryOf(book, row)) ?? "gone";
  throw new Failure(
    `this row's entry was changed elsewhere, and is now ${entry}. Save again to replace that.`,
  );
}

/** Otherwise a stray Enter would accept work that nobody had looked at. */
function requireMarks(row: Row): void {
  const [due] = unmarkedOf(row);
  if (due && !row.override?.hold) {
    throw new Failure(`give the marks for ${due.topic}, or hold the row back.`);
  }
}

function rowIn({ rows }: Book, query: URLSearchParams): Row {
  const row = rows.find(({ student }) => keyOf(student) === query.get("key"));
  if (!row) throw new Failure("that student is not in the class.");
  return row;
}

/** Any other error is a fault of ours, and is thrown again. */
function messageOf(error: unknown): string {
  if (error instanceof Failure || error instanceof SettingsError) {
    return error.message;
  }
  throw error;
}

function page({ text }: Html, status = 200): Response {
  return reply(text, "text/html", status);
}

function reply(
  body: BodyInit,
  type: string,
  status = 200,
  more: Record<string, string> = {},
): Response {
  const headers = {
    ...HEADERS,
    ...more,
    "content-type": `${type}; charset=utf-8`,
  };
  return new Response(body, { status, headers });
}
