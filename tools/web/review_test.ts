/** Marks a small class in the review page, in Chromium. */
import { assert, assertEquals, assertMatch } from "@std/assert";
import { sh } from "../../lib/cli/_test_process.ts";
import { GRADE, makeClass } from "../../lib/cli/grade/_test_grader.ts";
import { startReview } from "../review_process.ts";
import { testInBrowser } from "./_test_browser.ts";
import { KEYS, Visitor } from "./_test_visitor.ts";
import { CHROMIUM } from "./browsers.ts";

const MARKUP = "<img src=x onerror=alert(1)>";

async function markClass(dir: string) {
  const own = (name: string, line: string) =>
    `(cat $MUD; echo '${line}') > '${name}'`;
  await makeClass(dir, {
    all: `${own("a_1_9_lab2a.cpp", "int a;")}
      ${own("b_2_9_lab2a.cpp", `int b; // ${MARKUP}`)}
      ${own("c_3_9_lab2a.cpp", "int b;")}
      ${own(`${MARKUP.replaceAll(" ", "")}_4_9_lab2a.cpp`, "oops")}`,
  });
  const off = ["moves", "walls", "quit", "files"];
  Deno.writeTextFileSync(
    `${dir}/rubric.json`,
    JSON.stringify({ off, byHand: { style: 10 } }),
  );
  const { code } = await sh(
    `${GRADE} mud --class ${dir}/class/all --rubric ${dir}/rubric.json --out-of 20 --feedback ${dir}/out`,
  );
  assertEquals(code, 0);
}

testInBrowser("the review page", CHROMIUM, async (test) => {
  await using stack = new AsyncDisposableStack();
  const dir = await Deno.makeTempDir();
  stack.defer(() => Deno.remove(dir, { recursive: true }));
  await markClass(dir);
  const review = stack.use(await startReview(`${dir}/out`));
  const driver = await CHROMIUM.start(dir, stack);
  const visitor = new Visitor(driver, dir);
  const go = (path: string) =>
    driver.send("/url", { url: review.address + path });
  const click = async (label: string) =>
    driver.act(await visitor.labelled(label), "click", {});
  const file = `${dir}/out/overrides.json`;
  const entries = () => JSON.parse(Deno.readTextFileSync(file));
  /** Waits until the screen of that student takes keys. */
  async function reaches(name: string) {
    await visitor.sees("h1", RegExp(`^${name}`));
    await visitor.find("input:focus");
  }
  await visitor.resize(1400, 900);

  await test.step("every request needs the secret", async () => {
    const { origin, hostname } = new URL(review.address);
    assertEquals(hostname, "127.0.0.1");
    for (
      const path of ["/", "/marks.csv", `/${crypto.randomUUID()}/style.css`]
    ) {
      const response = await fetch(origin + path);
      await response.body?.cancel();
      assertEquals(response.status, 403);
    }
  });

  await test.step("the class leads to its students", async () => {
    await go("");
    await visitor.sees(".reasons", /does not build[^]*the same as "c"/);
    await click("Mark");
    await visitor.find("[aria-sort=ascending]:nth-child(2)");
    await click("Mark");
    await visitor.find("[aria-sort=descending]");
    assertMatch((await visitor.texts("tbody th")).at(-1)!, /^<img/);
    await click("does not build");
    await visitor.sees("#table p", "Only: does not build");
    await visitor.assertCount("tbody tr", 1);
    await visitor.clickOn("tbody a");
    await visitor.sees("h1", "<img");
    await visitor.clickOn("pre a");
    await visitor.sees("li:target", "oops");
    await go("student?key=3");
    await visitor.sees(".twin", MARKUP);
    await visitor.assertCount("img", 0);
  });

  await test.step("the keyboard marks a class, and a reason is offered again", async () => {
    await go("student?key=1");
    await reaches("a");
    await visitor.press(`8${KEYS.tab}-1${KEYS.tab}Late.`);
    await visitor.sees("output", "18.6 out of 20");
    await visitor.press(KEYS.enter);
    await reaches("b");
    await visitor.sees("label", "-1: Late.");
    await visitor.press(`10${KEYS.tab.repeat(3)} ${KEYS.enter}`);
    await reaches("c");
    const { 1: a, 2: b } = entries();
    assertEquals([a.marks, b.marks], [{ style: 8 }, { style: 10 }]);
    assertEquals(
      [a.adjust, b.adjust],
      Array(2).fill([{ by: -5, why: "Late." }]),
    );
    assertEquals(await driver.errors(), []);
  });

  await test.step("no change is lost, in the file or in the form", async () => {
    const typed = () => visitor.texts("[name='marks.style'], textarea");
    await visitor.press(KEYS.enter);
    await visitor.sees("[role=alert]", "give the marks for style");
    await visitor.type("textarea", "</textarea>Mine");
    await visitor.type("[name='marks.style']", `11${KEYS.enter}`);
    await visitor.sees("[role=alert]", "from 0 to 10");
    const good = { ...entries(), c: { comment: "Theirs" }, 4: { hold: true } };
    Deno.writeTextFileSync(file, "{");
    await visitor.type("[name='marks.style']", `7${KEYS.enter}`);
    await visitor.sees("[role=alert]", "not JSON");
    Deno.writeTextFileSync(file, JSON.stringify(good));
    await visitor.type("[name='marks.style']", `7${KEYS.enter}`);
    await visitor.sees("[role=alert]", /changed elsewhere.*Theirs/);
    assertEquals([await typed(), entries()], [["7", "</textarea>Mine"], good]);
    await click("Save and next");
    await visitor.sees("h1", "4 students");
    assertEquals([entries().c.marks, entries()[4]], [{ style: 7 }, {
      hold: true,
    }]);
  });

  await test.step("the uploads are up to date, and say who is left out", async () => {
    await visitor.sees("p", "Left out, since they wait: 1");
    await visitor.type("[name=title]", `Lab 2${KEYS.tab}20${KEYS.enter}`);
    assertEquals(
      await visitor.downloaded("canvas.csv"),
      "Student,ID,Section,Lab 2\na,1,,18.6\nb,2,,19\nc,3,,19.4\n",
    );
    await click("feedback.zip");
    await visitor.downloaded("feedback.zip");
    assertMatch(
      (await sh(`unzip -p ${dir}/feedback.zip 'a_*'`)).stdout,
      /^a: 18\.6 out of 20/,
    );
  });

  await test.step("Ctrl-C brings the folder up to date, and a form keeps its text", async () => {
    await go("student?key=1");
    assertEquals(await review.stop(), 0);
    assert(Deno.readTextFileSync(`${dir}/out/a.txt`).startsWith("a: 18.6 "));
    await visitor.type("textarea", `Unsaved${KEYS.enter}`);
    await visitor.sees("[role=alert]", "the grader has stopped");
    await visitor.sees("textarea", "Unsaved");
  });
});
