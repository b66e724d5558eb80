// Controls keep their place and stay in view, on every screen and in every language.

import { readFileSync } from "node:fs";
import { expect, middleOf, test } from "./support/game.js";
import { ROOT } from "./support/server.js";

const SCREENS = [[320, 568], [360, 640], [412, 915], [568, 320], [844, 390], [768, 1024], [1280, 800], [1920, 1080]];

/** A language's texts, by their keys. */
const textsOf = (language) =>
  Object.fromEntries(readFileSync(`${ROOT}languages/${language}.txt`, "utf8").split("\n").map((line) => line.split(" = ")));

/** Runs in the page: the words that spill out of their button or card, or lie on a neighbour. */
function spills() {
  const holders = [...document.querySelectorAll("header button, .actions button, .tile, .whom button, .player, .turn button, .headline")];
  const seen = holders.filter((holder) => getComputedStyle(holder).visibility === "visible");
  const isOutside = (holder) => {
    const { left, right } = holder.getBoundingClientRect();
    const words = [...holder.querySelectorAll("span, p")].filter((part) => part.clientWidth > 1);
    return left < 0 || right > innerWidth || holder.scrollWidth > holder.clientWidth + 1 || words.some((part) => {
      const box = part.getBoundingClientRect();
      return box.left < left - 1 || box.right > right + 1 || part.scrollWidth > part.clientWidth + 1;
    });
  };
  const header = [...document.querySelector("header").children].map((part) => part.getBoundingClientRect());
  const overlaps = header.slice(1).some((box, index) => box.left < header[index].right - 1);
  return [...seen.filter(isOutside).map((holder) => holder.textContent), ...(overlaps ? ["the header"] : [])];
}

for (const language of ["en", "de", "vi", "th"]) {
  for (const [width, height] of SCREENS) {
    test.describe(`${width}×${height} in ${language}`, () => {
      const isPhone = Math.min(width, height) < 500;
      test.use({ viewport: { width, height }, hasTouch: isPhone, isMobile: isPhone, locale: language, reducedMotion: "reduce" });

      test("controls keep their place, stay in view and hold their words", async ({ game, page }) => {
        const say = textsOf(language);
        const press = async (key) => page.mouse.click(...(await middleOf(game.button(say[key]))));
        const places = async () => {
          const controls = ["previous", "next", "new_game", "undo", "threats", "analysis"].map((key) => game.button(say[key]));
          await Promise.all(controls.map((control) => expect(control).toBeInViewport({ ratio: 1 })));
          expect(await page.evaluate(spills)).toEqual([]);
          return Promise.all(controls.map((control) => control.boundingBox()));
        };

        await game.open("#size=3");
        await game.button(say.computer).waitFor();
        expect(await page.evaluate(spills)).toEqual([]);
        await expect(game.button(say.computer)).toBeInViewport({ ratio: 0.9 });

        await game.open("#size=15&moves=h8a1h9a3h10a5h11a7h12");
        await game.button(say.rematch).waitFor();
        const first = await places();
        for (const key of ["analysis", "previous", "previous", "hint", "review", "previous", "first", "next"]) {
          await press(key);
          expect(await places(), key).toEqual(first);
        }
        await page.locator(".review").getByRole("button", { name: say.close }).click();
        await game.play("c3");
        await expect(page.locator(".variations button").last()).toBeInViewport({ ratio: 1 });
        expect(await places()).toEqual(first);
        if (isPhone) {
          await press("zoom_in");
          await expect(page.locator(".tools button").first()).toHaveText(say.zoom_in);
          await expect(page.locator('.variations [aria-pressed="true"]')).toBeInViewport({ ratio: 1 });
          await press("zoom_whole");
          await game.touch("m13");
          await expect(page.locator(".tools .primary")).toBeInViewport({ ratio: 1 });
          expect(await places()).toEqual(first);
        }

        await game.open("#mode=bingo&seed=42");
        await press("next_number");
        await expect(game.button(say.next_number)).toBeInViewport({ ratio: 1 });
        expect(await page.evaluate(spills)).toEqual([]);
        expect(await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight])).toEqual([width, height]);
      });
    });
  }
}
