// Makes BUILD/site from the compiled program in BUILD. scripts/package-web runs it.
// Usage: site.ts BUILD LIBRARY_LICENCES EMSCRIPTEN

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const [build = "", libraryLicences = "", emscripten = ""] = process.argv.slice(2).map((path) => resolve(path));
const web = dirname(import.meta.dirname);
const root = dirname(web);
const pyodide = join(web, "node_modules/pyodide");

function bundled(name: string, values: Record<string, unknown>, format: "iife" | "esm" = "iife"): Uint8Array {
  const { outputFiles } = buildSync({
    entryPoints: [join(web, "src", `${name}.ts`)],
    alias: { "#program": join(build, "tetris.mjs"), "#pyodide-module": join(pyodide, "pyodide.asm.mjs") },
    // Pyodide asks for these only under Node.
    external: ["node:*", "ws"],
    format,
    // Emscripten's loader asks where it is, though it is handed the program.
    define: {
      "import.meta.url": '"file:///"',
      ...Object.fromEntries(Object.entries(values).map(([key, value]) => [key, JSON.stringify(value)])),
    },
    target: ["chrome100", "firefox115", "safari16.4"],
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0]?.contents ?? new Uint8Array();
}

/** In every language, since without the program nothing chooses one. */
function failureHtml(): string {
  const english = readFileSync(join(root, "src/browser/start.cpp"), "utf8").match(
    /cannot_run =\s*Phrase\(\s*"(.*)"/,
  )?.[1];
  const folder = join(root, "assets/locale");
  const translations = readdirSync(folder)
    .filter((file) => file.endsWith(".po"))
    .map((file) => {
      const words = readFileSync(join(folder, file), "utf8").split(`msgid "${english}"\nmsgstr "`)[1]?.split('"\n')[0];
      if (!words) throw new Error(`${file} lacks the phrase for a failed start`);
      return `<p lang="${file.slice(0, -3).replace("_", "-")}">${words}</p>`;
    });
  return `<p>${english}</p>${translations.join("")}`;
}

function licences(): string {
  const files = {
    tetris: join(root, "LICENSE"),
    ...Object.fromEntries(readdirSync(libraryLicences).map((file) => [file, join(libraryLicences, file)])),
    emscripten: join(emscripten, "LICENSE"),
    musl: join(emscripten, "system/lib/libc/musl/COPYRIGHT"),
    "libc++": join(emscripten, "system/lib/libcxx/LICENSE.TXT"),
    "mediabunny, whose source is npm's package of that name": join(web, "node_modules/mediabunny/LICENSE"),
    "Pyodide, whose source is npm's package of that name": "/usr/share/common-licenses/MPL-2.0",
    "Python, which is part of Pyodide": "/usr/share/doc/python3/copyright",
    fflate: join(web, "node_modules/fflate/LICENSE"),
    "the font Play": "/usr/share/doc/fonts-play/copyright",
    "the font DejaVu Sans": "/usr/share/doc/fonts-dejavu-core/copyright",
  };
  return Object.entries(files)
    .map(([name, file]) => `======== ${name}\n\n${readFileSync(file, "utf8")}`)
    .join("\n");
}

const icon = join(root, "assets/icon.svg");
const iconSizes = [192, 512];
const fonts = ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"];
const pythonFiles = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const program = gzipSync(readFileSync(join(build, "tetris.wasm")), { level: 9 });
const pageScript = (release: string) => bundled("page", { RELEASE: release, PROGRAM_BYTES: program.length });
const ofRelease: Record<string, Uint8Array> = {
  "program.bin": program,
  "page.js": pageScript(""),
  "worker.js": bundled("worker", {}),
  "python/worker.js": bundled("python-worker", {}, "esm"),
  ...Object.fromEntries(pythonFiles.map((file) => [`python/${file}`, readFileSync(join(pyodide, file))])),
  "icon.svg": readFileSync(icon),
  ...Object.fromEntries(
    iconSizes.map((size) => [`icon-${size}.png`, execFileSync("rsvg-convert", ["-w", `${size}`, icon])]),
  ),
  ...Object.fromEntries(fonts.map((font) => [font, readFileSync(`/usr/share/fonts/truetype/dejavu/${font}`)])),
};
const html = readFileSync(join(web, "index.html"), "utf8").replaceAll("{failure}", failureHtml());
const hash = Object.values(ofRelease).reduce((sum, content) => sum.update(content), createHash("sha256").update(html));
const release = `release-${hash.digest("hex").slice(0, 10)}`;
ofRelease["page.js"] = pageScript(release);

const manifest = {
  name: "Tetris",
  start_url: ".",
  display: "standalone",
  background_color: "#161a26",
  theme_color: "#161a26",
  icons: iconSizes.map((size) => ({ src: `${release}/icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" })),
};
const releaseFiles = Object.entries(ofRelease).map(([name, content]) => [`${release}/${name}`, content] as const);
const site = {
  ...Object.fromEntries(releaseFiles),
  "index.html": html.replaceAll("{release}", release),
  "manifest.json": JSON.stringify(manifest),
  "licences.txt": licences(),
  "service-worker.js": bundled("service-worker", {
    RELEASE: release,
    RELEASE_FILES: ["./", ...releaseFiles.map(([name]) => name).filter((name) => !name.includes("/python/"))],
  }),
};

rmSync(join(build, "site"), { recursive: true, force: true });
mkdirSync(join(build, "site", release, "python"), { recursive: true });
for (const [name, content] of Object.entries(site)) writeFileSync(join(build, "site", name), content);
