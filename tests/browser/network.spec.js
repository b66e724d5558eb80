// Slow downloads, and downloads that never end.

import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "./support/game.js";

const never = () => new Promise(() => {});

async function* trickle(body, seconds) {
  const step = Math.ceil(body.length / seconds);
  for (let start = 0; start < body.length; start += step) {
    yield body.subarray(start, start + step);
    await sleep(1000);
  }
}

test("an engine that takes longer to download than any timeout shows progress, and plays", async ({ game, site }) => {
  site.alter = (path, body) => (path.endsWith(".weights") ? Readable.from(trickle(body, 25)) : body);
  await game.open("#size=3&opponent=easy");
  await game.play("b2");
  await expect(game.moves.nth(1).or(game.alert).or(game.status.getByText(/Loading the computer player… \d+ KB/))).toContainText("Loading", { timeout: 30_000 });
  await expect(game.moves).toHaveCount(2, { timeout: 60_000 });
  expect(site.requests.filter((path) => path.endsWith(".weights"))).toHaveLength(1);
});

test("a language that never arrives leaves the board playable, and one that is late is taken up", async ({ game, site }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.alter = async (path, body) => (path.endsWith("de.txt") && (await held), body);
  await game.page.goto(`${site.url}#lang=de`, { waitUntil: "commit" });
  await game.play("b2");
  await expect(game.status).toContainText("O to move");
  release();
  await expect(game.status).toContainText("O ist am Zug");
});

test("a records worker that never arrives shows work, and then fails with a message", async ({ game, page, site }) => {
  site.alter = (path, body) => (path.includes("records") ? never() : body);
  await game.open();
  await game.import("a.txt", "h8");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(game.alert).toContainText("did not load", { timeout: 60_000 });
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("a slow first download shows that it is working", async ({ page, site }) => {
  site.alter = (path, body) => (path.endsWith(".wasm") ? never() : body);
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("progressbar")).toHaveCSS("opacity", "1");
});
