// All that passes between the C++ program (src/browser) and this glue.

import createProgram from "#program";
import type { Lettering } from "./lettering.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

/** The program's files, which are in memory. */
export interface Files {
  readFile(path: string): Bytes;
  writeFile(path: string, bytes: Bytes): void;
  readdir(path: string): string[];
  mkdirTree(path: string): void;
  rename(from: string, to: string): void;
  unlink(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
  analyzePath(path: string): { exists: boolean };
  stat(path: string): { mode: number; mtime: Date };
  isDir(mode: number): boolean;
}

export type Trouble = "storage-refused" | "storage-full" | "copy-refused" | "file-too-large" | "file-unreadable";
/** 1 for down, -1 for up and 0 for a move. */
export type Phase = 1 | 0 | -1;

export interface Program {
  FS: Files;
  /** The type and the words of a C++ exception. */
  getExceptionMessage(exception: unknown): string[];
  SDL2?: { audioContext?: AudioContext };

  // On the page. Positions are in the canvas's pixels, but a finger's run from 0 to 1.
  start(site: string, locales: readonly string[], isTouched: boolean): void;
  step(): number;
  onResize(width: number, height: number): void;
  onKey(key: KeyboardEvent, isDown: boolean): void;
  onMouse(phase: Phase, button: number, x: number, y: number): void;
  onFinger(phase: Phase, finger: number, x: number, y: number, milliseconds: number): void;
  onWheel(steps: number): void;
  onFocusLost(): void;
  onFile(path: string): void;
  onLink(link: string): void;
  onPaste(text: string): void;
  onText(text: string): void;
  endTyping(isAccepted: boolean): void;
  pollControllers(): boolean;
  readIn(folder: string): void;
  complain(trouble: Trouble): void;
  labels(): { words: string; x: number; y: number }[];
  onProgress(worker: number, done: number): void;
  onReply(worker: number, files: Bytes, result: Bytes): void;
  onFailure(worker: number, message: string): void;
  onCrash(worker: number, cause: string): void;

  // In a Worker.
  acceptJob(files: Bytes, job: Bytes): void;
  tryJob(): boolean;
  nextSound(): Bytes;
  nextShot(): Bytes;
}

/** Makes a call to the program, and then has it take a step, unless that can wait for the next. */
export type Tell = (call?: (program: Program) => void, stepsNow?: boolean) => void;

/** The bytes that the program passes are views of its memory, and must be copied to be kept. */
export interface PageGlue extends Lettering {
  showPixels(pixels: Bytes, x: number, y: number, width: number): void;
  setTitle(title: string, language: string): void;
  placeTextBox(box: TextBox | null): void;
  toggleFullScreen(): void;
  keepAwake(isWanted: boolean): void;
  copy(text: string): void;
  askToPaste(): void;
  pickFile(): void;
  download(path: string): void;
  canShare(path: string): boolean;
  share(path: string): void;
  saveOut(): void;
  pickFilesToReadIn(): void;
  sendJob(worker: number, files: Bytes, job: Bytes): void;
  stopWorker(worker: number): void;
  startPython(adapter: string, bot: string, secondsForAMove: number): Conversation;
}

export interface Heard {
  said: string;
  printed: string;
  hasEnded: boolean;
}

export interface Conversation {
  say(line: string): void;
  /** What has come since the last call. */
  listen(): Heard;
  end(): void;
}

/** A slow function gives undefined until it has finished, and a string if it has failed. */
export interface WorkerGlue extends Lettering {
  reportProgress(done: number): void;
  reply(files: Bytes, result: Bytes): void;
  fail(message: string): void;
  decodeImage(bytes: Bytes, wish: ImageWish): DecodedImage | string | undefined;
  /** Empty if no video can be made. */
  videoExtension(): string | undefined;
  encodeVideo(plan: VideoPlan): Bytes | string | undefined;
}

export interface TextBox {
  x: number;
  y: number;
  width: number;
  height: number;
  text: string;
  ink: string;
  paper: string;
}

export interface ImageWish {
  frame: number;
  longestSide: number;
  mostPixels: number;
  isDrawing: boolean;
}

export interface DecodedImage {
  pixels: ImageData;
  /** Of the file, before it was reduced. */
  width: number;
  height: number;
  frames: number;
  isLossy: boolean;
}

export interface VideoPlan {
  width: number;
  height: number;
  frames: number;
  framesASecond: number;
  sampleRate: number;
  channels: number;
  title: string;
}

/** The page compiles the program once, and each Worker makes its own copy of that. */
export function runProgram(code: WebAssembly.Module, glue: PageGlue | WorkerGlue): Promise<Program> {
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, use: (instance: WebAssembly.Instance) => void) => {
      WebAssembly.instantiate(code, imports).then(use).catch(reject);
    };
    createProgram({ glue, instantiateWasm }).then((program) => resolve(program as Program), reject);
  });
}

export function causeOf(error: unknown, program?: Program): string {
  return error instanceof Error || !program ? String(error) : program.getExceptionMessage(error).join(": ");
}

export function putFile(files: Files, path: string, bytes: Bytes): void {
  files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  files.writeFile(path, bytes);
}

/** In all its folders too. */
export function filesIn(files: Files, folder: string): string[] {
  const paths = files.readdir(folder).flatMap((name) => (name.startsWith(".") ? [] : `${folder}/${name}`));
  return paths.flatMap((path) => (files.isDir(files.stat(path).mode) ? filesIn(files, path) : path));
}
