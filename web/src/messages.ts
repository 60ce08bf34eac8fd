// What the page and a Worker say to each other.

import type { Bytes, ImageWish } from "./program.ts";

/** An image, and its size in its file. Or else why there is none. */
export type Bitmap = { bitmap: ImageBitmap; width: number; height: number } | "too-large" | "unreadable";

export type ToWorker =
  | { kind: "program"; code: WebAssembly.Module }
  | { kind: "job"; files: Bytes; job: Bytes }
  | { kind: "bitmap"; answer: Bitmap };

/** To a Python Worker: first this, and then lines. */
export interface PythonStart {
  /** The address of Pyodide's files. */
  home: string;
  files: Record<string, Bytes>;
  adapter: string;
  bot: string;
  secondsForAMove: number;
}

export type FromWorker =
  | { kind: "progress"; done: number }
  | { kind: "reply"; files: Bytes; result: Bytes }
  | { kind: "failure"; message: string }
  | { kind: "crash"; cause: string }
  | { kind: "image"; file: Blob; wish: ImageWish };
