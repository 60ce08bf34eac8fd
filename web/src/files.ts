// Files and text that come from the user's device, and go to it.

import { unzipSync, zipSync } from "fflate";
import { type Bytes, filesIn, type Program, putFile, type Tell } from "./program.ts";
import { userFolder } from "./storage.ts";

/** The program's own limit, which is applied here before a file is read into memory. */
const mostBytes = 128 * 2 ** 20;

const types: Record<string, string> = { mp4: "video/mp4", webm: "video/webm", gif: "image/gif", png: "image/png" };

function safeName(name: string): string {
  return name.replaceAll("/", "-").replace(/^\.*$/, "-");
}

/** It names no kinds of file, or a phone would grey out our own, whose endings it does not know. */
function pick(use: (files: File[]) => void): void {
  const input = document.querySelector<HTMLInputElement>("#picker");
  if (!input) return;
  Object.assign(input, { value: "", onchange: () => use([...(input.files ?? [])]) });
  input.click();
}

function downloadFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Where there is no clipboard object, as on a site without https. */
function copyBySelecting(text: string): boolean {
  const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  document.body.append(area);
  area.select();
  const isCopied = document.execCommand("copy");
  area.remove();
  return isCopied;
}

export function fileGlue(program: () => Program, tell: Tell) {
  async function bytesOf(file: Blob): Promise<Bytes | undefined> {
    const bytes = file.size > mostBytes ? undefined : await file.arrayBuffer().catch(() => undefined);
    if (!bytes) tell((to) => to.complain(file.size > mostBytes ? "file-too-large" : "file-unreadable"));
    return bytes && new Uint8Array(bytes);
  }

  /** Of several files the first is opened, unless they are a bot: that needs the others beside it. */
  async function open(...files: File[]): Promise<void> {
    const bot =
      files.find(({ name }) => name === "block_controller.py") ?? files.find(({ name }) => name.endsWith(".py"));
    const main = bot ?? files[0];
    if (!main) return;
    // Unsaved work belongs to a path, and a phone gives all its photos one name.
    const pathOf = (file: File) => `opened/${main.size.toString(36)}${bot ? "/Python" : ""}/${safeName(file.name)}`;
    for (const file of bot ? files : [main]) {
      const bytes = await bytesOf(file);
      if (!bytes) return;
      putFile(program().FS, `/${pathOf(file)}`, bytes);
    }
    tell((to) => to.onFile(pathOf(main)));
  }

  async function readIn(picked: File[]): Promise<void> {
    const folder = "/arrivals";
    let room = mostBytes;
    const filter = (entry: { name: string; originalSize: number }) => {
      room -= entry.originalSize;
      if (room < 0) throw new RangeError();
      return !entry.name.endsWith("/");
    };
    program().FS.mkdirTree(folder);
    for (const file of picked) {
      const bytes = await bytesOf(file);
      if (!bytes) return;
      try {
        const contents = /\.zip$/i.test(file.name) ? unzipSync(bytes, { filter }) : { [file.name]: bytes };
        for (const [name, content] of Object.entries(contents)) {
          putFile(program().FS, [folder, ...name.split(/[/\\]/).map(safeName)].join("/"), content as Bytes);
        }
      } catch {
        return tell((to) => to.complain(room < 0 ? "file-too-large" : "file-unreadable"));
      }
    }
    tell((to) => to.readIn(folder));
  }

  function fileAt(path: string, bytes: Bytes = program().FS.readFile(path)): File {
    const type = types[path.slice(path.lastIndexOf(".") + 1)] ?? "application/octet-stream";
    return new File([bytes], path.slice(path.lastIndexOf("/") + 1), { type });
  }

  async function askToPaste(): Promise<void> {
    const [item] = (await navigator.clipboard?.read().catch(() => undefined)) ?? [];
    const type = item?.types.find((one) => one.startsWith("image/")) ?? item?.types.find((one) => one === "text/plain");
    const blob = type ? await item?.getType(type) : undefined;
    if (blob && type !== "text/plain") return open(new File([blob], `image.${type?.match(/\/(\w+)/)?.[1]}`));
    const text = (await blob?.text()) ?? "";
    tell((to) => to.onPaste(text));
  }

  function receive(event: Event, data: DataTransfer | null, useText: (text: string) => void): void {
    if (!data || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    data.files.length > 0 ? open(...data.files) : useText(data.getData("text/plain"));
  }

  addEventListener("paste", (event) => receive(event, event.clipboardData, (text) => tell((to) => to.onPaste(text))));
  addEventListener("drop", (event) => receive(event, event.dataTransfer, (text) => tell((to) => to.onLink(text))));
  addEventListener("dragover", (event) => event.preventDefault());

  const shareable = new Map<string, boolean>();
  return {
    askToPaste,
    copy(text: string): void {
      const tryOldWay = () => copyBySelecting(text) || tell((to) => to.complain("copy-refused"));
      (navigator.clipboard?.writeText(text) ?? Promise.reject()).catch(tryOldWay);
    },
    pickFile: () => pick((files) => open(...files)),
    pickFilesToReadIn: () => pick(readIn),
    download: (path: string) => downloadFile(fileAt(path)),
    canShare(path: string): boolean {
      // It is asked in every frame, and only the kind of file counts.
      if (!shareable.has(path))
        shareable.set(path, navigator.canShare?.({ files: [fileAt(path, new Uint8Array(1))] }) ?? false);
      return shareable.get(path) === true;
    },
    share(path: string): void {
      const file = fileAt(path);
      navigator.share({ files: [file] }).catch((error: Error) => error.name === "AbortError" || downloadFile(file));
    },
    saveOut(): void {
      const { FS } = program();
      const paths = filesIn(FS, userFolder).filter((path) => !path.endsWith(".lock"));
      const zip = zipSync(Object.fromEntries(paths.map((path) => [path.slice(1), FS.readFile(path)])));
      downloadFile(new File([zip as Bytes], "tetris.zip", { type: "application/zip" }));
    },
  };
}
