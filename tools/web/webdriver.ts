/** Drives a headless Chromium: as much of WebDriver as the tests use. */

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const FLAGS = [
  "--headless",
  "--disable-gpu",
  "--disable-quic",
  "--disable-dev-shm-usage",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** An element of the page, as it goes to and from a script. */
export type Handle = { readonly [ELEMENT]: string };

/** Where Chromium and its driver are on PATH, if both are. */
export function findBrowser():
  | { chromium: string; driver: string }
  | undefined {
  const find = (...names: string[]): string | undefined =>
    (Deno.env.get("PATH") ?? "").split(":")
      .flatMap((folder) => names.map((name) => `${folder}/${name}`))
      .find(isFile);
  const chromium = find("chromium", "chromium-browser", "google-chrome");
  const driver = find("chromedriver");
  return chromium && driver ? { chromium, driver } : undefined;
}

function isFile(path: string): boolean {
  try {
    return Deno.statSync(path).isFile;
  } catch {
    return false;
  }
}

export class WebDriver implements AsyncDisposable {
  readonly #process: Deno.ChildProcess;
  #url = "";

  private constructor(process: Deno.ChildProcess) {
    this.#process = process;
  }

  /** Its profile and its downloads go in `folder`. */
  static async start(folder: string): Promise<WebDriver> {
    const { chromium, driver } = findBrowser()!;
    const process = new Deno.Command(driver, {
      args: ["--port=0"],
      env: { TMPDIR: folder },
      stdin: "null",
      stdout: "piped",
      stderr: "null",
    }).spawn();
    const browser = new WebDriver(process);
    try {
      browser.#url = `http://127.0.0.1:${await portOf(process)}/session`;
      const { sessionId } = await browser.send<{ sessionId: string }>("", {
        capabilities: {
          alwaysMatch: {
            "goog:loggingPrefs": { browser: "SEVERE" },
            "goog:chromeOptions": {
              binary: chromium,
              // Chromium won't start as root with its sandbox.
              args: Deno.uid() === 0 ? [...FLAGS, "--no-sandbox"] : FLAGS,
              prefs: {
                "download.default_directory": folder,
                "profile.default_content_setting_values.automatic_downloads": 1,
              },
            },
          },
        },
      });
      browser.#url += `/${sessionId}`;
      return browser;
    } catch (error) {
      process.kill();
      await process.status;
      throw error;
    }
  }

  /** A command of the session: a POST if it has a body, or else a GET. */
  async send<T>(path: string, body?: object, method?: string): Promise<T> {
    const response = await fetch(this.#url + path, {
      method: method ?? (body ? "POST" : "GET"),
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.message}`);
    return value;
  }

  /** A command of one element, such as `click`. */
  act<T>(element: Handle, command: string, body?: object): Promise<T> {
    return this.send(`/element/${element[ELEMENT]}/${command}`, body);
  }

  /** Runs the body of a function in the page. */
  run<T>(script: string, ...args: unknown[]): Promise<T> {
    return this.send("/execute/sync", { script, args });
  }

  /** A command of Chromium's DevTools protocol. */
  devTools<T>(cmd: string, params: object = {}): Promise<T> {
    return this.send("/goog/cdp/execute", { cmd, params });
  }

  /** The errors on the console since the last call. */
  async errors(): Promise<string[]> {
    const log = await this.send<{ message: string }[]>("/se/log", {
      type: "browser",
    });
    return log.map(({ message }) => message);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    try {
      await this.send("", undefined, "DELETE");
    } finally {
      this.#process.kill();
      await this.#process.status;
    }
  }
}

async function portOf({ stdout }: Deno.ChildProcess): Promise<string> {
  let said = "";
  for await (const bytes of stdout) {
    said += new TextDecoder().decode(bytes);
    const [, port] = /successfully on port (\d+)\./.exec(said) ?? [];
    if (port) return port;
  }
  throw new Error(`chromedriver did not start: ${said}`);
}
