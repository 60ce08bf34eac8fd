// Serves a folder on this computer alone, as the plainest host would: no packing, and no header but a file's type.
// Usage: serve.ts FOLDER PORT

import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".txt": "text/plain; charset=utf-8",
};

/** With a `port` of 0, any that is free. */
export async function serve(folder: string, port: number): Promise<{ server: Server; address: string }> {
  const server = createServer(async (request, response) => {
    // A URL has no ".." left in its path, so this stays inside the folder.
    const path = new URL(`http://localhost${request.url}`).pathname.replace(/\/$/, "/index.html");
    const content = await readFile(join(folder, path)).catch(() => undefined);
    response
      .writeHead(content ? 200 : 404, { "Content-Type": types[extname(path)] ?? "application/octet-stream" })
      .end(content);
  });
  await new Promise<void>((resolve, reject) => server.on("error", reject).listen(port, "127.0.0.1", resolve));
  return { server, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}

if (import.meta.main) console.log((await serve(process.argv[2] ?? ".", Number(process.argv[3] ?? 0))).address);
