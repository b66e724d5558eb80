import { expect, test } from "./support/game.js";

for (const [fragment, cell, reason] of [
  ["size=3&moves=a1b1a2b2", "a3", "wins now"],
  ["size=3&moves=a1b2a2", "a3", "blocks a win"],
  ["moves=f8e8g8a1h8a3i9i12i10o1i11o3", "i8", "two threats at once"],
]) {
  test(`a hint that ${reason}`, async ({ game, page }) => {
    await game.open(`#${fragment}`);
    await expect(page.getByRole("gridcell", { name: /hint/ })).toHaveCount(0);
    await game.press("Hint");
    await expect(page.getByText(new RegExp(`Hint: ${cell} .*${reason}`))).toBeVisible();
    await expect(game.cell(cell)).toHaveAccessibleName(/hint/);
    expect(await page.locator("path.hinted").count()).toBeGreaterThan(0);
  });
}

test("threats are marked for both sides", async ({ game }) => {
  await game.open("#size=3&moves=a1c2a2");
  await game.press("Threats");
  await expect(game.cell("a3")).toHaveAccessibleName(/X would win here/);
  await expect(game.cell("c3")).toHaveAccessibleName(/X is two moves from winning, O is two moves/);
});

test("analysis solves a small board and follows the timeline", async ({ game, page }) => {
  await game.open("#size=3&moves=b2");
  await game.press("Analysis");
  await expect(page.getByRole("gridcell", { name: /lost/ })).toHaveText(["loss", "loss", "loss", "loss"]);
  await expect(game.cell("a1")).toHaveText("draw");
  await game.press("First");
  await expect(page.getByRole("gridcell", { name: /a draw/ })).toHaveCount(9);
});

test("analysis of a large board is worded as an estimate", async ({ game, page }) => {
  await game.open("#moves=b2n14");
  await game.press("Analysis");
  await expect(page.getByRole("gridcell", { name: /estimated chances/ }).first()).toBeVisible();
});

test("a review names the deciding move, shows the win, and lets the player try again", async ({ game, page }) => {
  await game.open("#size=3&moves=b2b1a1c3a3a2c1");
  await game.press("Review");
  await expect(page.getByText("Deciding move: 2. O b1")).toBeVisible();
  await expect(game.moves.nth(1)).toHaveAccessibleDescription("Losing move");
  const graph = page.getByRole("slider", { name: "Who stood better" });
  await graph.click({ position: { x: 1, y: 30 } });
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("[aria-current]")).toHaveText("1. X b2");
  await game.press("Show me");
  await expect(game.status).toContainText("X wins");
  await game.press("Back to the game");
  await expect(game.moves).toHaveCount(7);
  await game.button("Try again").first().click();
  await expect(game.moves).toHaveText(["1. X b2"]);
  await game.play("a1");
  await expect(game.moves).toHaveCount(3);
  await game.press("Games");
  await expect(game.entries).toHaveCount(2);
});

test("trying the computer's mistake again says that sides change", async ({ game }) => {
  await game.open("#size=3&opponent=easy&moves=b2b1a1c3a3a2");
  await game.play("c1");
  await game.press("Review");
  await game.button("Try again as O").first().click();
  await expect(game.status).toContainText("You (O)");
});

test("a review keeps the move shown in view", async ({ game, page }) => {
  const moves = [1, 3, 5, 7, 9, 11].flatMap((row) => [..."acegikmo"].map((column) => column + row));
  await page.setViewportSize({ width: 1280, height: 800 });
  await game.open(`#size=15&moves=${moves.join("")}`);
  await game.press("Review");
  await expect(page.locator(".review .title")).toHaveText("Review", { timeout: 30_000 });
  await expect(page.locator("[aria-current]")).toBeInViewport({ ratio: 0.99 });
});

test("a review without its engine claims no progress", async ({ game, page, site }) => {
  site.alter = (path, body) => (path.endsWith(".weights") ? undefined : body);
  await game.open("#size=3&moves=b2b1");
  await game.press("Review");
  await expect(game.alert).toContainText("did not load");
  await expect(page.getByText("Reviewing")).toHaveCount(0);
});

test("an empty board offers no review, and a drawn or unfinished game gets a sensible one", async ({ game, page }) => {
  await game.open();
  await expect(game.button("Review")).toBeHidden();
  for (const [moves, verdict] of [["b2a1c1a3a2c2b3b1c3", "No mistake was found"], ["b2a1", "No mistake was found"]]) {
    await game.open(`#size=3&moves=${moves}`);
    await expect(page.getByText(verdict)).toHaveCount(0);
    await game.press("Review");
    await expect(page.getByText(verdict)).toBeVisible();
  }
});

test("a hint for the computer's side says so, and looks unlike the better move", async ({ game, page }) => {
  await game.open("#size=3&opponent=hard&moves=b1b2b3a1c3a3c2a2");
  await game.press("Review");
  await page.getByRole("button", { name: /^Deciding move/ }).click();
  await game.press("Hint");
  await expect(page.getByText(/^Hint: .*the computer’s move \(O\)/)).toBeVisible();
  await expect(page.getByText("your moves")).toHaveCount(0);
  const look = (name) => page.getByRole("gridcell", { name }).evaluate((cell) => cell.className);
  expect(await look(/a better move/)).toMatch(/better/);
  expect(await look(/hint/)).toMatch(/hinted/);
});
