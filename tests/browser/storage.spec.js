import { readFile } from "node:fs/promises";
import { Game, expect, test } from "./support/game.js";

const storageFaults = {
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get: () => { throw new DOMException("denied", "SecurityError"); } });
    }
  },
  full: () => {
    for (let size = 1 << 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};

for (const [name, fault] of Object.entries(storageFaults)) {
  test(`with storage ${name} the game plays on, says so, and exports every game`, async ({ game, page }) => {
    await page.addInitScript(fault);
    await game.open();
    await game.play("b2a1");
    await game.press("New game");
    await game.play("c3");
    await expect(game.alert).toContainText("not being saved");
    const { games } = JSON.parse(await game.download("Export a backup"));
    expect(games.map((save) => save.game.board.moves).sort()).toEqual(["b2a1", "c3"]);
    const asked = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    expect((await asked).type()).toBe("beforeunload");
  });
}

test("corrupt and newer saves are left untouched, and the others open", async ({ game, page }) => {
  for (const moves of ["a1", "b2", "c3"]) await game.open(`#size=3&moves=${moves}`);
  await expect(game.moves).toHaveText(["1. X c3"]);
  await game.choose("Theme", "Dark");
  const spoiled = await page.evaluate(() => {
    const keyOf = (moves) => Object.keys(localStorage).find((key) => localStorage[key].includes(`"${moves}"`));
    const newer = (key) => [key, localStorage[key].replace('"version":2', '"version":3')];
    const spoiled = Object.fromEntries([[keyOf("b2"), "{oops"], newer(keyOf("c3")), newer("xo:preferences:2")]);
    Object.assign(localStorage, spoiled);
    return spoiled;
  });
  await page.reload();
  await expect(game.alert).toContainText("left untouched");
  await game.play("a3");
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect(game.moves).toHaveText(["1. X a3"]);
  await game.press("Games");
  await expect(game.entries).toHaveCount(2);
  expect(await game.stored()).toMatchObject(spoiled);
});

test("two tabs on one game follow each other", async ({ game, context, site }) => {
  await game.open("#size=3&moves=a1");
  const other = await new Game(await context.newPage(), site).open();
  await other.play("b2");
  await expect(game.moves).toHaveCount(2);
  await game.play("c3");
  await expect(other.moves).toHaveCount(3);
  await other.press("New game");
  await game.page.reload();
  await expect(game.moves).toHaveCount(3);
});

test("two tabs that miss each other's move keep both", async ({ game, context, site }) => {
  await context.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await game.open("#size=3&moves=a1");
  const other = await new Game(await context.newPage(), site).open();
  const lines = async () => Object.values(await game.stored()).flatMap((text) => JSON.parse(text).game?.board.moves ?? []).sort();
  await other.play("b2");
  await expect.poll(lines).toEqual(["a1b2"]);
  await game.play("c3");
  expect(await lines()).toEqual(["a1b2", "a1c3"]);
});

test("a move is there after the tab is killed", async ({ game, page, context, site }) => {
  await game.open();
  await game.play("b2");
  const crash = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crash;
  const again = await new Game(await context.newPage(), site).open();
  await expect(again.moves).toHaveText(["1. X b2"]);
});

test("a game deleted in one tab leaves the other's list", async ({ game, context, site }) => {
  await game.open("#size=3&moves=a1");
  await game.open("#size=3&moves=b2");
  const other = await new Game(await context.newPage(), site).open();
  for (const tab of [game, other]) await tab.press("Games");
  await game.button("Delete").last().click();
  await expect(other.entries).toHaveCount(1);
});

test("a preset chosen in one tab leaves the other's empty game as it was set up", async ({ game, context, site }) => {
  await game.open();
  await game.press("Caro");
  const other = await new Game(await context.newPage(), site).open();
  await game.press("Renju");
  await other.page.reload();
  await expect(other.field("Rule")).toHaveValue("caro");
});

test("what the first release stored opens whole", async ({ game, page }) => {
  const sample = async (name) => JSON.parse(await readFile(new URL(`../released-1/${name}.json`, import.meta.url)));
  const storage = await sample("storage");
  await page.addInitScript((storage) => localStorage.length || Object.assign(localStorage, storage), storage);
  await game.open();
  await expect(page.getByRole("grid", { name: "Card" })).toBeVisible();
  for (const { name, marks, status, comment, bingo } of await sample("expected")) {
    await game.press("Games");
    await page.getByRole("dialog").getByRole("button", { name }).click();
    await expect(page.getByRole("gridcell", { name: bingo ? /marked/ : /, [XO]/ })).toHaveCount(marks.length);
    for (const mark of marks) await expect(game.cell(mark.split(",")[0])).toHaveAccessibleName(new RegExp(`^${mark}`));
    await expect(game.status).toContainText(status);
    if (comment) await expect(page.getByText(comment)).toBeVisible();
  }
  expect(await game.stored()).toMatchObject(storage);
});
