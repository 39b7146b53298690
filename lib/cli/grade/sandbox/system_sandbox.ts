/** Writes the command line for the system's sandbox: bubblewrap or sandbox-exec. */
import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import { isWithin } from "../intake/folder.ts";

/** What may be done with a file, or with all that is in a folder. */
export interface Rule {
  readonly path: string;
  readonly access: "none" | "read" | "write";
  /** If it is given, the path is only a link to this one, which needs no mount. */
  readonly target?: string;
}

export interface Sandbox {
  /** The system's own folders, which any program needs to read. */
  systemPaths(): string[];
  /** The same rules, made quicker to apply. It may put copies in `shared`. */
  simplify(rules: readonly Rule[], shared: string): Rule[];
  /** What goes before a command. A later rule overrides an earlier one. */
  command(rules: readonly Rule[]): string[];
  /** What to do if it does not work. */
  readonly remedy: string;
}

/** The rest of /etc stays hidden, because root could read its passwords. */
const SETTINGS =
  /^(alternatives|ld\.so\..*|(java|python|clang).*|crypto-policies|terminfo|localtime|passwd|group)$/;

/** These lie in the root, which is read-only. `--dev` would make a writable folder. */
const DEVICES = [
  ...["null", "zero", "urandom", "tty"]
    .flatMap((name) => ["--dev-bind", `/dev/${name}`, `/dev/${name}`]),
  ...Object.entries({
    random: "urandom",
    shm: "/tmp",
    fd: "/proc/self/fd",
    stdin: "fd/0",
    stdout: "fd/1",
    stderr: "fd/2",
  }).flatMap(([name, target]) => ["--symlink", target, `/dev/${name}`]),
];

const BUBBLEWRAP: Sandbox = {
  systemPaths: () => [
    ...["/usr", "/bin", "/sbin", "/lib", "/lib64", "/nix/store"],
    ...[...Deno.readDirSync("/etc")].filter(({ name }) => SETTINGS.test(name))
      .map(({ name }) => `/etc/${name}`),
  ],
  simplify: withLinks,
  command: (rules) => [
    // Root would otherwise keep the right to make a folder writable again.
    ...["bwrap", "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"],
    ...["--proc", "/proc", "--tmpfs", "/tmp", ...DEVICES],
    ...rules.flatMap(mountFor),
    ...["/", ...rules.filter(hidesFolder).map(({ path }) => path)]
      .flatMap((path) => ["--remount-ro", path]),
  ],
  remedy: "install bubblewrap; on Ubuntu 24.04 or later, also give it the " +
    "AppArmor profile in docs/confinement.md; in a container, be root and " +
    "pass --user nobody",
};

/** Each mount slows every start, so links take the place of all that they can. */
function withLinks(rules: readonly Rule[], shared: string): Rule[] {
  const settings = rules.map(({ path }) => path)
    .filter((path) =>
      dirname(path) === "/etc" && SETTINGS.test(basename(path))
    );
  Deno.mkdirSync(`${shared}/etc`);
  const args = ["-c", 'cp -RH "$@" "$0"', `${shared}/etc`, ...settings];
  new Deno.Command("/bin/sh", { args }).outputSync();
  return rules.map((rule) => {
    const { path, access } = rule;
    if (settings.includes(path)) return { ...rule, target: shared + path };
    const target = access === "read" ? Deno.realPathSync(path) : path;
    const isShown = rules.findLast((outer) => isWithin(outer.path, target))
      ?.access === "read";
    const hasInner = rules.some((r) => r !== rule && isWithin(path, r.path));
    return target !== path && isShown && !hasInner ? { ...rule, target } : rule;
  });
}

function mountFor(rule: Rule): string[] {
  const { path, access, target } = rule;
  if (target) return ["--symlink", target, path];
  if (access === "write") return ["--bind", path, path];
  if (access === "read") return ["--ro-bind", path, path];
  return hidesFolder(rule)
    ? ["--tmpfs", path]
    : ["--ro-bind", "/dev/null", path];
}

function hidesFolder({ path, access }: Rule): boolean {
  return access === "none" &&
    (!existsSync(path) || Deno.statSync(path).isDirectory);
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
    ...["/Library/Java", "/private/var/select", xcodeFolder()],
    ...["/private/var/db/dyld", "/private/var/db/timezone"],
    // Xcode's compilers refuse to run unless they can read that its licence is accepted.
    "/Library/Preferences/com.apple.dt.Xcode.plist",
  ],
  simplify: (rules) => [...rules],
  command: (rules) => [
    ...["sandbox-exec", "-p"],
    [PROFILE, ...rules.map(profileLineFor)].join("\n"),
  ],
  remedy: "run the grader in Terminal, and not inside another sandbox, or " +
    "use a Linux virtual machine",
};

/** The whole of the Xcode that is in use, whatever its name, or else Apple's tools. */
function xcodeFolder(): string {
  const { stdout } = new Deno.Command("xcode-select", { args: ["-p"] })
    .outputSync();
  return new TextDecoder().decode(stdout).trim()
    .replace(/\/Contents\/Developer$/, "");
}

function profileLineFor({ path, access }: Rule): string {
  const name = JSON.stringify(path);
  if (access === "none") return `(deny file-read-data (subpath ${name}))`;
  if (access === "read") return `(allow file-read* (subpath ${name}))`;
  // The folder itself must stay, or a link to another could take its place.
  return `(allow file-read* file-read-data file-write* (subpath ${name}))
(deny file-write-unlink (literal ${name}))`;
}

export const SANDBOX = Deno.build.os === "darwin" ? SANDBOX_EXEC : BUBBLEWRAP;
