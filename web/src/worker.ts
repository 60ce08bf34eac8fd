// A Worker: a second copy of the program, which does one job at a time.

import { decodeImage } from "./images.ts";
import { lettering } from "./lettering.ts";
import type { Bitmap, FromWorker, ToWorker } from "./messages.ts";
import { type Bytes, type ImageWish, type Program, runProgram, type WorkerGlue } from "./program.ts";
import { bestEncoding, encodeVideo } from "./video.ts";

let started: Promise<Program>;
let onBitmap: (answer: Bitmap) => void;
/** What the slow functions have found for the present job, and the one that it is waiting for. */
const answers = new Map<string, unknown>();
let waiting: Promise<unknown>;
let lastReport = 0;

function post(message: FromWorker, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

/** The first call begins the work and gives nothing. The job is then run again, and finds the answer. */
function slowly<T>(name: string, work: () => Promise<T>): T | string | undefined {
  if (!answers.has(name)) {
    waiting = work()
      .catch((error) => String(error?.message ?? error))
      .then((answer) => answers.set(name, answer));
  }
  return answers.get(name) as T | string | undefined;
}

function reportProgress(done: number): void {
  const interval = 50;
  if (performance.now() - lastReport < interval) return;
  lastReport = performance.now();
  post({ kind: "progress", done });
}

function askForBitmap(file: Blob, wish: ImageWish): Promise<Bitmap> {
  post({ kind: "image", file, wish });
  return new Promise((resolve) => {
    onBitmap = resolve;
  });
}

const glue: WorkerGlue = {
  ...lettering,
  reportProgress,
  reply(filesView, resultView) {
    const [files, result] = [filesView.slice(), resultView.slice()];
    post({ kind: "reply", files, result }, [files.buffer, result.buffer]);
  },
  fail: (message) => post({ kind: "failure", message }),
  decodeImage: (bytes, wish) =>
    slowly("image", () => decodeImage(bytes.slice(), wish, (file) => askForBitmap(file, wish))),
  videoExtension: () => slowly("extension", async () => (await bestEncoding().catch(() => undefined))?.extension ?? ""),
  encodeVideo: (plan) => slowly("video", async () => encodeVideo(await started, plan, reportProgress)),
};

async function doJob(files: Bytes, job: Bytes): Promise<void> {
  const program = await started;
  program.acceptJob(files, job);
  while (!program.tryJob()) await waiting;
  answers.clear();
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "program") started = runProgram(data.code, glue);
  if (data.kind === "bitmap") onBitmap(data.answer);
  if (data.kind === "job") doJob(data.files, data.job).catch((error) => post({ kind: "crash", cause: String(error) }));
};
