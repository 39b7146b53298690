/** What a submission must keep within. */

export const MEBIBYTE = 1024 * 1024;

/** How many processes a build or a run may have at once. */
export const MOST_PROCESSES = 256;
/** How many files a submission's build and runs may leave. */
export const MOST_FILES = 20_000;

/** In mebibytes. */
export const LIMITS = {
  /** What a program writes to stdout, and again to stderr. */
  output: 1,
  memory: 2048,
  /** Each file that a program writes. */
  runFile: 16,
  /** Each file that a build writes. A precompiled header can pass 100 MiB. */
  buildFile: 256,
  /** All the files that a submission's build and runs write. */
  written: 512,
  /** One student's archives, when they are unpacked. */
  submission: 256,
  /** A class's download, when it is unpacked. */
  download: 4096,
  /** An instructor's own tests. */
  tests: 64,
  /** With less free space than this, the disk counts as full. */
  freeSpace: 8,
} as const;
