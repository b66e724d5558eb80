// Choosing a game and an opponent, the players' cards, sound, stones and Help.

import { PNG } from "pngjs";
import { PHONE, expect, middleOf, test } from "./support/game.js";

/** Counts the sounds that start and the vibrations. */
function listen() {
  window.heard = { sounds: 0, vibrations: 0 };
  for (const { prototype } of [AudioBufferSourceNode, AudioScheduledSourceNode]) {
    const { start } = prototype;
    prototype.start = function (...when) {
      window.heard.sounds++;
      start.apply(this, when);
    };
  }
  navigator.vibrate = () => Boolean(++window.heard.vibrations);
}

for (const [width, height] of [[320, 568], [390, 664], [412, 915]]) {
  test.describe(`on a phone of ${width}×${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("two taps start gomoku against the computer", async ({ game, page }) => {
      await game.open();
      const spots = [await middleOf(game.button("15×15 gomoku")), await middleOf(game.button("Computer"))];
      for (const spot of spots) await page.touchscreen.tap(...spot);
      await expect(game.status).toContainText(/Your turn.*against Easy · 15×15, 5 in a row/);
      await game.touch("h8");
      await game.touch("h8");
      await expect(game.moves).toHaveCount(2);
    });

    test("the next step comes into view, however the panel was scrolled", async ({ game }) => {
      await game.open("#size=3&moves=b2a1a2c2b1b3c3c1");
      await game.field("Rule").scrollIntoViewIfNeeded();
      await game.touch("a3");
      await expect(game.button("Try 6×6")).toBeInViewport({ ratio: 1 });
    });
  });
}

test("a win is celebrated, counted and followed by the next opponent", async ({ game, page }) => {
  // The starter wins this game by force, so following the hints wins it.
  await game.open("#size=6&k=4&opponent=easy");
  while ((await game.status.textContent()).includes("to move")) {
    await game.press("Hint");
    await page.locator("div.hinted").click();
    await expect(game.status).not.toContainText("Thinking");
  }
  await expect(game.status).toContainText("You win!");
  await expect(page.locator(".celebration")).toBeVisible();
  await expect(page.getByRole("group", { name: "X", exact: true })).toContainText("1 win");
  await expect(game.button("Hint")).toBeHidden();
  await page.reload();
  await game.press("Play Level 2");
  await expect(page.locator(".celebration")).toHaveCount(0);
  await expect(game.status).toContainText("against Level 2");
  await expect(game.button("Review")).toBeHidden();
  await game.press("Easy");
  await expect(page.getByText("won 1, lost 0, tied 0. Suggested for you: Level 2.")).toBeVisible();
});

test("with reduced motion no doodle flies", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open("#size=3&moves=a1b1a2b2");
  await game.play("a3");
  await expect(game.status).toContainText("X wins");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect(page.locator(".celebration path").first()).toHaveCSS("opacity", "0");
});

test("the computer pauses before it moves", async ({ game, page }) => {
  await page.clock.install();
  await game.open("#size=3&opponent=easy");
  await game.play("b2");
  await expect(game.moves).toHaveCount(2);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByRole("gridcell", { name: /empty/ }).first().click();
  await page.clock.runFor(400);
  // Long enough for the worker to have answered, had it been asked.
  await page.waitForTimeout(500);
  await expect(game.status).toContainText("Thinking…");
  await page.clock.runFor(500);
  await expect(game.moves).toHaveCount(4);
});

test("names are spoken as text, and last through a rematch and a reload", async ({ game, page }) => {
  await game.open();
  await game.field("Name of X").fill("<b>Linh</b>");
  await game.field("Name of O").pressSequentially("Kim Lee");
  await game.play("a1b1a2b2a3");
  await expect(game.status).toContainText("<b>Linh</b> wins");
  await game.press("Rematch");
  await game.play("b2");
  await page.reload();
  await expect(game.field("Name of O")).toHaveValue("Kim Lee");
  await game.field("Name of X").fill("Maximiliana Rosalinda");
  await expect(game.status).toContainText("Maximiliana to move");
  await game.press("Games");
  await expect(page.getByRole("heading", { name: "Rematches" })).toBeVisible();
});

test("moves are heard and felt until the sound is turned off, for good", async ({ game, page }) => {
  await page.addInitScript(listen);
  const heard = () => page.evaluate(() => window.heard);
  await game.open("#size=3&moves=a1b1");
  await game.press("Previous");
  await game.press("Next");
  expect(await heard()).toEqual({ sounds: 0, vibrations: 0 });
  await game.play("a2");
  expect(await heard()).toEqual({ sounds: 2, vibrations: 1 });
  await game.tick("Sound", false);
  await page.reload();
  await game.play("b2a3");
  await expect(game.status).toContainText("X wins");
  expect(await heard()).toEqual({ sounds: 0, vibrations: 0 });
});

test("renju has stones until paper is chosen, and its picture matches", async ({ game, page }) => {
  const picture = async () => {
    await game.press("Share");
    const png = PNG.sync.read(await game.download("Picture"));
    await page.keyboard.press("Escape");
    return png.data;
  };
  const corner = (pixels) => [...pixels.subarray(0, 3)];
  await game.open("#size=15&rule=renju&moves=h8i9");
  await expect(game.status).toContainText("Black to move");
  await expect(game.cell("h8")).toHaveAccessibleName(/^h8, X/);
  const plain = await picture();
  await game.tick("Move numbers");
  await expect(game.cell("h8")).toHaveText("1");
  await expect(game.cell("h8").locator("span")).toHaveCSS("color", "rgb(255, 255, 255)");
  expect((await picture()).equals(plain)).toBe(false);
  await game.choose("Look", "Pen and paper");
  await page.reload();
  await expect(page.locator(".ink path.X").first()).toBeAttached();
  expect(corner(await picture())).not.toEqual(corner(plain));
});

test("a blocked five in caro says why it did not win, and Help draws it", async ({ game, page }) => {
  await game.open("#size=15&rule=caro&opponent=easy&moves=b5a5c5g5d5a1e5a2");
  await game.play("f5");
  await expect(game.moves).toHaveCount(10);
  await expect(game.status).toContainText("blocked at both ends");
  await game.press("Help");
  const captions = page.locator(".rule figcaption");
  await expect(captions).toHaveText(["wins", "wins", "wins", "too long", "wins", "blocked", "blocked", "too long", /forbidden/, /forbidden/]);
});
