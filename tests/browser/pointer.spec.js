// Taps, clicks and keys at points of the screen, which must land where they were meant.

import { PHONE, expect, middleOf, test } from "./support/game.js";

const SCREENS = [[320, 568], [360, 640], [390, 844], [412, 915], [568, 320]];

for (const [width, height] of SCREENS) {
  test.describe(`on a phone of ${width}×${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("two taps on one spot play the cell that was there", async ({ game, page }) => {
      for (const [size, cells] of [[15, ["a1", "o15"]], [30, ["h22", "a1", "ad30", "ad2"]]]) {
        for (const name of cells) {
          await game.open(`#size=${size}`);
          await expect(game.button("Zoom in")).toBeVisible();
          const spot = await middleOf(game.cell(name));
          await page.touchscreen.tap(...spot);
          await expect(game.button(`Place X on ${name}`)).toBeVisible();
          await expect(game.cell(name)).toBeInViewport({ ratio: 0.9 });
          await page.touchscreen.tap(...spot);
          await expect(game.moves).toHaveText([`1. X ${name}`]);
        }
      }
    });

    test("a tap elsewhere only moves the aim, however large the cells have become", async ({ game }) => {
      await game.open("#size=30");
      for (const name of ["o15", "p16", "n15"]) {
        await game.touch(name);
        await expect(game.cell(name)).toHaveAccessibleName(/aimed at/);
      }
      await expect(game.moves).toHaveCount(0);
      await game.touch("n15");
      await expect(game.moves).toHaveText(["1. X n15"]);
    });

    test("a tap or double tap on the dimmed page only closes Settings", async ({ game, page }) => {
      for (const [fragment, taps] of [["#size=3", 1], ["#size=3", 2], ["#mode=bingo&seed=42", 1]]) {
        await game.open(fragment);
        if (fragment.includes("bingo")) await game.button("Skip to a choice").tap();
        const { x, y, width } = await page.getByRole("grid").boundingBox();
        const before = await page.getByRole("grid").ariaSnapshot();
        await game.button("Settings").tap();
        await page.evaluate(() => Promise.all(document.getAnimations().map((animation) => animation.finished)));
        const sheet = await game.field("Theme").locator("xpath=ancestor::*[self::dialog or @popover]").boundingBox();
        // As far down on the board as the sheet leaves free.
        const spot = [x + width * 0.9, Math.min(y + 10, sheet.y - 4)];
        for (let tap = 0; tap < taps; tap++) await page.touchscreen.tap(...spot);
        await expect(game.field("Theme")).toBeHidden();
        expect(await page.getByRole("grid").ariaSnapshot()).toBe(before);
      }
    });
  });
}

test("a click that leaves a changed size field plays nothing, and the way back stays", async ({ game }) => {
  await game.open("#size=3&moves=a1");
  await game.field("Board size").fill("9");
  await game.play("b2");
  await expect(game.cell("i9")).toBeVisible();
  await expect(game.moves).toHaveCount(0);
  await expect(game.button("Back to it")).toBeVisible();
  await game.type("Board size", "5");
  await game.play("b2");
  await expect(game.moves).toHaveText(["1. X b2"]);
});

test("a press on one cell and a release on another, or a right click, plays nothing", async ({ game, page }) => {
  for (const [fragment, from, to] of [["#size=3", "a1", "b1"], ["#size=15", "h8", "h9"]]) {
    await game.open(fragment);
    await page.mouse.move(...(await middleOf(game.cell(from))));
    await page.mouse.down();
    await page.mouse.move(...(await middleOf(game.cell(to))), { steps: 3 });
    await page.mouse.up();
    await page.mouse.click(...(await middleOf(game.cell(to))), { button: "right" });
    await game.play("c3");
    await expect(game.moves).toHaveText(["1. X c3"]);
  }
});

for (const [device, options] of Object.entries({ mouse: {}, finger: PHONE })) {
  test.describe(`with a ${device}`, () => {
    test.use(options);
    const twice = async (page, element) => {
      await element.scrollIntoViewIfNeeded();
      const spot = await middleOf(element);
      for (const pause of [120, 0]) {
        await (device === "mouse" ? page.mouse.click(...spot) : page.touchscreen.tap(...spot));
        await page.waitForTimeout(pause);
      }
    };

    test("a double tap on Delete deletes one game", async ({ game, page }) => {
      for (const moves of ["a1", "b2", "c3", "a2"]) await game.open(`#size=3&moves=${moves}`);
      await game.press("Games");
      // With the offer to undo already on show, the next row moves exactly under the finger.
      await game.button("Delete").last().click();
      await page.waitForTimeout(500);
      await twice(page, game.button("Delete").nth(1));
      await expect(game.entries).toHaveCount(2);
    });

    test("a double tap on Try again leaves the new game at its end", async ({ game, page }) => {
      await game.open("#size=6&k=3&moves=a1a6f1f6c1e6d4d6");
      await game.press("Review");
      await expect(page.locator(".review .title")).toHaveText("Review");
      await twice(page, game.button("Try again").first());
      await expect(game.button("Back to it")).toBeVisible();
      await expect(game.status).not.toContainText(/Move \d+ of/);
    });
  });
}

test("on 100×100 the keyboard stays on its cell through zooming and jumps", async ({ game, page }) => {
  await game.open("#size=100&moves=ay51");
  await game.cell("ay51").focus();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("PageUp", "PageUp", "PageUp", "PageUp", "0");
  await expect(page.locator(".dense")).toBeVisible();
  await press("Enter");
  await expect(game.moves.last()).toHaveText("2. O ay91");
  await press("ArrowLeft", "PageDown", "PageDown", "PageDown", "PageDown", "PageDown", "PageDown", "PageDown", "+", "+", "+", "+");
  await expect(game.cell("ax21")).toBeInViewport();
  await expect(game.cell("ax21")).toBeFocused();
  for (let round = 0; round < 5; round++) {
    for (const [key, corner] of [["Control+Home", "a100"], ["Control+End", "cv1"]]) {
      await press(key);
      await expect(game.cell(corner)).toBeFocused();
      await expect(game.cell(corner)).toBeInViewport();
    }
  }
});

test("a key's default is prevented before its event is over, however busy the page is", async ({ game, page }) => {
  await game.open("#size=15");
  await game.cell("h8").focus();
  const prevented = await page.evaluate(() =>
    ["ArrowUp", " ", ","].map((key) => !document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }))),
  );
  expect(prevented).toEqual([true, true, true]);
  await expect(game.moves).toHaveText(["1. X h9"]);
});

test("dragging a selection out of a dialog leaves it open, and a click outside closes it", async ({ game, page }) => {
  await game.open();
  await game.press("Help");
  await page.mouse.move(...(await middleOf(page.getByText("Take turns to put"))));
  await page.mouse.down();
  await page.mouse.move(20, 300, { steps: 3 });
  await page.mouse.up();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.click(60, 500);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(game.moves).toHaveCount(0);
});

test("a win length that is too long moves no control, and applies once the board is larger", async ({ game }) => {
  await game.open();
  const places = () => Promise.all(["Board size", "Win length", "Rule"].map((name) => game.field(name).boundingBox()));
  const before = await places();
  await game.type("Win length", "4");
  await expect(game.alert).toContainText("Raise the board size");
  expect(await places()).toEqual(before);
  await game.type("Board size", "6");
  await expect(game.status).toContainText("6×6, 4 in a row");
});
