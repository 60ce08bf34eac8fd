// The page: it fetches the program, gives it a canvas, and steps it.

import { fileGlue } from "./files.ts";
import { listen, textBoxOn } from "./input.ts";
import { lettering } from "./lettering.ts";
import { causeOf, type PageGlue, type Program, putFile, runProgram, type Tell } from "./program.ts";
import { pythonGlue } from "./python.ts";
import { keepFolder, openStorage } from "./storage.ts";
import { workerGlue } from "./workers.ts";

function element<T extends Element>(selector: string): T {
  const found = document.querySelector<T>(selector);
  if (!found) throw new Error(`no ${selector}`);
  return found;
}

const canvas = element<HTMLCanvasElement>("canvas");
const progress = element<HTMLProgressElement>("progress");
/** Unset until it has started, and once it has failed. */
let running: Program | undefined;
let timer = 0;
let isInside = false;

function giveUp(error: unknown): void {
  console.error(causeOf(error, running));
  running = undefined;
  progress.hidden = canvas.hidden = true;
  element<HTMLElement>("#failure").hidden = false;
}

const tell: Tell = (call, stepsNow = true) => {
  // The program's own doing, such as focusing the text box, can cause an event.
  if (isInside) return queueMicrotask(() => tell(call, stepsNow));
  if (!running) return;
  isInside = true;
  try {
    call?.(running);
    if (!stepsNow) return;
    clearTimeout(timer);
    const sleep = running.step();
    if (!document.hidden) timer = window.setTimeout(tell, sleep);
  } catch (error) {
    giveUp(error);
  } finally {
    isInside = false;
  }
};

/** It is packed already, because a plain host may not pack it, or even know its type. */
async function fetchProgram(): Promise<WebAssembly.Module> {
  const response = await fetch(`${RELEASE}/program.bin`);
  if (!response.ok || !response.body) throw new Error(`the program was not found (${response.status})`);
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(part, onward) {
      progress.value += part.length / PROGRAM_BYTES;
      onward.enqueue(part);
    },
  });
  const code = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }));
}

function screenGlue() {
  const pen = canvas.getContext("2d", { alpha: false });
  let wakeLock: Promise<WakeLockSentinel | undefined> | undefined;
  return {
    showPixels(pixels, x, y, width) {
      pen?.putImageData(
        new ImageData(new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.length), width),
        x,
        y,
      );
    },
    setTitle(title, language) {
      document.title = title;
      document.documentElement.lang = language;
    },
    toggleFullScreen() {
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.();
    },
    keepAwake(isWanted) {
      if (isWanted && !document.hidden) {
        wakeLock ??= navigator.wakeLock?.request().catch(() => undefined);
      } else {
        wakeLock?.then((lock) => lock?.release());
        wakeLock = undefined;
      }
    },
  } satisfies Partial<PageGlue>;
}

function fitCanvas(program: Program): void {
  const box = canvas.getBoundingClientRect();
  const [width, height] = [box.width, box.height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
  if (width === canvas.width && height === canvas.height) return;
  Object.assign(canvas, { width, height });
  program.onResize(canvas.width, canvas.height);
}

function openLink(program: Program): void {
  if (location.hash.length > 1) program.onLink(location.hash);
}

/** What the title does without. */
async function fetchTheRest(program: Program): Promise<void> {
  for (const font of ["DejaVuSans-Bold.ttf", "DejaVuSans.ttf"]) {
    const response = await fetch(`${RELEASE}/${font}`);
    if (response.ok) putFile(program.FS, `/fonts/${font}`, new Uint8Array(await response.arrayBuffer()));
  }
  await navigator.serviceWorker?.register("service-worker.js");
}

async function main(): Promise<void> {
  const [code, database] = await Promise.all([fetchProgram(), openStorage()]);
  const program: Program = await runProgram(code, {
    ...lettering,
    ...screenGlue(),
    ...fileGlue(() => program, tell),
    ...workerGlue(code, tell),
    ...pythonGlue(() => program),
    placeTextBox: textBoxOn(canvas, element("#text"), tell),
  });
  const kept = database && keepFolder(database, program.FS, (trouble) => tell((to) => to.complain(trouble)));
  const isKept = await kept?.then(
    () => true,
    () => false,
  );

  program.start(location.href.replace(/[?#].*/, ""), navigator.languages, matchMedia("(pointer: coarse)").matches);
  if (!isKept) program.complain("storage-refused");
  running = program;
  progress.hidden = true;
  tell(fitCanvas);
  performance.mark("first-frame");
  tell(openLink);
  addEventListener("resize", () => tell(fitCanvas));
  addEventListener("hashchange", () => tell(openLink));
  listen(canvas, program, tell);
  // For tests and other tools, which cannot read a canvas.
  Object.assign(window, { tetrisLabels: () => running?.labels() });
  // The game does without both.
  fetchTheRest(program).catch(() => undefined);
}

main().catch(giveUp);
