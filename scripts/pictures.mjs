// Redraws the icons, the preview for chats and the README's screenshot. Run after scripts/build.

import { chromium } from "@playwright/test";
import { CHROMIUM } from "../tests/browser/support/browsers.js";
import { ROOT, serve } from "../tests/browser/support/server.js";

const GAME = "#size=15&moves=h8i9j8i8i7g9h6g5j9k10h7h9j7k7j6j5g7f7j10";

const site = await serve();
const browser = await chromium.launch(CHROMIUM);

/**
 * @param {string} address
 * @param {number} width
 * @param {number} height
 * @param {string} file
 */
async function capture(address, width, height, file) {
  const page = await browser.newPage({ viewport: { width, height }, reducedMotion: "reduce", locale: "en" });
  await page.goto(site.url + address, { waitUntil: "networkidle" });
  await page.screenshot({ path: ROOT + file });
}

await capture("icon.svg", 192, 192, "web/static/icon-192.png");
await capture("icon.svg", 512, 512, "web/static/icon-512.png");
await capture("#size=3&moves=b2b1a1c3a3a2c1", 1200, 630, "web/static/preview.png");
await capture(GAME, 1280, 800, "docs/screenshot.png");
await browser.close();
site.close();
