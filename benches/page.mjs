// Measures the production build in Chromium. Arguments choose parts by name.

import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { brotliCompressSync, constants } from "node:zlib";
import { CHROMIUM } from "../tests/browser/support/browsers.js";
import { cellName, drawnMoves, savedGame } from "../tests/browser/support/moves.js";
import { ROOT, serve } from "../tests/browser/support/server.js";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const BENCH_NODES = 2_000_000;

const site = await serve();
const browser = await chromium.launch(CHROMIUM);

const sorted = (values) => values.toSorted((a, b) => a - b);
const median = (values) => sorted(values)[values.length >> 1];
const spread = (times) => `median ${median(times).toFixed(1)} ms, slowest ${sorted(times).at(-1).toFixed(1)} ms`;
const report = (what, result) => console.log(`${what}: ${result}`);

/** Runs in the page. */
function instruments() {
  const afterFrame = () => new Promise((done) => requestAnimationFrame(() => scheduler.postTask(done, { priority: "user-blocking" })));
  window.button = (name) => [...document.querySelectorAll("button")].find((button) => button.textContent === name);
  window.listed = () => Number(document.querySelector(".transport input")?.max ?? 0);
  /** The main thread's whole work for an action: script, saving, style, layout and paint. */
  window.frameCost = async (act) => {
    await new Promise((done) => setTimeout(done, 40));
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    act();
    await scheduler.postTask(() => {}, { priority: "user-blocking" });
    return performance.now() - start;
  };
  /** From an action until the frame that shows its result. */
  window.until = async (act, isDone) => {
    const start = performance.now();
    act();
    do await afterFrame();
    while (!isDone());
    return performance.now() - start;
  };
  new MutationObserver((_, observer) => {
    if (!document.querySelector("[data-cell]")) return;
    observer.disconnect();
    window.playable = afterFrame().then(() => performance.now());
  }).observe(document, { childList: true, subtree: true });
}

async function withPage(fragment, { slowdown = 1, ...options }, measure) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en", serviceWorkers: "block", ...options });
  await page.addInitScript(instruments);
  await page.goto(site.url + fragment, { waitUntil: "networkidle" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const result = await measure(page, devtools);
  await page.close();
  return result;
}

/** The cost of each of 40 moves near the last of so many. */
function moveCosts(size, played, options = {}) {
  const history = drawnMoves(size, played);
  const [col, row] = played ? [size - 8, Math.ceil(played / size)] : [(size >> 1) - 4, (size >> 1) - 4];
  const cells = drawnMoves(8, 40).map((name) => cellName(col + name.charCodeAt(0) - 97, row + Number(name.slice(1)) - 1));
  return withPage(`#size=${size}&moves=${history.join("")}`, options, (page) =>
    page.evaluate(async (cells) => {
      const [times, before] = [[], window.listed()];
      for (const cell of cells) times.push(await window.frameCost(() => document.querySelector(`[data-cell=${cell}]`).click()));
      if (window.listed() !== before + cells.length) throw new Error("a move was refused");
      return times;
    }, cells),
  );
}

const jumpCosts = (size, played, options = {}) =>
  withPage(`#size=${size}&moves=${drawnMoves(size, played).join("")}`, options, (page) =>
    page.evaluate(async (played) => {
      const [times, slider] = [[], document.querySelector(".transport input")];
      for (let jump = 1; jump <= 30; jump++) {
        slider.value = Math.floor(((jump * 0.618) % 1) * played);
        times.push(await window.frameCost(() => slider.dispatchEvent(new Event("input", { bubbles: true }))));
      }
      return times;
    }, played),
  );

/** Plays the hints against Hard until a game lasts so long. */
async function playedGame(page, length) {
  for (;;) {
    await page.goto(`${site.url}#size=15&moves=h8&opponent=hard`);
    const moves = await page.evaluate(async (length) => {
      const status = () => document.querySelector("[role=status]").textContent;
      while (window.listed() < length && status().includes("to move")) {
        await window.until(() => window.button("Hint").click(), () => document.querySelector("div.hinted"));
        await window.until(() => document.querySelector("div.hinted").click(), () => !status().includes("Thinking"));
      }
      return [...document.querySelectorAll(".moves button")].map((button) => button.textContent.split(" ")[2]);
    }, length);
    if (moves.length >= length) return moves;
  }
}

const parts = {
  async download() {
    site.requests.length = 0;
    await withPage("", {}, (page) => page.locator("[data-cell=b2]").click());
    const weigh = async (paths, quality = 11) =>
      (await Promise.all(paths.map(site.read))).reduce((sum, file) => sum + brotliCompressSync(file, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } }).length, 0);
    const first = [...new Set(site.requests)];
    report("Bytes after brotli until the first move", await weigh(first));
    report("The same at quality 4, as a host that compresses on the fly sends it", await weigh(first, 4));
    await withPage("#opponent=easy", {}, (page) => page.getByRole("button", { name: "Games" }).click().then(() => page.waitForTimeout(500)));
    for (const part of [/engine/, /weights/, /records/]) report(`Later, ${part.source}`, await weigh([...new Set(site.requests)].filter((path) => part.test(path))));
  },

  async moves() {
    const base = await moveCosts(15, 0);
    report("A move on 15×15", spread(base));
    for (const played of [0, 2000]) {
      const times = await moveCosts(100, played);
      report(`A move on 100×100 after ${played}`, `${spread(times)}; ${(median(times) / median(base)).toFixed(2)} × 15×15`);
    }
    report("A jump in 200 moves on 15×15", spread(await jumpCosts(15, 200)));
  },

  async bingo() {
    await withPage("#mode=bingo&seed=1", {}, async (page) => {
      await page.getByLabel("Players").selectOption("4");
      const [draws, marks] = await page.evaluate(async () => {
        const [draws, marks] = [[], []];
        while (draws.length < 80) {
          if (window.button("Next Number").ariaDisabled) await window.frameCost(() => window.button("New card").click());
          draws.push(await window.frameCost(() => window.button("Next Number").click()));
          const choice = document.querySelector(".choosable");
          if (choice) marks.push(await window.frameCost(() => choice.click()));
        }
        return [draws, marks];
      });
      report("A Bingo draw with three computers", spread(draws));
      report("A Bingo mark", spread(marks));
    });
  },

  async records() {
    for (const [size, length] of [[15, 200], [50, 200], [50, 2000]]) {
      const moves = drawnMoves(size, length);
      const [links, files] = await withPage("", {}, (page) =>
        page.evaluate(async ([size, moves]) => {
          const times = [[], []];
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", moves.join(" "));
          const ways = [() => (location.hash = `size=${size}&moves=${moves.join("")}`), () => dispatchEvent(new ClipboardEvent("paste", { clipboardData }))];
          for (let round = 0; round < 18; round++) {
            await window.until(() => (location.hash = "size=3"), () => window.listed() === 0);
            times[round % 2].push(await window.until(ways[round % 2], () => window.listed() === moves.length));
          }
          return times;
        }, [size, moves]),
      );
      report(`Opening ${length} moves on ${size}×${size}`, `link ${spread(links)}; record ${spread(files)}`);
    }
    await withPage("", {}, async (page) => {
      const saves = Array.from({ length: 1000 }, (_, number) => savedGame(`g${number}`, drawnMoves(15, 60), number));
      const time = await page.evaluate((saves) => {
        saves.forEach((text, number) => localStorage.setItem(`xo:game:g${number}`, text));
        return window.frameCost(() => window.button("Games").click());
      }, saves);
      report("Listing 1,000 games", `${time.toFixed(1)} ms`);
    });
  },

  async library() {
    for (const count of [10, 10_000]) {
      await withPage("#size=15&moves=h8", {}, async (page) => {
        const saves = Array.from({ length: count }, (_, number) => savedGame(`g${number}`, drawnMoves(15, 30), number));
        await page.evaluate((saves) => saves.forEach((text, number) => localStorage.setItem(`xo:game:g${number}`, text)), saves);
        const starts = [];
        while (starts.length < 9) {
          await page.goto(`${site.url}?visit=${starts.length}`);
          await page.waitForFunction(() => window.playable);
          starts.push(await page.evaluate(() => window.playable));
        }
        const moves = await page.evaluate(async (cells) => {
          const times = [];
          for (const cell of cells) times.push(await window.frameCost(() => document.querySelector(`[data-cell=${cell}]`).click()));
          if (window.listed() !== 1 + cells.length) throw new Error("a move was refused");
          return times;
        }, drawnMoves(15, 30));
        report(`With ${count} saved games`, `playable after ${spread(starts)}; a move ${spread(moves)}`);
      });
    }
  },

  async phone() {
    const slow = { ...PHONE, slowdown: 4 };
    report("Slowed fourfold, a move on 15×15", spread(await moveCosts(15, 0, slow)));
    report("Slowed fourfold, a move on 100×100 after 5000", spread(await moveCosts(100, 5000, { slowdown: 4 })));
    report("Slowed fourfold, a jump in 5000 moves", spread(await jumpCosts(100, 5000, slow)));
    await withPage(`#size=100&moves=${drawnMoves(100, 5000).join("")}`, slow, async (page, devtools) => {
      await page.getByRole("button", { name: "Zoom out" }).click();
      await page.waitForTimeout(1000);
      await page.evaluate(() => {
        const viewport = document.querySelector(".viewport");
        window.drawn = [];
        (function count(time) {
          window.drawn.push([time, viewport.scrollLeft]);
          requestAnimationFrame(count);
        })(performance.now());
      });
      const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", { x: 60, y: 300 });
      const sent = [];
      for (let step = 0; step < 400; step++) {
        sent.push(touch("touchMove", { x: 190 - 130 * Math.cos(step / 20), y: 300 + 80 * Math.sin(step / 31) }));
        await new Promise((done) => setTimeout(done, 8));
      }
      await Promise.all(sent);
      const drawn = await page.evaluate(() => window.drawn);
      if (new Set(drawn.map(([, left]) => left)).size < 20) throw new Error("the board did not pan");
      report("Slowed fourfold, panning 100×100 with 5000 marks", `${(((drawn.length - 1) * 1000) / (drawn.at(-1)[0] - drawn[0][0])).toFixed(1)} frames a second`);
    });
    await withPage("#size=15&moves=h8i9j10", { ...slow, serviceWorkers: "allow" }, async (page) => {
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const times = [];
      while (times.length < 9) {
        await page.goto(`${site.url}?visit=${times.length}`);
        await page.waitForFunction(() => window.playable);
        times.push(await page.evaluate(() => window.playable));
      }
      report("Slowed fourfold, a return visit is playable after", spread(times));
    });
  },

  async engine() {
    const runs = { ready: [], worker: [], native: [] };
    const lab = () => execFileSync("cargo", ["run", "--release", "--quiet", "-p", "xo-lab", "--", "bench", "--narrow", "--nodes", `${BENCH_NODES}`], { cwd: ROOT, encoding: "utf8" });
    while (runs.ready.length < 5) {
      const { ready, speed, bytes } = await withPage("", {}, (page) =>
        page.evaluate(async (nodes) => {
          const folder = new URL(document.querySelector("meta[name=assets]").content, location.href);
          const file = async (name) => new Uint8Array(await (await fetch(folder + name)).arrayBuffer());
          const [engine, code, weights] = await Promise.all([import(`${folder}engine.js`), file("engine_bg.wasm"), file("xo.weights")]);
          const start = performance.now();
          const { memory } = await engine.default({ module_or_path: code });
          engine.prepare(weights);
          const [ready, bytes] = [performance.now() - start, memory.buffer.byteLength];
          engine.bench(weights, nodes / 10);
          return { ready, bytes, speed: engine.bench(weights, nodes) };
        }, BENCH_NODES),
      );
      runs.ready.push(ready);
      runs.worker.push(speed);
      runs.native.push(Number(lab().match(/(\d+) nodes a second/)[1]));
      runs.bytes = bytes;
    }
    report("The engine is ready after arriving", `${spread(runs.ready)}, in ${(runs.bytes / 2 ** 20).toFixed(0)} MB`);
    const [worker, native] = [median(runs.worker), median(runs.native)];
    report("Nodes a second", `WebAssembly ${Math.round(worker)}, native ${native}: ${Math.round((100 * worker) / native)}%`);
  },

  async coach() {
    await withPage("#opponent=easy", {}, async (page) => {
      const moves = await playedGame(page, 30);
      const answer = async (fragment, act, isDone) => {
        await page.goto(`${site.url}#size=15&${fragment}`);
        await page.waitForTimeout(150);
        return page.evaluate(`until(() => ${act}.click(), () => ${isDone})`);
      };
      const plies = [2, 6, 10, 14, 18, 22, 26];
      const upTo = (ply) => `moves=${moves.slice(0, ply).join("")}`;
      for (const level of ["easy", "medium", "hard", "master"]) {
        const times = [];
        for (const ply of plies) times.push(await answer(`opponent=${level}&${upTo(ply)}`, `document.querySelector("[data-cell=${moves[ply]}]")`, `listed() === ${ply + 2}`));
        report(`The reply of ${level}, with its pause`, spread(times));
      }
      const hints = [];
      for (const ply of plies) hints.push(await answer(upTo(ply), 'button("Hint")', 'document.querySelector("div.hinted")'));
      report("A hint", spread(hints));
      for (const length of [15, 30]) {
        const time = await answer(upTo(length), 'button("Review")', 'document.querySelector(".review .title").textContent === "Review"');
        report(`Reviewing ${length} moves`, `${time.toFixed(0)} ms`);
      }
    });
  },
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await parts[name]();
await browser.close();
site.close();
