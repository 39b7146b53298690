/** Someone at the page: what they press, and what they then see. */
import { assertEquals } from "@std/assert";
import type { Handle, WebDriver } from "./webdriver.ts";

export const KEYS = {
  tab: "\ue004",
  enter: "\ue007",
  escape: "\ue00c",
  left: "\ue012",
  up: "\ue013",
  right: "\ue014",
  down: "\ue015",
};
/** Only a test that fails waits this long. */
const PATIENCE_MS = 30_000;

const LABELLED = `return [...document.querySelectorAll("a, button, summary")]
  .findLast((e) => e.checkVisibility() && !e.disabled &&
    [e.ariaLabel, ...e.innerText.split("\\n")].includes(arguments[0]))`;

/** Asks again and again, until there is an answer. */
export async function until<T>(
  ask: () => Promise<T | undefined | null | false>,
  failure: () => string,
): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const answer = await ask();
    if (answer) return answer;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  throw new Error(failure());
}

export class Visitor {
  constructor(readonly driver: WebDriver, readonly folder: string) {}

  /** The address of the built page. */
  get page(): string {
    return `file://${this.folder}/parlor.html`;
  }

  /** Follows a link, or with a bare fragment moves about in the built page. */
  async go(address: string): Promise<void> {
    const url = new URL(address, this.page).href;
    await this.driver.send("/url", { url });
    await this.#settle();
  }

  async navigate(way: "refresh" | "back" | "forward"): Promise<void> {
    await this.driver.send(`/${way}`, {});
    await this.#settle();
  }

  find(selector: string): Promise<Handle> {
    return until(
      () =>
        this.driver.run(
          `return document.querySelector(arguments[0])`,
          selector,
        ),
      () => `There is no ${selector}`,
    );
  }

  /** Clicks the last button or link with this label, or line of text. */
  async click(label: string): Promise<void> {
    await until(async () => {
      const element = await this.driver.run<Handle | null>(LABELLED, label);
      return element && await this.driver.act(element, "click", {}).then(
        () => true,
        // It may have been redrawn since it was found.
        (error) => /stale/.test(error.message) ? false : Promise.reject(error),
      );
    }, () => `Nothing to click is labelled ${label}`);
    await this.#settle();
  }

  /** Types in place of what a box holds. */
  async type(selector: string, text: string): Promise<void> {
    const box = await this.find(selector);
    await this.driver.run("arguments[0].focus(); arguments[0].select?.()", box);
    await this.press(text);
  }

  /** As `type`, but all at once. */
  async paste(selector: string, text: string): Promise<void> {
    await this.type(selector, "");
    await this.driver.devTools("Input.insertText", { text });
  }

  async command(...lines: string[]): Promise<void> {
    for (const line of lines) {
      await this.paste("[name=command]", line);
      await this.press(KEYS.enter);
    }
  }

  /** Presses keys, wherever the focus is. */
  async press(keys: string): Promise<void> {
    const actions = [...keys].flatMap((value) =>
      ["keyDown", "keyUp"].map((type) => ({ type, value }))
    );
    if (actions.length === 0) return;
    await this.driver.send("/actions", {
      actions: [{ type: "key", id: "keyboard", actions }],
    });
  }

  /** Writes a file, and chooses it in the last file box on the page. */
  async choose(name: string, content: string | Uint8Array): Promise<void> {
    const path = `${this.folder}/${name}`;
    await Deno.writeFile(
      path,
      typeof content === "string" ? new TextEncoder().encode(content) : content,
    );
    const box = await this.driver.run<Handle>(
      `return [...document.querySelectorAll("[type=file]")].at(-1)`,
    );
    await this.driver.act(box, "value", { text: path });
  }

  /** Opens a file by the header's button. */
  async open(name: string, content: string | Uint8Array): Promise<void> {
    await this.click("Open…");
    await this.choose(name, content);
  }

  /** The text of a file, once the browser has saved it. */
  downloaded(name: string): Promise<string> {
    return until(
      () => Deno.readTextFile(`${this.folder}/${name}`).catch(() => undefined),
      () => `${name} was not downloaded`,
    );
  }

  /** The text, or the value, of everything that matches. */
  texts(selector: string): Promise<string[]> {
    return this.driver.run(
      `return [...document.querySelectorAll(arguments[0])].map((e) =>
        e.matches("input, textarea") ? e.value : e.textContent)`,
      selector,
    );
  }

  /** Fails unless some text comes to be shown. */
  async sees(selector: string, wanted: string): Promise<void> {
    let seen: string[] = [];
    await until(
      async () =>
        (seen = await this.texts(selector)).some((t) => t.includes(wanted)),
      () => `Expected "${wanted}" in ${selector}: ${JSON.stringify(seen)}`,
    );
  }

  /** The sixteen values, as a screen reader has them. */
  async board(): Promise<number[]> {
    return (await this.texts(".board td")).map((text) => parseInt(text) || 0);
  }

  async assertCount(selector: string, count: number): Promise<void> {
    assertEquals((await this.texts(selector)).length, count, selector);
  }

  /** Those selectors of which no match, or not all, can be seen without scrolling. */
  outOfSight(...selectors: string[]): Promise<string[]> {
    return this.driver.run(
      `const isWhole = (e) => new Promise((resolve) => new IntersectionObserver(
         ([seen]) => resolve(seen.intersectionRatio > 0.98)).observe(e));
       return Promise.all(arguments[0].map(async (selector) => {
         const all = await Promise.all([...document.querySelectorAll(selector)].map(isWhole));
         return all.length > 0 && all.every(Boolean) ? [] : selector;
       })).then((missed) => missed.flat())`,
      selectors,
    );
  }

  /** Keeps the next job from its worker, so it is endless on any machine. */
  async stallNextSearch(): Promise<void> {
    await this.driver.run(`const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = () => Worker.prototype.postMessage = postMessage`);
  }

  async resize(width: number, height: number): Promise<void> {
    // A phone's scroll bars take no room.
    await this.driver.devTools("Emulation.setScrollbarsHidden", {
      hidden: width < 600,
    });
    await this.driver.devTools("Emulation.setDeviceMetricsOverride", {
      width,
      height,
      deviceScaleFactor: 1,
      mobile: false,
    });
  }

  /** Sets media features, such as `prefers-color-scheme`. */
  async prefer(features: Record<string, string>): Promise<void> {
    await this.driver.devTools("Emulation.setEmulatedMedia", {
      features: Object.entries(features).map(([name, value]) => ({
        name,
        value,
      })),
    });
  }

  /** Lets a change of address be heard, and its screen be drawn. */
  async #settle(): Promise<void> {
    await until(
      () =>
        this.driver.run(`return new Promise((resolve) => setTimeout(() =>
          resolve(!!document.querySelector("main:not([aria-busy]) h1"))))`),
      () => "No screen was drawn",
    );
  }
}
