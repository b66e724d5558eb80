// Results, scores and answers that must not change, or go missing, because the player looked around.

import { Game, expect, test } from "./support/game.js";

test("choosing a variation after Show me leaves a lost game lost", async ({ game, page }) => {
  await game.open("#size=3&opponent=hard&moves=a1b1b2c3a2c2b3c1");
  await game.press("Review");
  await game.button("Show me").first().click();
  await expect(game.status).toContainText("X wins");
  if (await game.button("Keep as a variation").count()) await game.press("Keep as a variation");
  await page.getByRole("button", { name: /^Variation/, pressed: true }).click();
  await page.keyboard.press("End");
  await expect(game.status).not.toContainText("You beat the computer");
  expect(await game.listedAfterReload()).toContain("O wins");
});

test("Undo during Show me leaves the game as it was", async ({ game, page }) => {
  await game.open("#size=15&opponent=hard&moves=g8h9g9f8g10g7g12g11e9h7h8i7f7i8j7i5i6h6j4g5j8f5h5g6j9e4");
  await game.press("Review");
  await game.button("Show me").first().click();
  await page.keyboard.press("Control+z");
  expect(await game.listedAfterReload()).toContain("O wins");
  await expect(game.moves).toHaveCount(26);
});

test("going to Bingo and back while looking at a won game makes nobody move", async ({ game, page }) => {
  await game.open("#size=15&opponent=easy&moves=g7h8h7g8f7e7i7j7i8i6g6g4f5j9");
  await game.play("e4");
  await game.press("5. X f7");
  await game.press("Bingo");
  await game.press("In a row");
  // The engine answers in order, so any move would have come before this hint.
  await game.press("Hint");
  await page.getByText("Hint: ").or(game.moves.nth(5).filter({ hasNotText: "e7" })).first().waitFor();
  expect(await game.listedAfterReload()).toContain("X wins");
});

test("a variation that the loser wins does not score", async ({ game }) => {
  await game.open();
  await game.play("a1a2b2b1c3");
  await game.press("2. O a2");
  await game.play("c1b2c3c2");
  await expect(game.status).toContainText("O wins");
  await game.press("Rematch");
  await expect(game.status).toContainText("X 1, O 0");
});

test("the SGF's main line is the line that was played", async ({ game, browser, site }) => {
  await game.open("#moves=h8i9h9h10g8");
  await game.press("3. X h9");
  await game.play("a1h10a2h11a3h12");
  await game.press("Share");
  const elsewhere = await new Game(await browser.newPage(), site).open();
  await elsewhere.import("game.sgf", await game.download("SGF"));
  await expect(elsewhere.status).toContainText("X wins");
  await elsewhere.page.close();
});

test("Undo is off while looking back, and at the start", async ({ game, page }) => {
  await game.open("#size=3&moves=a1b1c1");
  for (const step of ["Previous", "First"]) {
    await game.press(step);
    await expect(game.button("Undo")).toBeDisabled();
    await page.keyboard.press("Control+z");
    await expect(game.moves).toHaveCount(3);
  }
});

test("a friend's reply to a link is not answered by the computer", async ({ game, browser, site }) => {
  await game.open("#size=15&opponent=easy");
  await game.press("New game");
  const friend = await new Game(await browser.newPage(), site).open(await game.link());
  await friend.play("h8");
  await game.open(await friend.link());
  await game.withField("Opponent", (field) => expect(field).toHaveValue("human"));
  await game.play("i9");
  await expect(game.moves).toHaveText(["1. X h8", "2. O i9"]);
  await friend.page.close();
});

test("the score lasts through new games and presets, and not to the next opponent", async ({ game }) => {
  await game.open("#size=3&opponent=easy&moves=a1b1a2b2");
  await game.play("a3");
  for (const next of ["New game", "Caro"]) {
    await game.press(next);
    await expect(game.status).toContainText("X 1, O 0");
  }
  await game.choose("Opponent", "Hard");
  await expect(game.status).not.toContainText("X 1");
});

test("Share follows a move that the computer makes while it is open", async ({ game }) => {
  await game.open("#size=15&opponent=master&moves=h8a1");
  await game.choose("Thinks for", "3 s");
  await game.play("o15");
  await game.press("Share");
  await expect(game.field("Link")).toHaveValue(/moves=h8a1o15[a-o]\d+$/);
  const moves = (await game.field("Link").inputValue()).split("moves=")[1];
  expect(String(await game.download("Move list"))).toBe(`${moves}\n`);
});

test("a killed worker's last messages are not taken for its successor's", async ({ game, page }) => {
  await page.addInitScript(() => {
    // The first worker's responses are held back until it has been ended, as on a slow device.
    const [RealWorker, held] = [Worker, []];
    let first;
    window.Worker = class extends RealWorker {
      constructor(...options) {
        super(...options);
        first ??= this;
        this.addEventListener("message", (event) => {
          if (this !== first || !this.isBusy || !event.isTrusted) return;
          event.stopImmediatePropagation();
          held.push(event.data);
          window.heldBack = held.length;
        });
      }
      postMessage(message) {
        this.isBusy = true;
        super.postMessage(message);
      }
      terminate() {
        for (const data of held.splice(0)) this.dispatchEvent(new MessageEvent("message", { data }));
        super.terminate();
        window.hasEnded = true;
      }
    };
  });
  await game.open("#size=3&opponent=master&moves=a1b2");
  await game.play("a2");
  await page.waitForFunction(() => window.heldBack === 2);
  await game.press("Undo");
  await game.play("b1");
  await page.waitForFunction(() => window.hasEnded);
  await expect(game.moves).toHaveText(["1. X a1", "2. O b2", "3. X b1", "4. O c1"]);
  await game.play("a3");
  await expect(game.moves.last()).toHaveText("6. O a2");
  await expect(game.alert).toHaveCount(0);
});

for (const [button, outcome] of [["Hint", /^Hint: /], ["Review", /^After move 4/]]) {
  test(`${button} while the computer thinks waits for its move`, async ({ game, page }) => {
    await game.open("#size=15&opponent=master&moves=h8a1");
    await game.choose("Thinks for", "3 s");
    await game.play("o15");
    await game.press(button);
    await expect(game.moves).toHaveCount(4);
    await expect(page.getByText(outcome)).toBeVisible();
  });
}
