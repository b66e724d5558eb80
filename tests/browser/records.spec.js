import jsQR from "jsqr";
import { writeFile } from "node:fs/promises";
import { PNG } from "pngjs";
import { Game, expect, test } from "./support/game.js";
import { savedGame } from "./support/moves.js";

test("two people play by sending a link back and forth", async ({ game, browser, site }) => {
  const friend = new Game(await browser.newPage(), site);
  await game.open("#size=15&rule=caro&moves=h8");
  await friend.open(await game.link());
  await friend.play("i9");
  await game.open(await friend.link());
  await expect(game.moves).toHaveText(["1. X h8", "2. O i9"]);
  await game.press("Games");
  await expect(game.entries).toHaveCount(1);
  await expect(game.entries).toContainText("Caro");
  await friend.page.close();
});

test("the link is copied, and its QR code reads as the link", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("#size=15&moves=h8i9");
  await game.press("Share");
  await game.press("Copy link");
  await expect(page.getByText("The link was copied")).toBeVisible();
  const { data, width, height } = PNG.sync.read(await page.getByRole("img", { name: "QR code" }).screenshot());
  const link = await game.field("Link").inputValue();
  expect([jsQR(data, width, height).data, await page.evaluate(() => navigator.clipboard.readText())]).toEqual([link, link]);
  expect(PNG.sync.read(await game.download("Picture")).width).toBe(1200);
});

test("a cut or illegal link is refused, and a good one keeps the unfinished game", async ({ game }) => {
  await game.open("#size=3&moves=b2a1");
  const link = await game.link();
  for (const [fragment, cause] of [[link.slice(0, -2), "cut short"], ["#size=1000000", "3 to 100"], ["#moves=h8h8", "Move 2 (h8)"], ["#c", "cut short"]]) {
    await game.open(fragment);
    await expect(game.alert).toContainText(cause);
    await expect(game.moves).toHaveCount(2);
  }
  await game.open("#moves=h8");
  await game.press("Games");
  await expect(game.entries).toHaveCount(2);
});

test("a record opens up to its illegal move, and its assumptions can be changed", async ({ game, page }) => {
  await game.open();
  await game.import("list.txt", "a1 b1 a2 b2 a3 a1");
  await expect(game.alert).toContainText("Move 6 (a1) is illegal: the cell is taken");
  await expect(game.moves).toHaveCount(5);
  await game.type("Cells across", "3");
  await expect(game.status).toContainText("X wins");
  await game.press("Games");
  await expect(game.entries).toHaveCount(1);
  await game.field("Paste a record or link").fill("h8i9j10\nb2c3d4");
  await game.press("Open the text");
  await expect(page.getByText("2 games were imported")).toBeVisible();
});

test("a record can be dropped on the page or pasted into it", async ({ game, page }) => {
  await game.open();
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["Piskvorky 20x20, 11:11, 0\r\n1,1,0\r\n-1\r\n"], "game.psq"));
    return data;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(game.moves).toHaveText(["1. X a20"]);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "H8 I9");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(game.moves).toHaveText(["1. X h8", "2. O i9"]);
  await game.press("Games");
  await game.field("Paste a record or link").fill("Your move! https://example.org/#size=9&moves=e5 see you");
  await game.press("Open the text");
  await expect(game.moves).toHaveText(["1. X e5"]);
});

test("files past a limit, or that are no record, are refused and lose nothing", async ({ game, page }, info) => {
  await game.open("#size=3&moves=b2");
  for (const [content, cause] of [["(;B[aa]".repeat(100_000), "limit of 10000"], ["hello", "not a game record"], ["(;SZ[15:19];B[aa])", "15×19"]]) {
    await game.import("bad.sgf", content);
    await expect(game.alert).toContainText(cause);
  }
  await writeFile(info.outputPath("large.sgf"), Buffer.alloc(50 << 20));
  await page.locator("input[type=file]").setInputFiles(info.outputPath("large.sgf"));
  await expect(game.alert).toContainText("limit of 16 MB");
  await expect(game.entries).toHaveCount(1);
});

test("markup stays text in the page and in exports, which say what they lose", async ({ game, page }) => {
  const markup = '<img src=x onerror="alert(1)"> ]';
  await game.open();
  await game.import("a.sgf", `(;SZ[15]RU[8];B[hh](;W[ig]C[${markup.replace("]", "\\]")}])(;W[aa]))`);
  await expect(page.getByText(markup)).toBeVisible();
  await game.press("Games");
  await game.type("Name", markup);
  await page.keyboard.press("Escape");
  await game.press("Share");
  await expect(page.getByText("Does not hold the rule, Caro")).toHaveCount(2);
  expect(String(await game.download("SGF")).split(markup.replace("]", "\\]"))).toHaveLength(3);
  expect(String(await game.download("Move list"))).toBe("h8i9\n");
  await expect(page.locator("img")).toHaveCount(0);
});

test("games are deleted with undo, backed up, and restored without duplicates", async ({ game, page }) => {
  await game.open("#size=3&moves=b2");
  await game.open("#mode=bingo&seed=1");
  await game.press("Next Number");
  await game.press("Games");
  const backup = await game.download("Back up all");
  await game.button("Delete").last().click();
  await game.press("Delete");
  await game.press("Undo delete");
  await expect(game.entries).toHaveCount(2);
  await game.button("Delete").last().click();
  for (const added of [1, 0]) {
    await game.import("xo-backup.json", backup);
    await expect(page.getByText(`Added or updated: ${added}`)).toBeVisible();
    await expect(game.entries).toHaveCount(2);
  }
  await page.getByRole("button", { name: /^Open.*3×3/ }).click();
  await expect(game.moves).toHaveText(["1. X b2"]);
});

test("a thousand games are all kept and listed a page at a time", async ({ game, page }) => {
  await game.open();
  const saves = Array.from({ length: 1000 }, (_, number) => [`xo:game:g${number}`, savedGame(`g${number}`, ["h8"], number)]);
  await page.evaluate((saves) => saves.forEach(([key, text]) => localStorage.setItem(key, text)), saves);
  await game.play("b2");
  await game.press("Games");
  await game.press("Show more (977)");
  await expect(game.entries).toHaveCount(48);
});

test("a missing records worker gets a message, and a second try works", async ({ game, site }) => {
  await game.open();
  site.alter = (path, body) => (path.includes("records") ? undefined : body);
  await game.import("a.txt", "h8");
  await expect(game.alert).toContainText("did not load");
  site.alter = (path, body) => body;
  await game.import("a.txt", "h8");
  await expect(game.moves).toHaveCount(1);
});

test("of several files chosen together, each one's fault is told", async ({ game, page }) => {
  await game.open();
  await game.press("Games");
  const files = Object.entries({ "a.sgf": "(;B[hh];W[hh])", "b.txt": "hello", "c.sgf": "(;B[aa])" });
  await page.locator("input[type=file]").setInputFiles(files.map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })));
  await expect(game.moves).toHaveText(["1. X h8"]);
  await expect(game.alert).toContainText("a.sgf: Move 2");
  await expect(game.alert).toContainText("b.txt: This is not a game record");
  await game.choose("Opponent", "Easy");
  await expect(game.field("Played as")).toHaveCount(0);
});
