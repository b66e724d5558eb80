import { DESKTOP, PHONE, expect, test } from "./support/game.js";
import { drawnMoves } from "./support/moves.js";

test.use(PHONE);

const width = async (locator) => (await locator.boundingBox()).width;

/** Moves fingers in steps; each is [fromX, fromY, toX, toY], measured from the middle of the board. */
async function gesture(page, fingers) {
  const box = await page.locator(".viewport").boundingBox();
  const input = await page.context().newCDPSession(page);
  const at = (share) =>
    fingers.map(([x0, y0, x1, y1], id) => ({ id, x: box.x + box.width / 2 + x0 + (x1 - x0) * share, y: box.y + box.height / 2 + y0 + (y1 - y0) * share }));
  await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const step of [1, 2, 3, 4, 5, 6, 7, 8, 8, 8]) {
    await input.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(step / 8) });
    await page.waitForTimeout(40);
  }
  await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("large cells take one tap, and settings open in a sheet", async ({ game }) => {
  await game.open();
  await game.cell("b2").tap();
  await expect(game.moves).toHaveCount(1);
  await game.button("15×15 gomoku").tap();
  await expect(game.cell("o15")).toBeInViewport({ ratio: 0.9 });
});

test("small cells are aimed at, then confirmed", async ({ game }) => {
  await game.open("#size=15");
  await expect(game.page.getByText("Tap a cell to aim")).toBeVisible();
  await game.cell("a1").tap();
  await game.cell("o15").tap();
  await expect(game.moves).toHaveCount(0);
  await game.button("Place X on o15").tap();
  await game.cell("h8").tap();
  await game.cell("h8").tap();
  await expect(game.moves).toHaveText(["1. X o15", "2. O h8"]);
});

test("a pinch zooms, a pan places no mark, and there is a way back", async ({ game, page }) => {
  await game.open("#size=100&moves=ax50");
  const before = await width(game.cell("ax50"));
  await gesture(page, [[-90, 0, -45, 0], [90, 0, 45, 0]]);
  await expect.poll(() => width(game.cell("ax50"))).toBeLessThan(before * 0.7);
  await gesture(page, [[120, 0, -120, 0]]);
  await expect(game.cell("ax50")).not.toBeInViewport();
  await expect(game.moves).toHaveCount(1);
  await expect(page.getByRole("button", { name: /^Place/ })).toHaveCount(0);
  await game.press("Go to the latest mark");
  await expect(game.cell("ax50")).toBeInViewport();
});

for (const viewport of [{ width: 320, height: 568 }, { width: 568, height: 320 }]) {
  test(`the corners of 100×100 can be reached at ${viewport.width}×${viewport.height}`, async ({ game, page }) => {
    await page.setViewportSize(viewport);
    await game.open("#size=100");
    for (const [name, share] of [["a1", 0.005], ["cv100", 0.995]]) {
      await game.press("Show the whole board");
      await expect(page.locator(".dense")).toBeVisible();
      const { x, y, width: side } = await page.locator(".sheet").boundingBox();
      await page.touchscreen.tap(x + side * share, y + side * (1 - share));
      await expect.poll(() => width(game.cell(name))).toBeGreaterThan(24);
      await page.getByRole("button", { name: new RegExp(`Place . on ${name}`) }).tap();
    }
    await expect(game.moves).toHaveText(["1. X a1", "2. O cv100"]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
  });
}

test("5,000 moves on a slow processor, and the opponent's move is brought into view", async ({ game, page, context }) => {
  const moves = drawnMoves(100, 5000);
  await game.open(`#size=100&moves=${moves.join("")}`);
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await game.press("First");
  await game.press("Next");
  await expect(game.cell("a1")).toBeInViewport();
  await game.press("Last");
  await expect(game.cell(moves.at(-1))).toBeInViewport();
});

test.describe("with a mouse", () => {
  test.use(DESKTOP);

  test("the wheel zooms, a drag pans without playing, and the keys follow", async ({ game, page }) => {
    await game.open("#size=30");
    const before = await width(game.cell("o15"));
    await game.cell("o15").hover();
    for (let turn = 0; turn < 4; turn++) await page.mouse.wheel(0, -120);
    await expect.poll(() => width(game.cell("o15"))).toBeGreaterThan(before * 2);
    const { x, y } = await game.cell("o15").boundingBox();
    await page.mouse.down();
    await page.mouse.move(x + 200, y, { steps: 5 });
    await page.mouse.up();
    expect((await game.cell("o15").boundingBox()).x).toBeGreaterThan(x + 100);
    await expect(game.moves).toHaveCount(0);
    await game.play("o15");
    await page.keyboard.press("Control+Home");
    await expect(game.cell("a30")).toBeInViewport();
    await page.keyboard.press("0");
    await expect(game.cell("ad1")).toBeInViewport();
  });
});

// How far a review proves a loss depends on the processor's speed, so the game that must offer a proof starts a move from its end.
for (const [fragment, button] of [["moves=h8a1i8a3j8a5k8a7l8", /^Deciding move/], ["x=h8i8j8k8&o=g8c3d5e2m13&turn=o&moves=a1l8", "Show me"]]) {
  test(`a review's verdict and the whole of 15×15 are in sight together, after ${button}`, async ({ game, page }) => {
    await game.open(`#rule=caro&${fragment}`);
    await game.press("Review");
    await expect(page.getByText("Deciding move")).toBeInViewport();
    await page.getByRole("button", { name: button }).first().tap();
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
    await expect(game.status).toBeInViewport({ ratio: 0.99 });
  });
}
