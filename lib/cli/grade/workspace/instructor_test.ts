/**
 * Plays what an instructor does, in a seeded order. After each run, every student
 * has the mark that a fresh run would give, or waits for a reason that is true.
 */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { Random } from "../../../game/random.ts";
import { rounds } from "../../../text/_test_rounds.ts";
import { range, sum } from "../../../text/collections.ts";
import { Course, type HandIn, idOf, type Run } from "./_test_course.ts";

const NAMES = ["s1", "s2", "s3", "s4"];
const USUAL = { item: 15, armor: 20, weapon: 25, ranged: 30, equip: 10 };
const BUGS = [undefined, undefined, "armor", "ranged", "build"];
const PRAISE = "Well done.\n";

/** What the instructor had before them. */
interface Seen {
  work: HandIn;
  reasons: string[];
}

/** The class as the instructor thinks of it. It uses none of the gradebook's code. */
class Term {
  course = new Course();
  /** What the site would give, and what has been marked with which timeout. */
  site = new Map<string, HandIn>();
  marked = new Map<string, { work: HandIn; timeout: number }>();
  /** The same, with those who have left. */
  ranBefore = new Map<string, { work: HandIn; timeout: number }>();
  /** What each student has handed in, in the order of its first arrival. */
  sent = new Map<string, Set<HandIn>>();
  entries: Record<string, { score?: number | string; for?: string }> = {};
  decided = new Map<string, Seen>();
  /** Our own text, at the time when each feedback file was edited. */
  edited = new Map<string, { ours: string; keepsMark: boolean }>();
  weights: Record<string, number> = USUAL;
  outOf = 100;
  timeout = 5;
  last?: Awaited<ReturnType<Course["mark"]>>;

  constructor(readonly random: Random) {
    for (const name of NAMES) this.resubmit(name);
  }

  resubmit(name: string) {
    const work = {
      source: `${this.random.below(1e9)}`,
      bug: this.random.pick(BUGS),
    };
    const other = this.site.get(this.random.pick(NAMES));
    this.site.set(name, this.random.below(5) === 0 ? other ?? work : work);
  }

  costOf({ bug }: HandIn) {
    const total = sum(Object.values(this.weights));
    return bug === "build" ? 1 : bug ? this.weights[bug] / total : 0;
  }

  see(name: string): Seen {
    const { work } = this.marked.get(name)!;
    const isCopy = [...this.marked]
      .some(([other, its]) => other !== name && its.work === work);
    const reasons = [
      ...work.bug === "build" ? ["build"] : [],
      ...work.bug !== "build" && this.costOf(work) > 0.5 ? ["costly"] : [],
      ...isCopy ? ["copy"] : [],
      ...[...this.sent.get(name)!].at(-1) !== work ? ["older"] : [],
    ];
    return { work, reasons };
  }

  /** Writes a new score, or else the line that the notice shows. */
  settle(name: string) {
    if (!this.marked.has(name)) return;
    const shown = this.last!.toWrite[idOf(name)];
    const old = this.entries[idOf(name)];
    const points = this.random.below(20);
    const score = this.random.pick([5 * points + 1, `${points}/20`]);
    if (shown && this.random.below(2)) this.entries[idOf(name)] = shown;
    else if (score !== old?.score) this.entries[idOf(name)] = { score };
    else return;
    this.decided.set(name, this.see(name));
    this.course.settle(this.entries);
  }

  unsettle(name: string) {
    delete this.entries[idOf(name)];
    this.decided.delete(name);
    this.course.settle(this.entries);
  }

  /** Edits our latest text, as the notice says to. */
  edit(name: string) {
    const [file, beside] = [`${name}.txt`, `${name}.new.txt`];
    const { files } = this.course;
    if (!this.marked.has(name)) return;
    if (this.edited.has(name) && !files.has(beside)) return;
    const ours = this.course.read(beside) ?? this.course.read(file)!;
    const keepsMark = this.random.below(4) > 0;
    const text = keepsMark ? ours : ours.replace(/: [\d.]+/, ": 999");
    if (text + PRAISE === this.course.read(file)) return;
    files.remove(beside);
    files.write(file, text + PRAISE);
    this.edited.set(name, { ours, keepsMark });
  }

  /** Gives a new setting now and then. Otherwise the flags are left off. */
  settings(): Run {
    switch (this.random.below(8)) {
      case 0:
        this.outOf = this.random.pick([10, 20, 100]);
        return { flags: ["--out-of", `${this.outOf}`] };
      case 1:
        this.weights = { ...USUAL, ranged: this.random.pick([10, 30, 130]) };
        return { rubric: { weights: this.weights } };
      case 2:
        this.timeout = this.random.pick([5, 9]);
        return { flags: ["--timeout", `${this.timeout}`] };
      default:
        return {};
    }
  }

  async mark(names: string[], isWholeClass: boolean) {
    const settings = this.settings();
    const work = names.map((name) => [name, this.site.get(name)!] as const);
    const due = work.filter(([name, sent]) => {
      const old = this.ranBefore.get(name);
      return old?.work !== sent || old.timeout !== this.timeout ||
        sent.bug === "build";
    });
    const leavers = [...this.marked.keys()].filter((n) => !names.includes(n));
    if (isWholeClass) this.marked.clear();
    for (const [name, sent] of work) {
      this.sent.set(name, new Set(this.sent.get(name)).add(sent));
      this.marked.set(name, { work: sent, timeout: this.timeout });
      this.ranBefore.set(name, this.marked.get(name)!);
    }
    this.last = await this.course.mark(
      { ...settings, work: Object.fromEntries(work), isWholeClass },
    );
    assertEquals(this.last.ran, due.map(([name]) => name));
    for (const name of isWholeClass ? leavers : []) {
      assert(RegExp(`No longer in the class.*"${name}"`).test(this.last.said));
    }
  }

  /** The mark that must go up for a student, or undefined if none may. */
  expected(name: string): number | undefined {
    if (this.marked.get(name)?.timeout !== this.timeout) return undefined;
    const [now, then] = [this.see(name), this.decided.get(name)];
    if (then && then.work !== now.work) return undefined;
    if (now.reasons.some((one) => !then?.reasons.includes(one))) {
      return undefined;
    }
    const edit = this.edited.get(name);
    const isOutdated = this.course.files.has(`${name}.new.txt`);
    if (edit && (isOutdated || !edit.keepsMark)) return undefined;
    const { score } = this.entries[idOf(name)] ?? {};
    const share = typeof score === "string"
      ? parseInt(score) / 20
      : (score ?? 100 * (1 - this.costOf(now.work))) / 100;
    return Math.round(100 * share * this.outOf) / 100;
  }

  check() {
    const { rows, grades, texts } = this.last!;
    assertEquals(
      rows.map((row) => row.student.name),
      [...this.marked.keys()].sort(),
    );
    for (const name of NAMES) {
      const mark = this.expected(name);
      assertEquals(grades[idOf(name)], mark?.toString(), name);
      assertEquals(name in texts, mark !== undefined, name);
      const edit = this.edited.get(name);
      if (edit) assertStringIncludes(this.course.read(`${name}.txt`)!, PRAISE);
      if (edit) assert(this.course.read(`${name}.new.txt`) !== edit.ours, name);
      if (mark === undefined) continue;
      assertStringIncludes(
        texts[name],
        `${name}: ${mark} out of ${this.outOf}\n`,
      );
      assertEquals(texts[name].endsWith(PRAISE), edit !== undefined, name);
      const { bug } = this.marked.get(name)!.work;
      const causes = bug && bug !== "build" ? [`a bug in ${bug}`] : null;
      assertEquals(texts[name].match(/a bug in \w+/g), causes, name);
    }
  }

  /** One thing that a student or the instructor does, and then a run. */
  async step() {
    const { random } = this;
    const name = random.pick(NAMES);
    random.pick([
      () => this.resubmit(name),
      () => this.resubmit(name),
      () => this.settle(name),
      () => this.settle(name),
      () => this.unsettle(name),
      () => this.edit(name),
    ])();
    // A student may send new work while the instructor is looking at the old.
    if (random.below(3) === 0) this.resubmit(name);
    await random.pick([
      () => this.mark(NAMES, true),
      () => this.mark(NAMES.filter(() => random.below(5) > 0), true),
      () => this.mark([random.pick(NAMES)], false),
      () => this.mark([], false),
    ])();
  }
}

Deno.test("whatever an instructor does, a mark is right or it waits", async () => {
  let [sent, held] = [0, 0];
  for (const seed of range(rounds(25, 400))) {
    const term = new Term(new Random(seed + 1));
    await term.mark(NAMES, true);
    for (const step of range(25)) {
      try {
        await term.step();
        term.check();
      } catch (cause) {
        throw new Error(`seed ${seed}, step ${step}`, { cause });
      }
      const ready = Object.keys(term.last!.grades).length;
      [sent, held] = [sent + ready, held + term.marked.size - ready];
    }
  }
  assert(sent > held / 2 && held > sent / 10, `${sent} sent, ${held} held`);
});
