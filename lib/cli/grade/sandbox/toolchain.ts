/** Finds the compilers and interpreters on PATH, and the folders that they need. */
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, resolve } from "node:path";
import { TOOLS } from "./machine.ts";

/**
 * The parts of an installation, such as conda's or Homebrew's, that its programs
 * need. The other parts may hold settings, tokens or data.
 */
const INSTALLED_PARTS =
  /^(s?bin|lib(32|64|exec)?|include|share|opt|conf|Cellar|Frameworks|pyvenv\.cfg|\w+-\w+-(linux|darwin).*)$/;
/** If one of these is replaced, a submission may do something else. */
const COMPILERS =
  "cc gcc c++ g++ clang clang++ java javac python3 flex bison make".split(" ");
const ASK_PYTHON =
  "import site, sys; print(sys.executable, site.getuserbase(), site.getusersitepackages(), sep='\\n')";

export interface Toolchain {
  /** The environment variables by which the programs are found. */
  readonly env: Readonly<Record<string, string>>;
  /** The files and folders that the programs need. */
  readonly paths: readonly string[];
  /** Whether `g++` is GCC. On a Mac it is usually clang. */
  readonly isGcc: boolean;
  /** Texts that change whenever a compiler or an interpreter does. */
  readonly compilers: readonly string[];
}

/** `others` are more programs to find. Links may be made below the folder `shared`. */
export function findToolchain(others: string[], shared: string): Toolchain {
  const folders = (Deno.env.get("PATH") ?? "").split(":").filter(isAbsolute);
  const locate = (name: string): string | undefined =>
    folders.map((folder) => resolve(folder, name)).find(existsSync);

  // pyenv's python3 is only a script that picks one, so Python is asked itself.
  const shim = locate("python3");
  const [python, userBase = "", userModules = ""] = shim
    ? outputOf(shim, "-I", "-c", ASK_PYTHON).split("\n")
    : [];
  if (python) folders[folders.indexOf(dirname(shim!))] = dirname(python);

  const compiler = locate("g++");
  const version = compiler ? outputOf(compiler, "--version") : "";
  const isClang = /clang/.test(version);
  const gcc = isClang ? numberedGcc(folders) : undefined;
  if (gcc) folders.unshift(makeLinks(`${shared}/gcc`, gccLinks(gcc)));

  const programs = [...TOOLS, ...others].flatMap((name) => locate(name) ?? []);
  const paths = [...programs.flatMap(withLinks).flatMap(neededBy), userModules];
  const compilers = [...COMPILERS, ...others]
    .flatMap((name) => locate(name) ?? []).map(describeFile);
  // A folder such as ~/bin stays hidden, but the other links in it are needed too.
  const hidden = programs.filter((program) => paths.includes(program))
    .map(dirname).filter((folder) => !/^\/s?bin$/.test(folder));
  const links = [...new Set(hidden)].reverse().flatMap(linksIn);
  folders.push(makeLinks(`${shared}/links`, Object.fromEntries(links)));
  return {
    env: { PATH: folders.join(":"), PYTHONUSERBASE: userBase },
    paths: [...new Set(paths)].filter(existsSync),
    isGcc: !isClang || gcc !== undefined,
    compilers: [version, ...compilers],
  };
}

function describeFile(path: string): string {
  const { size, mtime } = Deno.statSync(path);
  return `${Deno.realPathSync(path)} ${size} ${mtime?.getTime()}`;
}

function linksIn(folder: string): [name: string, target: string][] {
  return [...Deno.readDirSync(folder)]
    .filter(({ name, isSymlink }) =>
      isSymlink && existsSync(`${folder}/${name}`)
    )
    .map(({ name }) => [name, Deno.realPathSync(`${folder}/${name}`)]);
}

function makeLinks(folder: string, links: Record<string, string>): string {
  Deno.mkdirSync(folder, { recursive: true });
  for (const path of [dirname(folder), folder]) Deno.chmodSync(path, 0o755);
  for (const [name, target] of Object.entries(links)) {
    Deno.symlinkSync(target, `${folder}/${name}`);
  }
  return folder;
}

function outputOf(program: string, ...args: string[]): string {
  const { stdout } = new Deno.Command(program, { args }).outputSync();
  return new TextDecoder().decode(stdout);
}

/** The newest GCC with a name such as g++-14, which is how Homebrew names it. */
function numberedGcc(folders: string[]): string | undefined {
  const found = folders.filter(existsSync).flatMap((folder) =>
    [...Deno.readDirSync(folder)]
      .filter(({ name }) => /^g\+\+-\d+$/.test(name))
      .map(({ name }) => `${folder}/${name}`)
  );
  const version = (path: string): number => Number(path.split("-").at(-1));
  return found.sort((a, b) => version(b) - version(a))[0];
}

/** Gives that GCC the names that makefiles use. */
function gccLinks(cpp: string): Record<string, string> {
  const c = cpp.replace(/g\+\+(?=-\d+$)/, "gcc");
  return { "g++": cpp, "c++": cpp, "gcc": c, "cc": c };
}

/** A program's path, and each path that it leads to if it is a link. */
function withLinks(path: string): string[] {
  if (!Deno.lstatSync(path).isSymlink) return [path, Deno.realPathSync(path)];
  const folder = Deno.realPathSync(dirname(path));
  return [path, ...withLinks(resolve(folder, Deno.readLinkSync(path)))];
}

/** The parts of a program's installation, or else only the program. */
function neededBy(program: string): string[] {
  const prefix = dirname(dirname(program));
  // These hold much else beside programs.
  const isMixed = ["/", homedir(), `${homedir()}/.local`].includes(prefix);
  if (isMixed || basename(dirname(program)) !== "bin") return [program];
  return [...Deno.readDirSync(prefix)]
    .filter(({ name }) => INSTALLED_PARTS.test(name))
    .map(({ name }) => `${prefix}/${name}`);
}
