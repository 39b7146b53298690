/** Moodle's worksheet, through the review page. */
import { assertEquals, assertMatch } from "@std/assert";
import { assertFails, processTest, sh } from "../../_test_process.ts";
import { GRADE } from "../_test_grader.ts";
import { Desk } from "./desk.ts";
import { Site } from "./site.ts";

processTest(
  "the page fills in a worksheet, and shows hidden findings",
  async (dir) => {
    const student = `${dir}/all/Student A_7_assignsubmission_file`;
    await sh(`mkdir -p "${student}"; cp docs/average/average.c "${student}"
    ${GRADE} custom --tests docs/average/tests --class ${dir}/all --feedback ${dir}/out`);
    const site = new Site(new Desk(`${dir}/out`));
    const textAt = async (path: string, init?: RequestInit) =>
      (await site.answer(
        new Request(`http://127.0.0.1${site.root}${path}`, init),
      )).text();
    assertMatch(
      await textAt("student?key=7"),
      /no details of secret\/empty[^]*SIGFPE|secret\/empty: wrong/,
    );

    assertMatch(await textAt("canvas.csv?title=Lab&points=20"), /--out-of 20/);
    const basis = /name="basis" value="([^"]*)"/.exec(
      await textAt("student?key=7"),
    )![1]
      .replaceAll("&#34;", '"');
    await sh(`${GRADE} --feedback ${dir}/out --out-of 20`);
    const stale = new URLSearchParams({ basis, by: "-5", why: "Late." });
    assertMatch(
      await textAt("student?key=7", { method: "POST", body: stale }),
      /Nothing was saved: the class is now out of 20/,
    );

    const body = new FormData();
    const worksheet =
      `Identifier,Full name,Grade,Maximum Grade,Last modified (grade)
Participant 7,Student A,,30,-`;
    body.set("worksheet", new Blob([worksheet]));
    const page = await textAt("moodle", { method: "POST", body });
    assertMatch(page, /--out-of 30/);
    const filled = atob(/base64,([^"]*)/.exec(page)![1]);
    assertEquals(filled.split("\n")[1], "Participant 7,Student A,10,30,-");
  },
);

processTest("review wants a folder that holds a class", async (dir) => {
  await assertFails(`${GRADE} review`, 2, /name the feedback folder/);
  await assertFails(`${GRADE} review ${dir}`, 1, /no class is ready/);
  await assertFails(`${GRADE} review ${dir} --out-of 5`, 2, /not to review/);
});
