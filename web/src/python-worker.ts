// A Worker that runs a controller in Pyodide, through the same adapter as on the desktop.
import { loadPyodide } from "pyodide";
import createPyodideModule from "#pyodide-module";
import type { PythonStart } from "./messages.ts";
import type { Heard } from "./program.ts";

/** Returns the function that answers a line. */
async function start({ home, files, adapter, bot, secondsForAMove }: PythonStart): Promise<(line: string) => void> {
  // A plain host may not know the type of a .wasm file.
  WebAssembly.instantiateStreaming = async (response, imports) =>
    WebAssembly.instantiate(await (await response).arrayBuffer(), imports);
  let printed = "";
  const mostKept = 4000;
  const print = (line: string) => {
    printed = `${printed}${line}\n`.slice(-mostKept);
  };
  const python = await loadPyodide({
    indexURL: home,
    createPyodideModule,
    stdin: () => null,
    stdout: print,
    stderr: print,
  });
  const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/"));
  for (const [path, bytes] of Object.entries(files)) {
    python.FS.mkdirTree(folderOf(path));
    python.FS.writeFile(path, bytes);
  }
  python.pyimport("sys").path.append(folderOf(adapter));
  const session = python.pyimport("run_controller").Session(bot, secondsForAMove);

  // Python looks here now and then for a signal. A real one would need memory that is shared with the page.
  const interrupt = 2;
  let deadline = Number.POSITIVE_INFINITY;
  const takeSignal = () => {
    if (performance.now() < deadline) return 0;
    deadline = Number.POSITIVE_INFINITY;
    return interrupt;
  };
  python.setInterruptBuffer(Object.defineProperty({}, 0, { get: takeSignal, set: () => undefined }) as Int32Array);

  const say = (seconds: number, work: () => string) => {
    deadline = performance.now() + 1000 * seconds;
    const said = `${work()}\n`;
    self.postMessage({ said, printed } satisfies Partial<Heard>);
    printed = "";
  };
  say(session.seconds_to_load, () => session.load());
  return (line) => line.trim() && say(secondsForAMove, () => session.answer(line));
}

let started: ReturnType<typeof start> | undefined;
self.onmessage = ({ data }: MessageEvent<PythonStart | string>) => {
  if (typeof data !== "string") started = start(data);
  started
    ?.then((answer) => typeof data === "string" && answer(data))
    .catch((error) => self.postMessage({ printed: String(error), hasEnded: true } satisfies Partial<Heard>));
};
