/** What an assignment asks, and what running one of its checks can find. */
import type { Ending, Program } from "./program.ts";
import type { SourceFacts } from "./source.ts";

/** One thing that is asked of a program. */
export interface Check {
  /** `topic/name`. An instructor's test may have only a name. */
  readonly id: string;
  /** What it tries, in a word or two. A cause begins with this. */
  readonly subject: string;
  /** In plain words, for a student. */
  readonly rule: string;
  /** An instructor's advice for a student who fails it. */
  readonly hint?: string;
  readonly weight: number;
  /** Whether a student may learn only its name, and the marks that it cost. */
  readonly isHidden?: boolean;
  /** The earlier checks without which it means nothing. */
  readonly needs: readonly string[];
  /** Whether it still runs after they fail, provided that the program starts. */
  readonly needsOnlyAStart?: boolean;
  /** What is typed. */
  readonly lines: readonly string[];
  /** What is typed instead, so as not to repeat the checks that lost marks. */
  avoiding?(lost: readonly string[]): string[];
  /** The file that the program is given. */
  readonly file?: GivenFile;
  /** Whether it fails in place of a check that has passed on simpler input. */
  readonly claimsNewFindings?: boolean;
  /** Whether it has no run of its own, and fails with any earlier crash or hang. */
  readonly countsStops?: boolean;
  /** How a student can see a finding again, if not by typing this input. */
  howToSee?(input: readonly string[]): string[];
  /** Shows what was expected and found, if not as two texts side by side. */
  compare?(finding: Finding): string[];
}

/** A file that a program is given, and that a student needs to see a finding. */
export interface GivenFile {
  readonly name: string;
  readonly text: string;
  /** What feedback calls it, such as `rooms file`. */
  readonly kind: string;
  /** A command that prints it, for when it is too long for the feedback. */
  readonly printedBy?: string;
}

/** A text, or an assignment's own data, which the check's `compare` shows. */
export type Shown = string | object;

/** Something that a program did wrong. Its texts are safe to print. */
export interface Finding {
  /** In a few words. Findings with the same cause are reported once. */
  readonly cause: string;
  /** The lines that led to it. */
  readonly lines: readonly string[];
  /** Those lines as they were typed, if the program has a notation of its own. */
  readonly typed?: readonly string[];
  /**
   * The check that it fails, whichever run showed it. The rest of that run is
   * still judged. Without this, it fails the check that ran, and ends the run.
   */
  readonly chargedTo?: string;
  /** The topic that it is about, if the last of its lines doesn't tell. */
  readonly topic?: string;
  /** How the program stopped, if that is the finding. */
  readonly ending?: Ending;
  /** Whether it stopped before it had answered anything. */
  readonly atStart?: boolean;
  /** Findings with the same group, such as two crashes, are taken for one bug. */
  readonly group?: string;
  /** Another group that it joins, if an earlier finding has that one. */
  readonly otherGroup?: string;
  /** Whether its lines may show it only on some runs. */
  readonly byChance?: boolean;
  /** Whether it is the one to show, of those that have its cause. */
  readonly isPlainest?: boolean;
  readonly detail?: string;
  readonly before?: Shown;
  readonly expected?: Shown;
  readonly found?: Shown;
}

/** A finding, without the lines that led to it. */
export type Problem = Omit<Finding, "lines">;

/** A finding, and the check whose run showed it. */
export interface Evidence extends Finding {
  readonly seenIn: Check;
}

/** Runs a check in a fresh process: as it stands, or on only some lines. */
export type Examine = (
  check: Check,
  fewer?: readonly string[],
) => Promise<Finding[]>;

/** The open points that a rubric has made rules, and what it chose. */
export type Rules = Readonly<Record<string, string | boolean | undefined>>;

/** A program of ours that uses a student's C++ classes. `code` is all of theirs. */
export interface Driver {
  readonly classes: readonly string[];
  /** The classes without which it cannot answer these lines. */
  classesFor(lines: readonly string[]): readonly string[];
  /** The C++ for the checks that need only these of the classes. */
  source(classes: readonly string[], code: string): string;
  /** What a student should know, though it costs nothing. */
  notes(code: string): string[];
  /** What a person should look at. */
  doubts(code: string): string[];
}

/** A check of a submission's C++, and not of a run. */
export interface Restriction extends Check {
  /** It is "unknown" if the source must compile first. */
  violation(facts: SourceFacts): Problem | "unknown" | undefined;
}

/** What a class was asked to write. */
export interface Assignment {
  readonly name: string;
  /** What it leaves open, with the choices that a rubric has. */
  readonly openPoints: Readonly<Record<string, readonly (string | boolean)[]>>;
  /** Present if students hand in classes, and not a whole program. */
  readonly driver?: Driver;
  /** The name that its sheet gives to the main source and to the executable. */
  readonly programName?: string;
  /** The checks of the source. Their weights are marks out of 100. */
  readonly restrictions?: readonly Restriction[];
  /** What its sheet asks that only a person can judge. */
  readonly unjudged?: string;
  /** The file that its program is given, if an instructor's test brings none. */
  readonly usualFile?: GivenFile;
  /**
   * What a check needs, so that the model answer can judge an instructor's input.
   * The message of a `SettingsError` completes a sentence about the test.
   */
  checkOfInput?(
    lines: readonly string[],
    file?: Pick<GivenFile, "name" | "text">,
  ): Promise<Pick<Check, "lines" | "needs" | "file" | "compare">>;
  /** In the order in which they run. */
  checks(rules: Rules): Check[];
  /** What must be typed first, if the program begins with a menu. */
  menuAnswer?(program: Program, rules: Rules): Promise<string | undefined>;
  examiner(program: Program, rules: Rules): Examine;
  /** Whether a part of a finding's lines relies on no open point and no luck. */
  isFair(evidence: Evidence, fewer: readonly string[]): boolean;
}

export function topicOf(id: string): string {
  return id.includes("/") ? id.split("/")[0] : "tests";
}
