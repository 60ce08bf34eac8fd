// The page's side of a Worker that runs a controller. Python is fetched only when the first one starts.
import type { PythonStart } from "./messages.ts";
import { type Conversation, filesIn, type Heard, type Program } from "./program.ts";

const silence: Heard = { said: "", printed: "", hasEnded: false };

export function pythonGlue(program: () => Program) {
  return {
    startPython(adapter: string, bot: string, secondsForAMove: number): Conversation {
      const { FS } = program();
      const paths = [adapter, bot].flatMap((file) => filesIn(FS, file.slice(0, file.lastIndexOf("/"))));
      const files = Object.fromEntries(paths.map((path) => [path, FS.readFile(path)]));
      const home = new URL(`${RELEASE}/python/`, location.href).href;
      // Only a Worker that is made from a blob is bound by the page's ban on other hosts.
      const script = URL.createObjectURL(
        new Blob([`import ${JSON.stringify(`${home}worker.js`)}`], { type: "text/javascript" }),
      );
      const worker = new Worker(script, { type: "module" });
      let heard = silence;
      const hear = ({ said = "", printed = "", hasEnded = false }: Partial<Heard>) => {
        heard = { said: heard.said + said, printed: heard.printed + printed, hasEnded: heard.hasEnded || hasEnded };
      };
      worker.onmessage = (event) => hear(event.data);
      worker.onerror = (event) => hear({ printed: event.message ?? home, hasEnded: true });
      worker.postMessage({ home, files, adapter, bot, secondsForAMove } satisfies PythonStart);
      return {
        say: (line) => worker.postMessage(line),
        listen() {
          const taken = heard;
          heard = { ...silence, hasEnded: taken.hasEnded };
          return taken;
        },
        end() {
          worker.terminate();
          URL.revokeObjectURL(script);
        },
      };
    },
  };
}
