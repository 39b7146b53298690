/** What the grader learns about a submission's C++ without running it. */

/** For C++ with no makefile. There is no `-Werror`, so a warning stops nothing. */
export const CPP_FLAGS = "-g -O0 -std=c++17 -Wall -Wextra -pedantic";

/** What is known about a submission's C++. */
export interface SourceFacts {
  /** The text of the file that has `main`. */
  readonly mainSource: string;
  /** All of the sources and headers. */
  readonly source: string;
  /** The same lines, without comments and strings. */
  readonly code: string;
  /** The lines in which the compiler gives a warning or an error. */
  readonly diagnostics: readonly string[];
  /** The names in `std` that the compiled code uses, if it compiled. */
  readonly libraryNames?: ReadonlySet<string>;
}
