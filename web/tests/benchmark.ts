// Measures the site in Chromium: its size, its start, a key press, stalls, and the painter against the desktop's.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { desktop, desktopProgram, laptop, makePhoto, openBrowser, phone } from "./tab.ts";

async function median(times: number, measure: () => Promise<unknown>): Promise<string> {
  const values: number[] = [];
  while (values.length < times) values.push(Number(await measure()));
  return (values.sort((a, b) => a - b)[times >> 1] ?? 0).toFixed(1);
}

await using web = await openBrowser();

const beforeTitle = [join(web.files, "index.html"), join(web.release, "page.js"), join(web.release, "program.bin")];
const bytes = beforeTitle.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
console.log(`Before the title: ${(bytes / 1e6).toFixed(2)} MB with gzip`);

const firstFrame = await median(5, async () => {
  await using fresh = await openBrowser();
  // The browser's own start is not ours to count.
  await sleep(1500);
  return await (await fresh.tab()).page.evaluate("performance.getEntriesByName('first-frame')[0].startTime");
});
console.log(`First frame, with nothing cached: ${firstFrame} ms`);

const game = await web.tab();
await game.playMarathon();
await game.page.evaluate(`
  const put = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (...values) { put.apply(this, values); window.drawnAt = performance.now(); };
  addEventListener("keydown", (key) => { window.lag = drawnAt >= key.timeStamp ? drawnAt - key.timeStamp : Infinity; })`);
let presses = 0;
const lag = await median(41, async () => {
  await sleep(60);
  await game.press(presses++ % 2 ? "ArrowLeft" : "ArrowRight");
  return game.page.evaluate("lag");
});
console.log(`Key to canvas, within the key's own event: ${lag} ms`);
await game.page.close();

const studio = await web.tab(phone);
await studio.tap("Art");
const photo = makePhoto(web.folder, "4000x3000");
await studio.page.evaluate(`window.longest = 0;
  new PerformanceObserver((list) => { for (const task of list.getEntries()) longest = Math.max(longest, task.duration); }).observe({ type: "longtask" })`);
async function reportStall(work: string, steps: () => Promise<unknown>): Promise<void> {
  const start = Date.now();
  await steps();
  const longest = await studio.page.evaluate("[longest, longest = 0][0]");
  console.log(`${work}: ${((Date.now() - start) / 1000).toFixed(1)} s, longest stall ${longest || "under 50"} ms`);
}
await reportStall("A 12-megapixel photo to its script", async () => {
  await studio.pick("Paint an image", photo);
  await studio.sees(/\d pieces/);
});
await reportStall("Its video", async () => {
  await studio.tap("Video", "Make a video");
  await web.downloaded(".mp4");
});
await studio.page.close();

// Both hosts paint this link's picture with the same function.
const mural = join(web.folder, "mural.json");
desktop(web.folder, "paint", photo, "--auto", "-o", mural);
const link = desktop(web.folder, "link", mural, "--site", web.address);
const native = await median(5, async () => {
  const start = performance.now();
  execFileSync("taskset", ["-c", "0", desktopProgram, "check", link], { stdio: "ignore" });
  return performance.now() - start;
});
const timeJobs = `const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    const start = performance.now();
    const note = ({ data }) => { if (data.kind === "reply") window.longestJob = Math.max(window.longestJob ?? 0, performance.now() - start); };
    this.removeEventListener("message", this.note);
    this.addEventListener("message", this.note = note);
    post.call(this, message, ...rest);
  }`;
const inWorker = await median(5, async () => {
  const tab = await web.tab(laptop, link, (page) => page.evaluateOnNewDocument(timeJobs));
  await tab.sees("Make your own");
  const time = await tab.page.evaluate("longestJob");
  await tab.page.close();
  return time;
});
console.log(`That photo as a mural: ${inWorker} ms in a Worker, ${native} ms on one native core`);
