import { readFile, readdir } from "node:fs/promises";
import { brotliCompressSync } from "node:zlib";
import { expect, test } from "./support/game.js";
import { DIST, netlifyConfig } from "./support/server.js";

const failure = (page) => page.getByText("XO could not start or has stopped");

test("Netlify's own library reads netlify.toml without a warning", async () => {
  const { config, logs } = await netlifyConfig();
  expect(logs.stderr.join("")).toBe("");
  expect([config.build.command, config.build.publish.endsWith("dist"), config.redirects]).toEqual(["scripts/build", true, []]);
  expect(config.headers[0].values["Content-Security-Policy"]).toMatch(/^default-src 'none'(?!.*'unsafe-)/);
});

test("the first download stays under 150 KB after brotli", async ({ game, site }) => {
  await game.open();
  await game.play("b2");
  const files = await Promise.all([...new Set(site.requests)].map((path) => site.read(path)));
  expect(files.reduce((sum, file) => sum + brotliCompressSync(file).length, 0)).toBeLessThan(150_000);
});

test("the weights stay under 500 KB after brotli", async () => {
  const version = (await readdir(DIST)).find((name) => name.startsWith("v-"));
  expect(brotliCompressSync(await readFile(`${DIST}/${version}/xo.weights`)).length).toBeLessThan(500_000);
});

for (const viewport of [{ width: 1280, height: 800 }, { width: 360, height: 740 }]) {
  test(`at ${viewport.width} px the frame is painted before the WebAssembly, and nothing shifts`, async ({ game, page, site }) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    site.alter = async (path, body) => (path.endsWith(".wasm") && (await held), body);
    await page.setViewportSize(viewport);
    await page.goto(site.url, { waitUntil: "domcontentloaded" });
    const boxes = () => Promise.all(["h1", ".turn", ".paper", ".actions"].map((part) => page.locator(part).boundingBox()));
    await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);
    const frame = await boxes();
    release();
    await expect(game.status).toContainText("X to move");
    expect(await boxes()).toEqual(frame);
  });
}

test("without WebAssembly there is a sentence", async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await expect(failure(page)).toBeVisible();
});

test("after a panic there is a sentence", async ({ game, page }) => {
  await game.open();
  await expect(failure(page)).toBeHidden();
  // The page takes a missing document for a broken promise of the platform, and panics.
  await page.evaluate(() => {
    Object.defineProperty(Window, Symbol.hasInstance, { value: () => false });
    document.querySelector("[data-cell]").click();
  });
  await expect(failure(page)).toBeVisible();
  game.faults.length = 0;
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("there is a sentence", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(failure(page)).toBeVisible();
  });
});
