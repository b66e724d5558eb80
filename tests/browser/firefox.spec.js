// Playwright drives only its own build of Firefox, so the system's is driven over WebDriver BiDi.

import { writeFile } from "node:fs/promises";
import puppeteer from "puppeteer-core";
import { FIREFOX } from "./support/browsers.js";
import { expect, test } from "./support/game.js";

test("the main flows work in Firefox", async ({ site }, info) => {
  const browser = await puppeteer.launch({ browser: "firefox", ...FIREFOX, defaultViewport: { width: 1280, height: 800 } });
  try {
    const page = await browser.newPage();
    const shows = (text) => expect.poll(() => page.evaluate(() => document.body.innerText)).toContain(text);
    const click = async (selector) => (await page.waitForSelector(selector)).click();
    const press = (name) => click(`::-p-xpath(//button[normalize-space()="${name}"])`);
    const play = async (...cells) => {
      for (const cell of cells) await click(`[data-cell=${cell}]`);
    };

    await page.goto(site.url);
    await play("b2", "b1", "a1", "c3", "a3", "a2", "c1");
    await page.reload();
    await shows("X wins");
    await press("Review");
    await shows("Deciding move: 2. O b1");

    await press("Caro");
    await click('[aria-label="Hard"]');
    await play("h8");
    await shows("2. O");

    await press("Games");
    await writeFile(info.outputPath("game.sgf"), "(;SZ[15]RU[4];B[aa];W[bb];B[cc])");
    await (await page.waitForSelector("input[type=file]")).uploadFile(info.outputPath("game.sgf"));
    await shows("3. X c13");

    await page.evaluate(() => (location.hash = "mode=bingo&seed=42&lang=de"));
    await press("Bis zur Wahl");
    await play("b1");
    await shows("2) 78 Fizz b1");

    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.close();
    await page.reload();
    await shows("2) 78 Fizz b1");
  } finally {
    await browser.close();
  }
});
