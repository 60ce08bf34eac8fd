// Keeps the user's folder in IndexedDB, a file at a time, so that tabs never undo each other's work.

import { type Bytes, type Files, putFile, type Trouble } from "./program.ts";

export const userFolder = "/tetris";
const store = "files";

interface StoredFile {
  path: string;
  bytes: Bytes;
  modified: number;
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Null if the browser refuses, or does not answer. */
export async function openStorage(): Promise<IDBDatabase | null> {
  const patience = 3000;
  try {
    const request = indexedDB.open("tetris", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(store, { keyPath: "path" });
    return await Promise.race([resultOf(request), new Promise<null>((give) => setTimeout(give, patience, null))]);
  } catch {
    return null;
  }
}

/** Fills the folder from the database, and from then on keeps each like the other. */
export async function keepFolder(database: IDBDatabase, files: Files, complain: (trouble: Trouble) => void) {
  const { rename, unlink } = files;
  const otherTabs = new BroadcastChannel("tetris");
  /** When each file was modified, as the database was last known to have it. */
  const stored = new Map<string, number>();
  /** Changed here, and not yet in the database. One that has failed is tried again with the next. */
  const unsaved = new Set<string>();
  let isSaveDue = false;

  function save(): void {
    isSaveDue = false;
    const paths = [...unsaved];
    const fail = () => {
      for (const path of paths) unsaved.add(path);
      complain("storage-full");
    };
    try {
      const change = database.transaction(store, "readwrite");
      const saved = paths.map((path) => {
        const modified = files.analyzePath(path).exists ? files.stat(path).mtime.getTime() : undefined;
        if (modified === undefined) change.objectStore(store).delete(path);
        else change.objectStore(store).put({ path, bytes: files.readFile(path), modified } satisfies StoredFile);
        return [path, modified] as const;
      });
      change.onabort = fail;
      change.oncomplete = () => {
        for (const [path, modified] of saved) modified === undefined ? stored.delete(path) : stored.set(path, modified);
        otherTabs.postMessage(paths);
      };
      // At once, since the page may be closing.
      change.commit();
      unsaved.clear();
    } catch {
      fail();
    }
  }

  function note(path: string): void {
    if (!path.startsWith(`${userFolder}/`) || path.includes("/.")) return;
    unsaved.add(path);
    if (!isSaveDue) queueMicrotask(save);
    isSaveDue = true;
  }

  /** Without `paths`, all of them. */
  async function load(paths?: string[]): Promise<void> {
    const table = database.transaction(store).objectStore(store);
    const found: (StoredFile | undefined)[] = await (paths
      ? Promise.all(paths.map((path) => resultOf(table.get(path))))
      : resultOf(table.getAll()));
    const gone = new Set(paths ?? stored.keys());
    for (const file of found.filter((one) => one !== undefined)) {
      gone.delete(file.path);
      if (unsaved.has(file.path) || stored.get(file.path) === file.modified) continue;
      putFile(files, file.path, file.bytes);
      files.utime(file.path, file.modified, file.modified);
      stored.set(file.path, file.modified);
    }
    for (const path of gone) {
      if (stored.delete(path) && !unsaved.has(path) && files.analyzePath(path).exists) unlink(path);
    }
  }

  await load();
  // The program saves a file only by renaming a finished one onto it.
  files.rename = (from, to) => {
    rename(from, to);
    note(from);
    note(to);
  };
  files.unlink = (path) => {
    unlink(path);
    note(path);
  };
  otherTabs.onmessage = (message: MessageEvent<string[]>) => load(message.data);
  // A tab that was frozen has missed those messages.
  document.addEventListener("visibilitychange", () => document.hidden || load());
}
