// What is kept: the user's files, and the program itself.
import assert from "node:assert/strict";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { laptop, openBrowser, type Tab, until } from "./tab.ts";

/** Returns the score. */
async function playBriefly(tab: Tab, pieces: number): Promise<string> {
  await tab.page.bringToFront();
  await tab.playMarathon();
  for (let piece = 0; piece < pieces; piece++) await tab.press("Space");
  const score = await tab.figure("SCORE");
  await tab.press("p");
  await tab.tap("End game");
  return score;
}

async function seesScores(tab: Tab, ...scores: string[]): Promise<void> {
  await tab.tap("Scores");
  for (const score of scores) await tab.sees(score);
}

test("the scores of two tabs survive a reload, and a zip takes them to another browser", async () => {
  await using web = await openBrowser();
  const [first, second] = [await web.tab(), await web.tab()];
  const scores = [await playBriefly(first, 1), await playBriefly(second, 3)];
  await until(
    () => "both replays",
    async () => (await second.storedFile(/scores\.json$/)).includes(`"score": ${scores[1]}`),
  );
  await second.page.reload();
  await seesScores(second, ...scores);
  await second.press("Escape");
  await second.tap("Settings");
  await second.tap("Save out my files");
  const zip = await web.downloaded(".zip");
  assert.ok("tetris/scores.json" in unzipSync(readFileSync(zip)));

  await using other = await openBrowser();
  const fresh = await other.tab();
  await fresh.tap("Settings");
  await fresh.pick("Read in files", zip);
  await fresh.sees(/files were read in/);
  await fresh.press("Escape");
  await seesScores(fresh, ...scores);
});

test("with storage refused or full, and no service worker, it plays on and says so", async () => {
  await using web = await openBrowser();
  const faults = {
    "keeps nothing": `indexedDB.open = () => { throw new DOMException("", "SecurityError"); }`,
    "storage is full": `IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }`,
  };
  for (const [message, fault] of Object.entries(faults)) {
    const tab = await web.tab(laptop, web.address, (page) =>
      page.evaluateOnNewDocument(`delete Navigator.prototype.serviceWorker; ${fault}`),
    );
    if (message === "keeps nothing") await tab.sees(new RegExp(message));
    assert.notEqual(await playBriefly(tab, 1), "0");
    if (message === "storage is full") await tab.sees(new RegExp(message));
    assert.deepEqual(tab.errors, []);
    await tab.page.close();
  }
});

test("a new release takes the place of the old with no loss, and then works offline", async () => {
  await using web = await openBrowser();
  const tab = await web.tab();
  const score = await playBriefly(tab, 2);
  await tab.storedFile(/scores\.json$/);
  await tab.page.evaluate("navigator.serviceWorker.ready");

  renameSync(web.release, join(web.files, "release-next"));
  for (const name of ["index.html", "service-worker.js", "manifest.json", "release-next/page.js"]) {
    const file = join(web.files, name);
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(basename(web.release), "release-next"));
  }
  await tab.page.reload();
  const isTakenOver = `navigator.serviceWorker.ready.then(async (one) => !one.installing && !one.waiting &&
    one.active.state === "activated" && !!(await caches.match("release-next/worker.js")))`;
  await until(
    () => "the new release to be kept",
    () => tab.page.evaluate(isTakenOver),
  );

  web.goOffline();
  await tab.page.reload();
  assert.match(String(await tab.page.evaluate("document.scripts[0].src")), /release-next/);
  await seesScores(tab, score);
  await tab.press("Escape");
  await tab.tap("Art", "Paint words");
  await tab.press("H", "i", "Enter");
  await tab.sees(/\d pieces/);
});
