import { expect, test } from "./support/game.js";

test.use({ serviceWorkers: "allow" });

const cached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Serves the same build as another version, without the files that match `missing`. */
function deploy(site, missing = /^$/) {
  const old = site.requests.join(" ").match(/v-\d+/)[0];
  site.alter = async (path, body) => {
    if (missing.test(path) || path.startsWith(old)) return undefined;
    if (path.startsWith("v-next")) return site.read(path.replace("v-next", old));
    return /index.html|service-worker.js/.test(path) ? String(body).replaceAll(old, "v-next") : body;
  };
}

const version = (page) => page.locator("meta[name=assets]").getAttribute("content");

const checkForUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing?.state === "installing") await new Promise((done) => installing.addEventListener("statechange", done));
    return installing?.state;
  });

test("after one visit everything works offline, from a sub-folder", async ({ game, page, site }) => {
  await game.open();
  await cached(page);
  site.close();
  await page.goto("about:blank");
  await game.open("?from=chat#size=15&opponent=hard");
  await game.play("h8");
  await expect(game.moves).toHaveCount(2);
  await game.import("a.txt", "a1b2c3");
  await expect(game.moves).toHaveCount(3);
  await game.choose("Language", "Deutsch");
  await expect(game.status).toContainText("O ist am Zug");
});

test("an update is offered, does not interrupt the game, and keeps it", async ({ game, page, site }) => {
  await game.open("#size=3&moves=b2");
  await cached(page);
  deploy(site);
  expect(await checkForUpdate(page)).toBe("installed");
  await expect(page.getByText("Update ready")).toBeVisible();
  await game.choose("Opponent", "Easy");
  await game.play("a1");
  await expect(game.moves).toHaveCount(3);
  await Promise.all([page.waitForEvent("load"), game.press("Reload")]);
  expect(await version(page)).toBe("v-next/");
  await expect(game.moves).toHaveCount(3);
  await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(1);
});

test("an update that fails halfway leaves the old version working", async ({ game, page, site }) => {
  await game.open("#size=3&opponent=easy");
  await cached(page);
  const old = await version(page);
  deploy(site, /weights/);
  expect(await checkForUpdate(page)).not.toBe("installed");
  expect(site.requests).toContain("v-next/xo.weights");
  await page.reload();
  await game.play("b2");
  await expect(game.moves).toHaveCount(2);
  expect(await version(page)).toBe(old);
  await expect(page.getByText("Update ready")).toHaveCount(0);
});

for (const file of ["xo.weights", "engine_bg.wasm"]) {
  test(`a damaged ${file} is not kept, so a retry works once the server is mended`, async ({ game, page, site }) => {
    site.alter = (path, body) => (path.endsWith(file) ? body.subarray(0, -9) : body);
    await game.open("#size=3&opponent=easy");
    await page.evaluate(async () => {
      const { installing } = await navigator.serviceWorker.register("service-worker.js");
      while (installing && !/activated|redundant/.test(installing.state)) await new Promise((done) => installing.addEventListener("statechange", done));
    });
    await page.reload();
    await game.play("b2");
    await expect(game.alert).toContainText("did not load");
    site.alter = (path, body) => body;
    await game.press("Retry");
    await expect(game.moves).toHaveCount(2);
  });
}

test("the manifest makes the game installable", async ({ game, page, context }) => {
  await game.open();
  const browser = await context.newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons) expect((await page.request.get(game.site.url + src)).ok()).toBe(true);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
