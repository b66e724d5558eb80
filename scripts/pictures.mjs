// Redraws the icons, the preview for chats and the README's pictures. Run after scripts/build.

import { chromium } from "@playwright/test";
import { CHROMIUM } from "../tests/browser/support/browsers.js";
import { ROOT, serve } from "../tests/browser/support/server.js";

const MOVES = "h8i9j8i8i7g9h6g5j9k10h7h9j7k7j6j5g7f7";
const PHONE = { hasTouch: true, isMobile: true, deviceScaleFactor: 1.5 };

const site = await serve();
const browser = await chromium.launch(CHROMIUM);

/**
 * @param {string} address
 * @param {number} width
 * @param {number} height
 * @param {string} file
 * @param {import("@playwright/test").BrowserContextOptions & { play?: string }} options `play` is a cell to tap first.
 */
async function capture(address, width, height, file, { play, ...options } = {}) {
  const page = await browser.newPage({ viewport: { width, height }, locale: "en", ...options });
  await page.goto(site.url + address, { waitUntil: "networkidle" });
  if (play) await page.locator(`[data-cell=${play}]`).tap();
  await page.waitForTimeout(600);
  await page.screenshot({ path: ROOT + file });
}

await capture("icon.svg", 192, 192, "web/static/icon-192.png");
await capture("icon.svg", 512, 512, "web/static/icon-512.png");
await capture("#size=3&moves=b2b1a1c3a3a2c1", 1200, 630, "web/static/preview.png");
await capture(`#size=15&opponent=hard&moves=${MOVES}`, 1280, 800, "docs/pictures/desktop.png");
await capture("", 390, 780, "docs/pictures/arrival.png", PHONE);
await capture("#size=3&opponent=easy&moves=a3b3b2a2", 390, 780, "docs/pictures/win.png", { ...PHONE, play: "c1" });
await capture("#size=15&rule=renju&opponent=master&moves=h8i9j8i8i7g9h6g5j9k10h7h9", 390, 780, "docs/pictures/stones.png", { ...PHONE, colorScheme: "dark" });
await browser.close();
site.close();
