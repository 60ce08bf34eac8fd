// A controller in Pyodide.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { desktop, laptop, openBrowser } from "./tab.ts";

test("a dropped controller scores what it does on the desktop, and only then is Python fetched", async () => {
  await using web = await openBrowser();
  desktop(web.folder, "new-bot", web.folder);
  const bot = join(web.folder, "block_controller.py");
  const { score } = JSON.parse(desktop(web.folder, "--bot", bot, "--headless", "-f", "-")).judge_info;
  const tab = await web.tab(laptop);
  await tab.receive("drop", bot);
  await tab.sees("Run this bot?");
  await tab.page.evaluate("navigator.serviceWorker.ready");
  assert.deepEqual(
    web.asked.filter((path) => path.includes("python")),
    [],
  );
  await tab.tap("Run it");
  await tab.press("ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp");
  await tab.sees(/^best value/);
  await tab.sees("WHERE THE POINTS CAME FROM");
  assert.equal(await tab.figure("SCORE"), score.toLocaleString("en"));
  assert.deepEqual(tab.errors, []);
});

test("NumPy and an endless loop are each named with their line", async () => {
  await using web = await openBrowser();
  const tab = await web.tab(laptop);
  const loop =
    "class Bot:\n  def GetNextMove(self, move, status):\n    while True: move = abs(1)\nBLOCK_CONTROLLER = Bot()";
  for (const [source, message] of [
    ["import numpy", /line 1.*no NumPy/],
    [loop, /line 3.*never ends/],
  ] as const) {
    writeFileSync(join(web.folder, "bot.py"), source);
    await tab.receive("drop", join(web.folder, "bot.py"));
    await tab.tap("Run it");
    await tab.sees(message);
  }
});
