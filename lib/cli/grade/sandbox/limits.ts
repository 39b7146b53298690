/** The sizes that a submission must keep within, in mebibytes. */

export const MEBIBYTE = 1024 * 1024;

export const LIMITS = {
  /** What a program writes to stdout, and again to stderr. */
  output: 1,
  memory: 2048,
  /** Each file that a program writes. */
  runFile: 16,
  /** Each file that a build writes. A precompiled header can pass 100 MiB. */
  buildFile: 256,
  /** One student's archives, when they are unpacked. */
  submission: 256,
  /** A class's download, when it is unpacked. */
  download: 4096,
  /** With less free space than this, the disk counts as full. */
  freeSpace: 8,
} as const;
