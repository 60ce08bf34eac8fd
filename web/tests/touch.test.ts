// Chromium as a phone, with fingers alone.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { makePhoto, openBrowser, phone, root, until } from "./tab.ts";

test("a flick and a button each drop a piece, at the device's own scale", async () => {
  await using web = await openBrowser();
  const tab = await web.tab(phone);
  assert.equal(await tab.page.evaluate("document.querySelector('canvas').width"), 1170);
  await tab.playMarathon();
  for (const drop of [() => tab.swipe([195, 250], [0, 150], 80), () => tab.tap("Hard drop")]) {
    const before = Number(await tab.figure("SCORE"));
    await drop();
    await until(
      () => "a hard drop's points",
      async () => Number(await tab.figure("SCORE")) > before + 15,
    );
  }
  await tab.tap("Pause");
  await tab.sees("Paused");
  assert.deepEqual(tab.errors, []);
});

test("a newcomer does the first lesson, and its stars are kept", async () => {
  await using web = await openBrowser();
  const tab = await web.tab(phone);
  await tab.tap("Play", "Lessons");
  await tab.sees("Move and drop");
  await tab.tap("Left", "Left", "Hard drop", "Right", "Right", "Hard drop", "Left", "Hard drop");
  await tab.sees("Well done!");
  assert.equal(JSON.parse(await tab.storedFile(/progress\.json$/)).lessons.move.stars, 3);
  assert.deepEqual(tab.errors, []);
});

test("a teacher's file opens as a lesson, and gives a hint", async () => {
  await using web = await openBrowser();
  const tab = await web.tab(phone);
  await tab.pick("Open a file", join(root, "tests/fixtures/lesson-v1.lesson"));
  await tab.sees("Fill the gap");
  await tab.tap("Hint");
  await tab.sees("Hold this piece.");
  assert.deepEqual(tab.errors, []);
});

test("a photo becomes a video with sound", async () => {
  await using web = await openBrowser();
  const tab = await web.tab(phone);
  await tab.tap("Art");
  await tab.pick("Paint an image", makePhoto(web.folder, "1200x900"));
  await tab.sees(/\d pieces/);
  await tab.tap("Video", "Make a video");
  const probe = ["-v", "error", "-count_frames", "-show_streams", "-of", "json", await web.downloaded(".mp4")];
  const [video, sound] = JSON.parse(execFileSync("ffprobe", probe, { encoding: "utf8" })).streams;
  assert.deepEqual([video.width, video.height, Number(video.nb_read_frames)], [1080, 1920, 450]);
  assert.equal(sound.codec_type, "audio");
  assert.deepEqual(tab.errors, []);
});
