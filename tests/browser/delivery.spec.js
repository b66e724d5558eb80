import { spawnSync } from "node:child_process";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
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

test("the first download stays under 335 KB after brotli", async ({ game, site }) => {
  await game.open();
  await game.play("b2");
  const files = await Promise.all([...new Set(site.requests)].map((path) => site.read(path)));
  expect(files.reduce((sum, file) => sum + brotliCompressSync(file).length, 0)).toBeLessThan(335_000);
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
    const boxes = () => Promise.all(["h1", ".top", ".paper", ".actions"].map((part) => page.locator(part).boundingBox()));
    await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);
    const frame = await boxes();
    release();
    await expect(game.status).toContainText("X to move");
    expect(await boxes()).toEqual(frame);
  });
}

for (const feature of ["WebAssembly", "HTMLDialogElement"]) {
  test(`a browser without ${feature} is told that it is too old, and not to reload`, async ({ page, site }) => {
    await page.addInitScript((feature) => delete window[feature], feature);
    await page.goto(site.url);
    await expect(page.getByText("This browser is too old for XO")).toBeVisible();
    await expect(failure(page)).toBeHidden();
  });
}

test("a page whose WebAssembly is missing gets a sentence", async ({ page, site }) => {
  site.alter = (path, body) => (path.endsWith(".wasm") ? undefined : body);
  await page.goto(site.url);
  await expect(failure(page)).toBeVisible();
});

test("only the engine needs vector instructions", async () => {
  const files = (await readdir(DIST, { recursive: true })).filter((file) => file.endsWith(".wasm"));
  const needsVectors = (file) => spawnSync("wasm-opt", ["--disable-simd", "--print-features", join(DIST, file)], { encoding: "utf8" });
  const modules = files.map((file) => [file.match(/engine|records|xo-page/)[0], /simd/i.test(JSON.stringify(needsVectors(file).output))]);
  expect(Object.fromEntries(modules)).toEqual({ engine: true, records: false, "xo-page": false });
});

test("without vector instructions two people can play, and the computer says why it cannot", async ({ game, page, site }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  site.alter = (path, body) => (path.endsWith("engine_bg.wasm") ? body.subarray(0, 99) : body);
  await game.open("#size=3&moves=a1");
  await game.play("b2");
  await game.press("Hint");
  await expect(game.alert).toContainText("too old for the computer player");
  await expect(game.moves).toHaveCount(2);
});

test("the WebAssembly and its glue are shipped as their tools wrote them", async () => {
  const files = await readdir(DIST);
  const shipped = await WebAssembly.compile(await readFile(join(DIST, files.find((file) => file.endsWith(".wasm")))));
  const glue = await readFile(join(DIST, files.find((file) => /^xo-page.*js$/.test(file))), "utf8");
  for (const { name } of WebAssembly.Module.imports(shipped)) {
    expect(name).toMatch(/^__wb/);
    expect(glue).toContain(name);
  }
});

test("after a panic there is a sentence, and its message is in the console", async ({ game, page }) => {
  const logged = [];
  page.on("console", (message) => logged.push(message.text()));
  await game.open();
  await expect(failure(page)).toBeHidden();
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("broken");
    };
  });
  await game.play("b2");
  await expect(failure(page)).toBeVisible();
  expect(logged.join()).toMatch(/panicked at [^]*every browser has random numbers/);
  game.faults.length = 0;
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("there is a sentence", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(failure(page)).toBeVisible();
  });
});
