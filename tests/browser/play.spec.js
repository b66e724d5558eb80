import { expect, test } from "./support/game.js";
import { drawnMoves } from "./support/moves.js";

test("two people play a game, replay it and find it after a reload", async ({ game, page }) => {
  await game.open();
  await expect(page.getByRole("grid", { name: "Board" }).getByRole("gridcell")).toHaveCount(9);
  await expect(game.status).toContainText("X to move");
  await game.cell("a1").dblclick();
  await game.play("b1c1a2b2c2b3a3");
  await game.play("c3");
  await expect(game.status).toContainText("X wins");
  await expect(game.cell("c3")).toHaveAccessibleName("c3, X, last move, winning line");
  await game.press("Replay");
  await expect(game.cell("c3")).toHaveAccessibleName("c3, empty");
  await expect(game.status).toContainText("X wins");
  await page.reload();
  await expect(game.moves).toHaveCount(9);
  await game.press("Rematch");
  await expect(game.status).toContainText("O to move");
  await expect(game.status).toContainText("X 1, O 0");
});

test("a dead game says so, goes on, and is drawn", async ({ game }) => {
  await game.open("#size=3&moves=b2a1c1a3a2c2b3b1");
  await expect(game.status).toContainText("No line can be completed");
  await game.play("c3");
  await expect(game.status).toContainText("Draw");
});

test("the timeline browses without changing anything, and branches", async ({ game, page }) => {
  await game.open("#size=3&moves=a1b1c1a2");
  const stored = await game.stored();
  const current = page.locator("[aria-current]");
  await game.press("2. O b1");
  await expect(game.cell("c1")).toHaveAccessibleName("c1, empty");
  await page.keyboard.press("ArrowRight");
  await expect(current).toHaveText("3. X c1");
  await expect(current).toBeFocused();
  await page.getByRole("slider").fill("4");
  await expect(current).toHaveText("4. O a2");
  await game.press("First");
  await game.press("Next");
  expect(await game.stored()).toEqual(stored);

  await game.play("b2");
  await expect(game.moves).toHaveText(["1. X a1", "2. O b2"]);
  await game.press("Variation b1");
  await expect(game.moves).toHaveCount(4);
  await game.press("Delete this variation");
  await game.press("Undo");
  await game.press("Redo");
  await game.tick("Move numbers");
  await expect(game.cell("b2")).toHaveText("2");
});

test("a bad size gets a message beside the field, and a good one keeps the old game", async ({ game, page }) => {
  await game.open();
  for (const name of ["Board size", "Win length", "Rule"]) await expect(game.field(name)).toBeInViewport({ ratio: 1 });
  await game.play("b2");
  for (const text of ["3.5", "0", "-4", "1e9", ""]) {
    await game.type("Board size", text);
    await expect(game.field("Board size")).toHaveAccessibleDescription(/from 3 to 100/);
    await expect(game.alert).toBeVisible();
    await expect(game.moves).toHaveCount(1);
  }
  await game.field("Board size").fill(" 015 ");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("gridcell")).toHaveCount(225);
  await expect(game.field("Win length")).toBeFocused();
  await game.press("Renju");
  await expect(game.field("Rule")).toHaveValue("renju");
  await game.press("Back to it");
  await expect(game.moves).toHaveText(["1. X b2"]);
  await expect(game.field("Rule")).toHaveValue("freestyle");
});

test("a whole game by keyboard", async ({ game, page }) => {
  await game.open();
  while (!(await page.locator("[data-cell]:focus").count())) await page.keyboard.press("Tab");
  for (const key of ["Enter", "ArrowDown", " ", "ArrowUp", "ArrowRight", "Enter", "ArrowDown", "Enter", "End", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(game.status).toContainText("X wins");
  await page.keyboard.press("Control+z");
  await expect(game.cell("c3")).toBeFocused();
  await page.keyboard.press(",");
  await expect(page.locator("[aria-current]")).toHaveText("3. X b3");
});

test("renju's forbidden points are shown and refused with the reason", async ({ game }) => {
  await game.open("#size=15&rule=renju&moves=h8g6f6g5f7g4h7g3g2a1");
  await expect(game.cell("g7")).toHaveAccessibleName("g7, empty, forbidden");
  await game.play("g7");
  await expect(game.alert).toContainText("two open threes");
  await expect(game.moves).toHaveCount(10);
});

test("a full 100×100 game is saved, browsed and played on", async ({ game, page }) => {
  const moves = drawnMoves(100, 10_000);
  await game.open(`#size=100&moves=${moves.slice(0, -1).join("")}`);
  await game.play(moves.at(-1));
  await page.reload();
  await expect(game.status).toContainText("Draw");
  await page.getByRole("slider").fill("5000");
  await expect(page.locator("[aria-current]")).toHaveText(`5000. O ${moves[4999]}`);
  await expect(game.cell(moves[4999])).toBeInViewport();
  expect(await page.getByRole("gridcell").count()).toBeLessThanOrEqual(32 * 32);
  expect(await game.moves.count()).toBeLessThan(100);
});
