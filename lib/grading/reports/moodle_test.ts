/** Moodle's worksheet is filled in for the right people, or is refused. */
import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import { SettingsError } from "../checks/json_reader.ts";
import { check, failed, passed, rowOf } from "./_test_rows.ts";
import { fillWorksheet, requireMatch, worksheetWarnings } from "./moodle.ts";
import { parseWorksheet } from "./worksheet.ts";

const CHECK = check("look/room", 100);
const END = 'Grade,"Maximum Grade","Last modified (grade)","Feedback comments"';
const ALONE = `Identifier,"Full name",${END}
"Participant 7","Zoë O'Student",,20.00,-,
"Participant 8","Student B",3.00,20.00,"Monday, 4 May 2026, 9:00 AM","a
b"
`;
const GROUPS = `Identifier,"Full name",Group,${END}
"Participant 7","Student A","Team B",,20.00,-,
"Participant 8","Student B","Team_A",,20.00,-,
"Participant 9","Student C","Team_A",,20.00,-,
"Participant 10","Student D","Default group",,20.00,-,
`;

function row(name: string, id?: string, more = {}) {
  const student = { name, siteName: name, id, site: "moodle" } as const;
  return rowOf([passed(CHECK)], { student, outOf: 20, ...more });
}

/** Each line that is sent, up to its comment. */
function fill(text: string, ...rows: ReturnType<typeof row>[]) {
  const worksheet = parseWorksheet(text);
  requireMatch(worksheet, rows.map(({ student }) => student));
  return fillWorksheet(worksheet, rows).slice(1)
    .map((line) => line.split(/,"?<pre>/)[0]);
}

Deno.test("a student's line is found by number and name, and one that waits is left out", () => {
  const waiting = row("Student B", "8", { doubts: ["look"] });
  assertEquals(fill(ALONE, row("Zoe\u0308 OStudent", "7"), waiting), [
    "Participant 7,Zoë O'Student,20,20.00,-",
  ]);
  assertEquals(fill(ALONE, row("Participant", "8")), [
    'Participant 8,Student B,20,20.00,"Monday, 4 May 2026, 9:00 AM"',
  ]);
});

Deno.test("a group's mark goes to each member, and never to the participant of its number", () => {
  const numbers = (...rows: ReturnType<typeof row>[]) =>
    fill(GROUPS, ...rows).map((line) => line.match(/\d+/)![0]);
  assertEquals(numbers(row("Team A", "7")), ["8", "9"]);
  assertEquals(numbers(row("Default group")), ["10"]);
  assertEquals(numbers(row("Team A-Student C", "9")), ["9"]);
});

Deno.test("a name that does not match is refused", () => {
  const refusal = (text: string, ...rows: ReturnType<typeof row>[]) =>
    assertThrows(() => fill(text, ...rows), SettingsError).message;
  assertMatch(
    refusal(ALONE, row("Team A", "8")),
    /"Team A", and participant 8 is "Student B"/,
  );
  assertMatch(
    refusal(GROUPS, row("Student A", "7")),
    /no line for "Student A"/,
  );
  assertMatch(
    refusal(GROUPS, row("Team A", "1"), row("Team A", "2")),
    /match participant 8/,
  );
  assertMatch(refusal(""), /is empty/);
  assertMatch(refusal("ID,Vollständiger Name\n"), /in English/);
  assertMatch(
    refusal(ALONE.replace("Maximum Grade", "Scale")),
    /graded in points/,
  );
});

Deno.test("a worksheet that a spreadsheet has saved reads the same", () => {
  const saved = `sep=;\r\nIdentifier;Full name;${END.replaceAll(",", ";")}\r
Participant 7;Zoë O'Student;;20,00;-;\r\n;;;;;\r\n`;
  assertEquals(parseWorksheet(saved).outOf, 20);
  assertEquals(fill(saved, row("Zoë O'Student", "7")).length, 1);
});

Deno.test("a grade of 0 is named, since Moodle may pass over it", () => {
  const { student } = row("Student B", "8");
  const zero = rowOf([failed(CHECK)], { student, override: {} });
  assertEquals(worksheetWarnings(parseWorksheet(ALONE), [zero]), [
    'the upload replaces the grades that Moodle has for "Student B"',
    'Moodle may pass over a grade of 0, so check those of "Student B"',
  ]);
});

Deno.test("work that Moodle has and we lack is named, and so is a split group", () => {
  const text = GROUPS.replace(",Group,", ",Status,Group,")
    .replace(/("Student \w"),/g, '$1,"Submitted for grading",');
  const rows = [
    row("Team B", "1"),
    row("Team A-Student B", "8"),
    row("Team A-Student C", "9", { override: { score: 50 } }),
  ];
  assertEquals(worksheetWarnings(parseWorksheet(text), rows), [
    'Moodle has work, and this class has none, from "Student D"',
    'members of one group get different marks: "Student B" and "Student C"',
  ]);
});
