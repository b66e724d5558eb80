// The list of games, with few and with thousands.

import { writeFile } from "node:fs/promises";
import { PHONE, expect, test } from "./support/game.js";
import { manyGames, savedGame } from "./support/moves.js";

const storedGames = async (game) => game.page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("xo:game:")).length);

test("a name is kept when it is left by Escape, and stays with its game", async ({ game, page }) => {
  for (const moves of ["a1", "b2", "c3"]) await game.open(`#size=3&moves=${moves}`);
  await game.press("Games");
  await game.names().nth(1).pressSequentially("The middle one");
  await page.keyboard.press("Escape");
  await page.reload();
  await game.press("Games");
  await game.button("Delete").first().click();
  await expect(game.names()).toHaveCount(2);
  expect(await game.names().evaluateAll((fields) => fields.map((field) => field.value))).toEqual(["The middle one", ""]);
});

test("undoing the deletion of the open game puts it back on the board", async ({ game, page }) => {
  await game.open("#size=3&moves=b2");
  await game.press("Games");
  await game.press("Delete");
  await game.press("Undo delete");
  await page.keyboard.press("Escape");
  await expect(game.moves).toHaveText(["1. X b2"]);
});

test("a file imported twice is stored once, and an import can be undone", async ({ game, page }) => {
  await game.open("#size=3&moves=b2");
  await game.import("a.txt", manyGames(3));
  await expect(page.getByText("3 games were imported")).toBeVisible();
  await game.import("b.txt", manyGames(5));
  await expect(page.getByText("3 games were already here")).toBeVisible();
  expect(await storedGames(game)).toBe(6);
  await game.press("Undo import");
  expect(await storedGames(game)).toBe(4);
});

test("own games come first, are found by search, and imported ones go in one step with undo", async ({ game, page }) => {
  await game.open("#size=3&moves=b2");
  await game.import("club.txt", manyGames(100));
  await expect(page.getByText("100 games were imported")).toBeVisible();
  await game.press("Games");
  await expect(game.entries.first()).toContainText("3×3");
  await game.field("Search games").fill("CLUB 42");
  await expect(game.entries).toHaveCount(1);
  await game.field("Search games").fill("");
  await game.press("Select");
  await game.press("Select imported");
  await game.field("Select club 1").uncheck();
  await game.expectAccessible();
  await game.press("Delete 99 games");
  await expect(game.entries).toHaveCount(2);
  await game.press("Undo delete");
  expect(await storedGames(game)).toBe(101);
});

test("imports that fill the storage say what was stored, and leave room for the game being played", async ({ game, page }) => {
  test.slow();
  await game.open();
  for (let batch = 0; batch < 4; batch++) {
    const before = await storedGames(game);
    await game.import(`${batch}.txt`, manyGames(5000, batch));
    await expect(page.getByRole("dialog")).toBeHidden({ timeout: 60_000 });
    const said = await page.locator(".notices").innerText();
    const count = (pattern) => Number(said.match(pattern)?.[1] ?? 0);
    const stored = (await storedGames(game)) - before;
    expect([count(/(\d+) games? w\w+ imported/), count(/(\d+) games were not stored/)]).toEqual([stored, 5000 - stored]);
  }
  await expect(game.alert).toContainText("were not stored");
  await game.open("#size=15&moves=h8");
  await game.play("i9j10");
  await page.reload();
  await expect(game.moves).toHaveCount(3);
});

test("a backup larger than a record may be is restored, with its preferences", async ({ game, page }, info) => {
  await game.open();
  const games = [savedGame("kept", ["h8"], 1), JSON.stringify("x".repeat(17 << 20))];
  await writeFile(info.outputPath("backup.json"), `{"xo_backup":2,"preferences":{"theme":"dark"},"games":[${games}]}`);
  await game.press("Games");
  await page.locator("input[type=file]").setInputFiles(info.outputPath("backup.json"));
  await expect(game.entries).toHaveCount(1);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("what was assumed of a record can be changed after a reload", async ({ game, page }) => {
  await game.open();
  await game.import("four.psq", "Piskvorky 6x6, 11:11, 0\n1,1,0\n1,2,0\n2,1,0\n2,2,0\n3,1,0\n3,2,0\n4,1,0\n-1\n1,Freestyle\n");
  await expect(game.moves).toHaveCount(7);
  await page.reload();
  await page.getByRole("textbox", { name: "In a row" }).fill("4");
  await page.keyboard.press("Enter");
  await expect(game.status).toContainText("X wins");
});

test("a link is opened from a chat's line", async ({ game }) => {
  await game.open();
  await game.press("Games");
  await game.field("Paste a record or link").fill('[14:02, 04/01/2027] Binh: "https://example.org/#size=9&moves=e5"');
  await game.press("Open the text");
  await expect(game.moves).toHaveText(["1. X e5"]);
});

test("a very long comment is shown a part at a time", async ({ game, page }) => {
  await game.open();
  await game.import("long.sgf", `(;SZ[15];B[hh]C[${"word ".repeat(1_200_000)}])`);
  await expect(game.moves).toHaveCount(1);
  const length = () => page.locator(".comment").evaluate((comment) => comment.textContent.length);
  const first = await length();
  expect(first).toBeLessThan(10_000);
  await game.press("Read on");
  expect(await length()).toBeGreaterThan(first * 3);
});

test.describe("in Safari on an iPhone", () => {
  test.use(PHONE);

  test("the page asks for lasting storage, and Games says how to keep them", async ({ game, page }) => {
    await page.addInitScript(() => {
      navigator.standalone = false;
      navigator.storage.persist = async () => (window.wasAsked = true);
    });
    await game.open("#size=3&moves=b2");
    await game.press("Games");
    await expect(page.getByText("Add to Home Screen")).toBeVisible();
    expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  });
});
