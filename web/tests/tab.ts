// A real browser on the built site, worked as a person would: by keys, or by tapping words that are on the screen.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, type KeyInput, launch, type Page } from "puppeteer-core";
import { serve } from "../tools/serve.ts";

export const root = dirname(dirname(import.meta.dirname));
export const desktopProgram = process.env.TETRIS ?? join(root, "build/tetris");
export const phone = { width: 390, height: 844, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
export const laptop = { width: 1000, height: 760 };

interface Label {
  words: string;
  x: number;
  y: number;
}

/** Runs the desktop program, with a user's folder of its own. */
export function desktop(home: string, ...words: string[]): string {
  const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, LC_ALL: "C" };
  return execFileSync(desktopProgram, words, { env, encoding: "utf8", stdio: "pipe" }).trim();
}

/** A fractal, since that has detail at every scale. */
export function makePhoto(folder: string, size: string): string {
  const file = join(folder, "photo.jpg");
  execFileSync("ffmpeg", [
    "-v",
    "error",
    "-f",
    "lavfi",
    "-i",
    `mandelbrot=s=${size}:maxiter=200`,
    "-frames:v",
    "1",
    file,
  ]);
  return file;
}

export function onPath(name: string): string {
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
  if (!found) throw new Error(`${name} is not on the PATH`);
  return found;
}

export async function until<T>(
  what: () => string,
  look: () => Promise<T | undefined | false> | T | undefined | false,
): Promise<T> {
  const patience = Number(process.env.PATIENCE ?? 90_000);
  for (const start = Date.now(); Date.now() - start < patience; await sleep(40)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`gave up waiting for ${what()}`);
}

/** The site in a subfolder of a plain host, and a place for files. */
export async function hostSite() {
  const folder = mkdtempSync(join(tmpdir(), "tetris-web-"));
  const files = join(folder, "host/class/game");
  cpSync(join(root, "build-web/site"), files, { recursive: true });
  const { server, address } = await serve(join(folder, "host"), 0);
  const asked: string[] = [];
  server.on("request", ({ url = "" }) => asked.push(url));
  const goOffline = () => server.close().closeAllConnections();
  const close = () => {
    goOffline();
    rmSync(folder, { recursive: true, force: true });
  };
  const release = join(files, readdirSync(files).find((name) => name.startsWith("release-")) ?? "");
  return { folder, files, release, asked, address: `${address}class/game/`, goOffline, close };
}

/** With nothing stored. */
export async function openBrowser(name: "chrome" | "firefox" = "chrome") {
  const site = await hostSite();
  const downloads = join(site.folder, "downloads");
  mkdirSync(downloads);
  const browser: Browser = await launch(
    name === "firefox"
      ? {
          browser: name,
          executablePath: onPath("firefox-esr"),
          extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": downloads },
        }
      : {
          executablePath: onPath("chromium"),
          // Its sandbox does not start for root.
          args: [
            "--disable-quic",
            "--disable-component-update",
            "--lang=en-US",
            ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
          ],
          downloadBehavior: { policy: "allow", downloadPath: downloads },
        },
  );
  return {
    ...site,
    browser,
    /** `prepare` runs before the page is loaded. */
    async tab(viewport = laptop, link = site.address, prepare?: (page: Page) => Promise<unknown>): Promise<Tab> {
      const tab = new Tab(await browser.newPage());
      await tab.page.setViewport(viewport);
      await prepare?.(tab.page);
      await tab.page.goto(link);
      await tab.sees(/./);
      return tab;
    },
    async downloaded(ending: string): Promise<string> {
      const isDone = (name: string) => name.endsWith(ending) && !existsSync(join(downloads, `${name}.part`));
      return join(
        downloads,
        await until(
          () => `a download of ${ending}`,
          () => readdirSync(downloads).find(isDone),
        ),
      );
    },
    async [Symbol.asyncDispose]() {
      await browser.close();
      site.close();
    },
  };
}

export class Tab {
  readonly page: Page;
  readonly errors: string[] = [];

  constructor(page: Page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  async labels(): Promise<Label[]> {
    return (await this.page.evaluate("window.tetrisLabels?.() ?? []")) as Label[];
  }

  /** Waits for the words, and returns those that were drawn last. */
  sees(wanted: string | RegExp): Promise<Label> {
    let seen: Label[] = [];
    const matches = ({ words }: Label) => (typeof wanted === "string" ? words === wanted : wanted.test(words));
    return until(
      () => `${wanted} among: ${seen.map(({ words }) => words).join(" | ")} ${this.errors}`,
      async () => {
        seen = await this.labels();
        return seen.findLast(matches);
      },
    );
  }

  /** What stands after a caption such as SCORE. */
  async figure(caption: string): Promise<string> {
    const words = (await this.labels()).map((label) => label.words);
    return words[words.indexOf(caption) + 1] ?? "";
  }

  async tap(...all: (string | RegExp)[]): Promise<void> {
    const { deviceScaleFactor = 1, hasTouch } = this.page.viewport() ?? {};
    for (const words of all) {
      const { x, y } = await this.sees(words);
      const place = [x / deviceScaleFactor, y / deviceScaleFactor] as const;
      await (hasTouch ? this.page.touchscreen.tap(...place) : this.page.mouse.click(...place));
    }
  }

  async press(...keys: KeyInput[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** A finger's stroke, which takes `milliseconds` by the clock of its events, however busy the machine is. */
  async swipe(from: [number, number], by: [number, number], milliseconds: number): Promise<void> {
    const session = await this.page.createCDPSession();
    const steps = 6;
    const start = Date.now();
    for (let step = 0; step <= steps + 1; step++) {
      const part = Math.min(step, steps) / steps;
      const type = step === 0 ? "touchStart" : step <= steps ? "touchMove" : "touchEnd";
      const touchPoints = step > steps ? [] : [{ x: from[0] + by[0] * part, y: from[1] + by[1] * part }];
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints,
        timestamp: (start + milliseconds * part) / 1000,
      });
    }
    await session.detach();
  }

  async pick(words: string, ...files: string[]): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForFileChooser(), this.tap(words)]);
    await chooser.accept(files);
  }

  /** As if the file had come from another program. */
  async receive(way: "drop" | "paste", file: string): Promise<void> {
    const send = (kind: string, name: string, bytes: number[]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], name));
      dispatchEvent(
        kind === "drop"
          ? new DragEvent(kind, { dataTransfer: data })
          : new ClipboardEvent(kind, { clipboardData: data }),
      );
    };
    await this.page.evaluate(send, way, basename(file), [...readFileSync(file)]);
  }

  /** The browser's storage, as the text of each file by its path. */
  stored(): Promise<Record<string, string>> {
    return this.page.evaluate(async () => {
      const done = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const database = await done(indexedDB.open("tetris"));
      const files = await done(database.transaction("files").objectStore("files").getAll());
      return Object.fromEntries(files.map(({ path, bytes }) => [path, new TextDecoder().decode(bytes)]));
    });
  }

  storedFile(pattern: RegExp): Promise<string> {
    return until(
      () => `a stored ${pattern}`,
      async () => Object.entries(await this.stored()).find(([path]) => pattern.test(path))?.[1],
    );
  }

  /** Starts Marathon from the title, and waits out the countdown. */
  async playMarathon(): Promise<void> {
    await this.tap("Play", "Marathon");
    await this.sees("SCORE");
    await until(
      () => "the countdown",
      async () => !(await this.labels()).some(({ words }) => /^(READY|GO!)$/.test(words)),
    );
  }
}
