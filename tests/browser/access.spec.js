import { PHONE, expect, test } from "./support/game.js";

for (const colorScheme of ["light", "dark"]) {
  for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
    test.describe(`${device}, ${colorScheme}`, () => {
      test.use({ ...options, colorScheme });

      test("no view has an axe violation", async ({ game, page }) => {
        const inSettings = async (change) => {
          await game.press("Settings");
          await change();
          await game.expectAccessible();
          await page.keyboard.press("Escape");
        };
        await game.open();
        await game.expectAccessible();
        await game.press("Computer");
        await game.press("Renju");
        await game.expectAccessible();
        await inSettings(() => game.type("Board size", "0"));
        await game.open("#size=3&opponent=easy&moves=a1b1a2b2a3");
        await game.expectAccessible();
        await game.open("#size=3&moves=b2b1a1c3a3a2c1");
        await game.press("Review");
        await game.press("Show me");
        await game.press("2. O b1");
        await inSettings(() => game.tick("Move numbers"));
        for (const tool of ["Threats", "Analysis"]) await game.press(tool);
        await game.press("Hint");
        await expect(page.getByText("Hint: ")).toBeVisible();
        await game.expectAccessible();
        await game.import("a.txt", "h8i9h8");
        await expect(game.alert).toBeVisible();
        await game.expectAccessible();
        for (const dialog of ["Games", "Share", "Help"]) {
          await game.press(dialog);
          await game.expectAccessible();
          await page.keyboard.press("Escape");
          await expect(game.button(dialog)).toBeFocused();
        }
        await game.open("#mode=bingo&seed=42");
        await inSettings(() => game.choose("Players", "2"));
        await game.press("Skip to a choice");
        await game.expectAccessible();
      });
    });
  }
}

test.describe("at 200% zoom in forced colours", () => {
  test.use({ viewport: { width: 640, height: 400 }, deviceScaleFactor: 2, forcedColors: "active" });

  test("the board fits and marks take the system's colour", async ({ game, page }) => {
    await game.open("#size=3&moves=a1b1a2b2a3");
    for (const name of ["a1", "c3"]) await expect(game.cell(name)).toBeInViewport({ ratio: 0.99 });
    const textColour = await page.locator("body").evaluate((body) => getComputedStyle(body).color);
    await expect(page.locator(".ink path.O").first()).toHaveCSS("stroke", textColour);
    await game.expectAccessible();
  });
});

for (const [locale, toMove, refusal] of [["de-AT", "X ist am Zug", "Brettgröße"], ["vi", "Đến lượt X", "Cỡ bàn"], ["th-TH", "ตาของ X", "ขนาดกระดาน"]]) {
  test.describe(locale, () => {
    test.use({ ...PHONE, locale });

    test("the browser's language is spoken, fits 320 px, and can be changed", async ({ game, page }) => {
      await game.open("#size=2");
      await expect(game.status).toContainText(toMove);
      await expect(game.alert).toContainText(refusal);
      await expect(game.cell("a1")).not.toHaveAccessibleName(/empty/);
      await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      await game.open("#lang=en");
      await expect(game.status).toContainText("X to move");
      await page.reload();
      await expect(game.status).toContainText("X to move");
    });
  });
}

test("the theme can be switched, and stays", async ({ game, page }) => {
  await game.open();
  await game.choose("Theme", "Dark");
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});
