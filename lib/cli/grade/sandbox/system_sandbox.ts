/** Writes the command line for the system's sandbox: bubblewrap or sandbox-exec. */
import { existsSync } from "node:fs";

/** What may be done with a file, or with all that is in a folder. */
export interface Rule {
  readonly path: string;
  readonly access: "none" | "read" | "write";
}

export interface Sandbox {
  /** The system's own folders, which any program needs to read. */
  systemPaths(): string[];
  /** What goes before a command. A later rule overrides an earlier one. */
  command(rules: readonly Rule[]): string[];
  /** What to do if it does not work. */
  readonly remedy: string;
}

/** The rest of /etc stays hidden, because root could read its passwords. */
const SETTINGS =
  /^(alternatives|ld\.so\..*|(java|python|clang).*|crypto-policies|terminfo|localtime|passwd|group)$/;

const BUBBLEWRAP: Sandbox = {
  systemPaths: () => [
    ...["/usr", "/bin", "/sbin", "/lib", "/lib64", "/nix/store"],
    ...[...Deno.readDirSync("/etc")].filter(({ name }) => SETTINGS.test(name))
      .map(({ name }) => `/etc/${name}`),
  ],
  command: (rules) => [
    // Root would otherwise keep the right to make a folder writable again.
    ...["bwrap", "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"],
    ...["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"],
    ...rules.flatMap(mountFor),
    ...["--remount-ro", "/"],
  ],
  remedy: "install bubblewrap; on Ubuntu 24.04 or later, also give it the " +
    "AppArmor profile in docs/confinement.md; in a container, be root and " +
    "pass --user nobody",
};

function mountFor({ path, access }: Rule): string[] {
  if (access === "write") return ["--bind", path, path];
  if (access === "read") return ["--ro-bind", path, path];
  const isFolder = !existsSync(path) || Deno.statSync(path).isDirectory;
  return isFolder ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path];
}

/** Only some sysctls may be read: others give any process's environment. */
const PROFILE = `(version 1)
(deny default)
(allow process-fork process-exec file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.")
  (sysctl-name-prefix "kern.os") (sysctl-name "kern.argmax")
  (sysctl-name "kern.hostname") (sysctl-name "kern.version")
  (sysctl-name "kern.usrstack64"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom"))
(allow file-read* file-write-data (subpath "/dev/fd")
  (literal "/dev/null") (literal "/dev/zero") (literal "/dev/tty"))
(allow file-ioctl (regex #"^/dev/tty"))`;

export const SANDBOX_EXEC: Sandbox = {
  systemPaths: () => [
    ...["/usr", "/bin", "/sbin", "/System/Library", "/System/Volumes/Preboot"],
    ...["/Library/Apple", "/Library/Developer", "/Library/Frameworks"],
    ...["/Library/Java", "/Applications/Xcode.app", "/private/var/select"],
    ...["/private/var/db/dyld", "/private/var/db/timezone"],
  ],
  command: (rules) => [
    ...["sandbox-exec", "-p"],
    [PROFILE, ...rules.map(profileLineFor)].join("\n"),
  ],
  remedy: "run the grader in Terminal, and not inside another sandbox, or " +
    "use a Linux virtual machine",
};

function profileLineFor({ path, access }: Rule): string {
  const name = JSON.stringify(path);
  if (access === "none") return `(deny file-read-data (subpath ${name}))`;
  if (access === "read") return `(allow file-read* (subpath ${name}))`;
  // The folder itself must stay, or a link to another could take its place.
  return `(allow file-read* file-read-data file-write* (subpath ${name}))
(deny file-write-unlink (literal ${name}))`;
}

export const SANDBOX = Deno.build.os === "darwin" ? SANDBOX_EXEC : BUBBLEWRAP;
