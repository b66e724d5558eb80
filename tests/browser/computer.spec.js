import { expect, test } from "./support/game.js";

test("the engine is fetched when first needed, and Master does not lose 3×3", async ({ game, page, site }) => {
  await game.open();
  expect(site.requests.filter((path) => /engine|weights|records/.test(path))).toEqual([]);
  await game.choose("Opponent", "Master");
  await game.choose("First move", "The computer, as X");
  for (let moves = 1; moves < 9; moves += 2) {
    await expect(game.moves).toHaveCount(moves);
    if (!(await game.status.textContent()).includes("to move")) break;
    await page.getByRole("gridcell", { name: /empty/ }).first().click();
  }
  await expect(game.status).toContainText(/X wins|Draw/);
});

test("a taken cell gives the computer no move, and undo returns to the player's turn", async ({ game }) => {
  await game.open("#size=15&opponent=hard");
  await game.cell("h8").dblclick();
  await expect(game.moves).toHaveCount(2);
  await game.play("h8");
  await game.press("Previous");
  await expect(game.button("Let the computer move")).toBeVisible();
  await expect(game.moves).toHaveCount(2);
  await expect(game.button("Undo")).toBeDisabled();
  await game.press("Next");
  await game.press("Undo");
  await expect(game.moves).toHaveCount(0);
});

for (const [fragment, cell] of [["size=100&k=10", "ax50"], ["size=7&k=4&rule=caro-exact", "a1"], ["rule=renju&moves=h8g6f6g5f7g4h7g3g2", "a1"]]) {
  test(`the computer answers on ${fragment}`, async ({ game }) => {
    await game.open(`#${fragment}&opponent=master`);
    const before = await game.moves.count();
    await game.play(cell);
    await expect(game.moves).toHaveCount(before + 2);
    await expect(game.alert).toHaveCount(0);
  });
}

test("200 rounds of move, undo and new game during a search leave no stale move, worker or memory", async ({ game, page }) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...what) => {
      const made = await instantiate(...what);
      window.memory = Object.values(made.exports).find((item) => item instanceof WebAssembly.Memory);
      return made;
    };
  });
  await game.open("#size=15&opponent=master&moves=h8i9");
  await game.choose("Thinks for", "30 s");
  const bytes = await page.evaluate(async () => {
    const click = async (element, pause) => {
      element.click();
      await new Promise((done) => setTimeout(done, pause));
    };
    const button = (name) => [...document.querySelectorAll("button")].find((button) => button.textContent === name);
    const bytes = [];
    for (let round = 0; round < 200; round++) {
      await click(document.querySelector("[data-cell=h7]"), round % 20 ? 0 : 450);
      await click(button("Undo"), 0);
      await click(document.querySelector("[data-cell=g7]"), 0);
      await click(button("New game"), 0);
      bytes.push(window.memory.buffer.byteLength);
    }
    return bytes;
  });
  expect(bytes[199]).toBeLessThanOrEqual(bytes[20] + (1 << 17));
  await expect(game.moves).toHaveCount(0);
  await game.choose("Opponent", "Easy");
  await game.play("c3");
  await expect(game.moves).toHaveCount(2);
  await expect.poll(() => page.workers().length).toBe(1);
});

const engineFaults = {
  "its file is missing": (path, body) => (path.endsWith("worker.js") ? undefined : body),
  "its WebAssembly is missing": (path, body) => (path.endsWith("engine_bg.wasm") ? undefined : body),
  "its weights are missing": (path, body) => (path.endsWith(".weights") ? undefined : body),
  "its weights are cut": (path, body) => (path.endsWith(".weights") ? body.subarray(0, -9) : body),
  "it hangs": (path, body) => (path.endsWith("worker.js") ? "postMessage(new Uint8Array()); onmessage = () => {};" : body),
};

for (const [fault, alter] of Object.entries(engineFaults)) {
  test(`when ${fault}, the engine gets a message and a retry, and two people can play`, async ({ game, site }) => {
    site.alter = alter;
    await game.open("#size=3&opponent=easy");
    await game.play("b2");
    await expect(game.alert).toContainText("did not load or stopped answering");
    await game.choose("Opponent", "Another person");
    await game.play("a1");
    await game.choose("Opponent", "Easy");
    await game.play("c3");
    await expect(game.alert).toBeVisible();
    site.alter = (path, body) => body;
    await game.press("Retry");
    await expect(game.moves).toHaveCount(4);
  });
}
