// Safari's engine.

import { writeFile } from "node:fs/promises";
import { WEBKIT_DRIVER } from "./support/browsers.js";
import { expect, test as base } from "./support/game.js";
import { launchWebKit } from "./support/webdriver.js";

base.skip(!WEBKIT_DRIVER && process.platform !== "linux", "WebKitGTK's driver runs only on Linux");

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  webkit: async ({}, use) => {
    const browser = await launchWebKit();
    await use({
      ...browser,
      shows: (text) => expect.poll(() => browser.evaluate(() => document.body.innerText)).toContain(text),
      press: (name) => browser.click(`//button[normalize-space()="${name}"]`),
      play: async (...cells) => {
        for (const cell of cells) await browser.click(`//*[@data-cell="${cell}"]`);
      },
    });
    await browser.close();
  },
});

test("WebKit fetches the page once, plays, reviews, imports, and goes on offline", async ({ webkit, site }, info) => {
  await webkit.resize(1280, 900);
  await webkit.goto(site.url);
  await webkit.shows("X to move");
  const fetched = await webkit.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
  expect(fetched.filter((name) => name.endsWith(".wasm"))).toHaveLength(1);
  await webkit.play("b2", "b1", "a1", "c3", "a3", "a2", "c1");
  await webkit.reload();
  await webkit.shows("X wins");
  await webkit.press("Review");
  await webkit.shows("Deciding move: 2. O b1");

  await webkit.press("Games");
  await writeFile(info.outputPath("game.sgf"), "(;SZ[15]RU[4];B[aa];W[bb];B[cc])");
  await webkit.type('//input[@type="file"]', info.outputPath("game.sgf"));
  await webkit.shows("3. X c13");

  await expect.poll(() => webkit.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  site.close();
  await webkit.reload();
  await webkit.shows("3. X c13");
  await webkit.press("Caro");
  await webkit.click('//button[@aria-label="Hard"]');
  await webkit.play("h8");
  await webkit.shows("2. O");
});

test("in a narrow WebKit window, settings open in a sheet and a large board zooms", async ({ webkit, site }) => {
  await webkit.resize(450, 800);
  await webkit.goto(`${site.url}#size=100&moves=ax50`);
  await webkit.shows("O to move");
  const cellWidth = () => webkit.evaluate(() => document.querySelector("[data-cell]").getBoundingClientRect().width);
  expect(await cellWidth()).toBeGreaterThan(30);
  await webkit.press("Show the whole board");
  await expect.poll(cellWidth).toBeLessThan(8);
  await webkit.press("Zoom in");
  await webkit.press("Go to the latest mark");
  await expect.poll(cellWidth).toBeGreaterThan(30);
  await webkit.play("ay51");
  await webkit.shows("2. O ay51");

  await webkit.press("6×6 four in a row");
  await webkit.press("Settings");
  await webkit.shows("Move numbers");
  await webkit.click('//dialog//button[normalize-space()="Close"]');
  await webkit.play("f6");
  await webkit.shows("1. X f6");
});
