// Chromium, with a keyboard and a mouse.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { desktop, laptop, makePhoto, openBrowser, root, until } from "./tab.ts";

test("a game's replay gives the same score on the desktop, and nothing is asked of another host", async () => {
  await using web = await openBrowser();
  const asked: string[] = [];
  const tab = await web.tab(laptop, web.address, async (page) => page.on("request", (one) => asked.push(one.url())));
  await tab.playMarathon();
  await tab.press("ArrowLeft", "ArrowUp", "Space", "c", "ArrowRight", "ArrowDown", "Space");
  assert.equal(await tab.page.evaluate("scrollY"), 0);
  const score = Number(await tab.figure("SCORE"));
  assert.ok(score > 0);
  await tab.press("p");
  await tab.tap("End game");
  const replay = join(web.folder, "game.replay");
  writeFileSync(replay, await tab.storedFile(/\.replay$/));
  assert.equal(JSON.parse(desktop(web.folder, "replay", replay, "--headless", "-f", "-")).judge_info.score, score);
  assert.deepEqual(
    asked.filter((url) => url.startsWith("http") && !url.startsWith(web.address)),
    [],
  );
  assert.deepEqual(tab.errors, []);
});

test("sound begins with the first key, a controller plays, and a hidden tab pauses", async () => {
  await using web = await openBrowser();
  const tab = await web.tab(laptop, web.address, (page) =>
    page.evaluateOnNewDocument(`
      const makeProcessor = AudioContext.prototype.createScriptProcessor;
      AudioContext.prototype.createScriptProcessor = function (...values) {
        const [node, meter] = [makeProcessor.apply(this, values), this.createAnalyser()];
        node.connect(meter);
        const samples = new Float32Array(meter.fftSize);
        window.isLoud = () => (meter.getFloatTimeDomainData(samples), samples.some((one) => Math.abs(one) > 0.01));
        return node;
      };
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      window.pad = { id: "pad", index: 0, connected: true, mapping: "standard", timestamp: 1, axes: [0, 0, 0, 0], buttons };
      navigator.getGamepads = () => (window.isPlugged ? [pad] : []);`),
  );
  await tab.playMarathon();
  await until(
    () => "music",
    () => tab.page.evaluate("window.isLoud?.()"),
  );
  await tab.page.evaluate(
    `isPlugged = true; dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }))`,
  );
  const hardDrop = 12;
  const toggle = `pad.timestamp++; pad.buttons[${hardDrop}] = { pressed: pad.timestamp % 8 < 4, value: +(pad.timestamp % 8 < 4) }`;
  const hasScored = async () => {
    await tab.page.evaluate(toggle);
    return (await tab.figure("SCORE")) !== "0";
  };
  await until(() => "a score", hasScored);
  await (await web.browser.newPage()).bringToFront();
  await tab.sees("Paused");
  assert.deepEqual(tab.errors, []);
});

test("a dropped image becomes the script that the desktop makes of it", async () => {
  await using web = await openBrowser();
  const image = join(web.folder, "fox.png");
  desktop(web.folder, "render", join(root, "config/art/art_config_sample16.json"), "-o", image, "--cell", "1");
  desktop(web.folder, "paint", image, "--auto", "-o", join(web.folder, "fox.json"));
  const tab = await web.tab();
  await tab.receive("drop", image);
  await tab.sees(/\d pieces/);
  await tab.press("s");
  const expected = JSON.parse(readFileSync(join(web.folder, "fox.json"), "utf8"));
  assert.deepEqual(JSON.parse(await tab.storedFile(/art\/fox\.json$/)).block_order, expected.block_order);
});

test("with no encoder a pasted image becomes a GIF, and an export can be cancelled", async () => {
  await using web = await openBrowser();
  const script = join(web.release, "worker.js");
  writeFileSync(script, `delete self.VideoEncoder;${readFileSync(script, "utf8")}`);
  const tab = await web.tab();
  await tab.receive("paste", makePhoto(web.folder, "300x200"));
  await tab.sees(/\d pieces/);
  await tab.press("v", "Enter");
  await tab.tap("Make a GIF");
  await tab.sees(/^Making/);
  await tab.press("Escape");
  await tab.sees(/cancelled/);
  await tab.press("v", "Enter");
  await tab.sees(/cannot make a video/);
  await tab.press("g");
  const probe = ["-v", "error", "-show_entries", "stream=codec_name", "-of", "csv=p=0", await web.downloaded(".gif")];
  assert.equal(execFileSync("ffprobe", probe, { encoding: "utf8" }).trim(), "gif");
});

test("each language is shown, and an input method types into a text field", async () => {
  await using web = await openBrowser();
  for (const [locale, settings] of [
    ["ja", "設定"],
    ["zh-CN", "设置"],
    ["zh-TW", "設定"],
    ["en", "Settings"],
  ]) {
    const pretend = `Object.defineProperty(navigator, "languages", { value: ["${locale}"] })`;
    const tab = await web.tab(laptop, web.address, (page) => page.evaluateOnNewDocument(pretend));
    await tab.sees(`${settings}`);
    await tab.page.close();
  }
  const tab = await web.tab();
  await tab.tap("Art", "Paint words");
  await tab.sees(/words to paint/);
  const session = await tab.page.createCDPSession();
  await session.send("Input.imeSetComposition", { text: "さくら", selectionStart: 3, selectionEnd: 3 });
  await session.send("Input.insertText", { text: "桜🎂" });
  await tab.press("Enter");
  await tab.sees(/\d pieces/);
  await tab.sees("桜🎂");
});
