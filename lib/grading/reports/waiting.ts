/** Tells an instructor exactly what will let each waiting row into the uploads. */
import { count } from "../../text/english.ts";
import { isReady, type Row, type Wait } from "../gradebook/gradebook.ts";
import { keyOf } from "../gradebook/student.ts";
import { json } from "./json.ts";

/** `file` is the path of the overrides, if there is a feedback folder. */
export function waitingNotice(rows: readonly Row[], file?: string): string[] {
  const waiting = rows.filter((row) => !isReady(row));
  if (waiting.length === 0) return [];
  const needing = (step: Wait["until"]): Row[] =>
    waiting.filter(({ waits }) => waits.some(({ until }) => until === step));
  const toRun = needing("run");
  const toDecide = needing("decision").filter((row) => !toRun.includes(row));
  const { fresh = [], lapsed = [] } = Object.groupBy(
    toDecide,
    ({ lapsed }) => lapsed ? "lapsed" : "fresh",
  );
  const place = file ?? "overrides.json, which --feedback DIR makes";
  return [
    "",
    `Waiting for review, and in no upload: ${count(waiting.length, "row")}.`,
    ...toRun.length > 0
      ? [`Mark the class again, to run ${count(toRun.length, "submission")}.`]
      : [],
    ...withEntries(fresh, [
      `To accept a mark, put its line between the braces of ${place}.`,
      'To change it, add "score": 70, which is out of 100, or "score": "14/20".',
    ]),
    ...withEntries(lapsed, [
      `To make a decision again, replace its entry in ${place} with its line.`,
      "To take the decision back, delete the entry.",
    ]),
    ...adviceOnMarks(needing("marks"), place),
    ...needing("edit").length > 0
      ? [
        "If the grader has written NAME.new.txt beside an edited NAME.txt, make",
        "your edit again in the new file, and rename it to NAME.txt. To drop an",
        "edit, delete NAME.txt.",
      ]
      : [],
  ];
}

function adviceOnMarks(rows: readonly Row[], place: string): string[] {
  if (rows.length === 0) return [];
  const marks = rows[0].byHand!.map(({ topic, most }) =>
    `${json(topic)}: ${most}`
  );
  return [
    `Marks by hand are due for ${
      count(rows.length, "row")
    }. Give them with "grade review",`,
    `or in ${place}, as in ${json(keyOf(rows[0].student))}: { "marks": { ${
      marks.join(", ")
    } } }`,
  ];
}

function withEntries(rows: readonly Row[], advice: string[]): string[] {
  if (rows.length === 0) return [];
  const entries = rows.map(({ student, lapsed, stamp }) => {
    const entry = json({ ...lapsed, for: stamp }, " ").replace(/\n */g, " ");
    return `  ${json(keyOf(student))}: ${entry}`;
  });
  return [...advice, entries.join(",\n")];
}
