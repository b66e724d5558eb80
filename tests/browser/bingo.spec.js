import { expect, test } from "./support/game.js";

const choosable = (page) => page.getByRole("gridcell", { name: /choosable/ });
const isOver = async (game) => (await game.status.textContent()).includes("BINGO!!!");

test("a solo game by mouse, which a reload and the other game leave alone", async ({ game, page }) => {
  await game.open("#size=3&moves=b2");
  await game.open("#mode=bingo&seed=42");
  await expect(page.getByRole("grid", { name: "Card" }).locator("[data-cell=a1]")).toHaveAccessibleName("a1, 16");
  await game.press("Next Number");
  await game.press("Next Number");
  await expect(game.status).toContainText("78 Fizz");
  await game.play("b1");
  await expect(game.cell("b1")).toHaveAccessibleName("b1, F, marked");
  await game.press("In a row");
  await expect(game.moves).toHaveText(["1. X b2"]);
  await game.press("Bingo");
  await page.reload();
  await game.press("First");
  await expect(game.cell("b1")).toHaveAccessibleName("b1, F");
  await expect(game.button("Next Number")).toBeDisabled();
  await game.press("Last");
  while (!(await isOver(game))) {
    await game.press("Skip to a choice");
    await choosable(page).first().click();
  }
  await expect(game.moves.nth(2)).toContainText("3) 75 FizzBuzz");
  await expect(page.getByText(`Best: ${await game.moves.count()}`)).toBeVisible();
  expect(await page.getByRole("gridcell", { name: /marked, winning line/ }).count()).toBeGreaterThanOrEqual(5);
  await expect(game.button("Next Number")).toBeDisabled();
});

test("a solo game by keyboard", async ({ game, page }) => {
  await game.open("#mode=bingo&seed=7");
  while (!(await page.locator("[data-cell]:focus").count())) await page.keyboard.press("Tab");
  while (!(await isOver(game))) {
    await page.keyboard.press("n");
    if (!(await choosable(page).count())) continue;
    const [letter, digit] = await choosable(page).first().getAttribute("data-cell");
    const keys = [...Array("abcde".indexOf(letter)).fill("ArrowRight"), ...Array(5 - digit).fill("ArrowDown")];
    for (const key of ["Control+Home", ...keys, "Enter"]) await page.keyboard.press(key);
    await expect(game.cell(letter + digit)).toHaveAccessibleName(/marked/);
  }
});

test("a race waits for each person, and the computer plays its own card", async ({ game, page }) => {
  await game.open("#mode=bingo&seed=42");
  await game.choose("Players", "3");
  await game.choose("Player 2", "Person");
  await game.press("Skip to a choice");
  while (!(await isOver(game))) {
    while (await game.button("Pass").count()) {
      await expect(game.button("Next Number")).toBeDisabled();
      await game.button("Pass").first().click();
    }
    await game.press("Skip to a choice");
  }
  await expect(game.status).toContainText("Computer 3");
  await expect(page.getByRole("grid")).toHaveCount(3);
});

test("practice lights nothing up and gives the reason for a refusal", async ({ game, page }) => {
  await game.open("#mode=bingo&seed=42");
  await game.field("Practice").check();
  await game.press("Next Number");
  await game.press("Next Number");
  await expect(game.status).not.toContainText("Fizz");
  await expect(choosable(page)).toHaveCount(0);
  await game.play("d1");
  await expect(game.alert).toHaveText("78 is not a multiple of 5.");
  await game.press("Hint");
  await page.getByRole("gridcell", { name: /F, hint/ }).click();
  await expect(page.getByRole("gridcell", { name: /marked/ })).toHaveCount(1);
});

test("a bad seed gets a message", async ({ game }) => {
  await game.open("#mode=bingo&seed=4x");
  await expect(game.alert).toContainText("“4x”");
});

test("in a practice race the computer's mark waits for the child's", async ({ game, page }) => {
  await game.open("#mode=bingo&seed=42");
  await game.choose("Players", "2");
  await game.field("Practice").check();
  await game.press("Next Number");
  await game.press("Next Number");
  const marked = page.getByRole("gridcell", { name: /F, marked/ });
  await expect(marked).toHaveCount(0);
  await game.play("b1");
  await expect(marked).toHaveCount(2);
});

test("a race keeps a pass over a reload, and says when everyone has marked", async ({ game, page }) => {
  await game.open("#mode=bingo&seed=42");
  await game.choose("Players", "2");
  await game.choose("Player 2", "Person");
  await game.press("Next Number");
  await game.press("Next Number");
  await game.button("Pass").first().click();
  await page.reload();
  await expect(game.button("Pass")).toHaveCount(1);
  await choosable(page).first().click();
  await game.press("Next Number");
  for (const card of await page.getByRole("grid").all()) await card.getByRole("gridcell", { name: /choosable/ }).first().click();
  await expect(game.status).toContainText("Marked.");
});

test("skipping stops only for a person, and no choice or Pass outlives the race", async ({ game, page }) => {
  await game.open("#mode=bingo&seed=42");
  await game.choose("Players", "3");
  await game.choose("Player 2", "Person");
  for (await game.press("Skip to a choice"); !(await isOver(game)); await game.press("Skip to a choice")) {
    expect(await game.button("Pass").count()).toBeGreaterThan(0);
    while (await game.button("Pass").count()) await game.button("Pass").first().click();
  }
  await expect(game.button("Pass")).toHaveCount(0);
  await expect(choosable(page)).toHaveCount(0);
});

test("in a practice race the list of draws gives nothing away", async ({ game }) => {
  await game.open("#mode=bingo&seed=42");
  await game.choose("Players", "2");
  await game.field("Practice").check();
  const looks = [];
  for (const draw of ["1) 19", "2) 78"]) {
    await game.press("Next Number");
    await expect(game.moves.last()).toContainText(draw);
    looks.push(await game.moves.last().evaluate((item) => getComputedStyle(item).fontWeight + getComputedStyle(item).color));
  }
  expect(looks[1]).toBe(looks[0]);
});
