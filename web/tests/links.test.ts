// Links and a short game, in both browsers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { desktop, laptop, makePhoto, openBrowser, root, until } from "./tab.ts";

for (const name of ["chrome", "firefox"] as const) {
  test(`${name} starts, plays, and opens links without storing anything`, async () => {
    await using web = await openBrowser(name);
    const linkTo = (file: string) => desktop(web.folder, "link", file, "--site", web.address);
    const photo = linkTo(makePhoto(web.folder, "900x900"));
    assert.match(photo, /#v1\.picture\./);
    assert.ok(photo.length <= 4000);
    const tab = await web.tab(laptop, photo);
    await tab.tap("Make your own");
    await tab.sees("Paint an image");

    const replay = join(root, "tests/fixtures/replay-modern-v2.replay");
    await tab.page.goto(linkTo(replay));
    await tab.sees("Play your own");
    await tab.press("End");
    const { score } = JSON.parse(readFileSync(replay, "utf8"));
    await until(
      () => `a score of ${score}`,
      async () => (await tab.figure("SCORE")) === score.toLocaleString("en"),
    );

    await tab.page.goto(photo.slice(0, -40));
    await tab.sees(/cut short/);
    assert.deepEqual(await tab.stored(), {});

    const game = await web.tab();
    await game.playMarathon();
    await game.press("Space");
    assert.notEqual(await game.figure("SCORE"), "0");
    assert.deepEqual([...tab.errors, ...game.errors], []);
  });
}

test("a link that is copied in the browser opens on the desktop", async () => {
  await using web = await openBrowser();
  await web.browser
    .defaultBrowserContext()
    .overridePermissions(web.address, ["clipboard-read", "clipboard-sanitized-write"]);
  const tab = await web.tab();
  await tab.tap("Art", "Paint words");
  await tab.press("O", "K", "Enter");
  await tab.sees(/\d pieces/);
  await tab.press("k");
  await tab.sees(/has been copied/);
  const link = String(await tab.page.evaluate("navigator.clipboard.readText()"));
  assert.ok(link.startsWith(`${web.address}#v1.`));
  assert.match(desktop(web.folder, "check", link), /pieces/);
});
