// The page's side of its Workers. Which of them does which job is decided in src/browser/workers.cpp.

import type { Bitmap, FromWorker, ToWorker } from "./messages.ts";
import type { Bytes, ImageWish, Tell } from "./program.ts";

/** Only the page can read an SVG, or learn the size of an image without decoding it. */
async function bitmapOf(file: Blob, wish: ImageWish): Promise<Bitmap> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    // A drawing need not have a size.
    const [width, height] = [image.naturalWidth || 300, image.naturalHeight || 300];
    if (!wish.isDrawing) {
      return width * height > wish.mostPixels ? "too-large" : { bitmap: await createImageBitmap(file), width, height };
    }
    // A whole factor keeps the edges of pixel art hard.
    const fit = Math.min(wish.longestSide, 1024) / Math.max(width, height);
    const scaled = (length: number) => Math.max(1, Math.round(length * (Math.floor(fit) || fit)));
    const canvas = new OffscreenCanvas(scaled(width), scaled(height));
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return { bitmap: canvas.transferToImageBitmap(), width, height };
  } catch {
    return "unreadable";
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export function workerGlue(code: WebAssembly.Module, tell: Tell) {
  const workers = new Map<number, Promise<Worker>>();
  // It is fetched once, because the site may have a new release by the time that another Worker is needed.
  let script: Promise<string> | undefined;

  async function fetchScript(): Promise<string> {
    const response = await fetch(`${RELEASE}/worker.js`);
    if (!response.ok) throw new Error(`${response.status}`);
    return URL.createObjectURL(new Blob([await response.text()], { type: "text/javascript" }));
  }

  function post(worker: Worker, message: ToWorker, transfer: Transferable[] = []): void {
    worker.postMessage(message, transfer);
  }

  async function hear(number: number, worker: Worker, message: FromWorker): Promise<void> {
    if (message.kind === "progress") tell((to) => to.onProgress(number, message.done), false);
    if (message.kind === "reply") {
      // Taking in a photo and drawing it are each long enough to have a turn of their own.
      tell((to) => to.onReply(number, message.files, message.result), false);
      setTimeout(tell);
    }
    if (message.kind === "failure") tell((to) => to.onFailure(number, message.message));
    if (message.kind === "crash") tell((to) => to.onCrash(number, message.cause));
    if (message.kind !== "image") return;
    const answer = await bitmapOf(message.file, message.wish);
    post(worker, { kind: "bitmap", answer }, typeof answer === "string" ? [] : [answer.bitmap]);
  }

  async function start(number: number): Promise<Worker> {
    script ??= fetchScript();
    const worker = new Worker(await script);
    worker.onmessage = (event: MessageEvent<FromWorker>) => hear(number, worker, event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      hear(number, worker, { kind: "crash", cause: event.message });
    };
    post(worker, { kind: "program", code });
    return worker;
  }

  return {
    sendJob(number: number, filesView: Bytes, jobView: Bytes): void {
      const [files, job] = [filesView.slice(), jobView.slice()];
      const started = workers.get(number) ?? start(number);
      workers.set(number, started);
      started.then(
        (worker) => post(worker, { kind: "job", files, job }, [files.buffer, job.buffer]),
        (error: Error) => {
          script = undefined;
          if (workers.get(number) === started) tell((to) => to.onCrash(number, error.message));
        },
      );
    },
    stopWorker(number: number): void {
      const stop = (worker: Worker) => Object.assign(worker, { onmessage: null, onerror: null }).terminate();
      workers.get(number)?.then(stop, () => undefined);
      workers.delete(number);
    },
  };
}
