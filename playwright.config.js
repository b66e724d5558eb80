import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./tests/browser/support/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "dot",
  use: { actionTimeout: 30_000, launchOptions: CHROMIUM, viewport: { width: 1280, height: 800 }, locale: "en-GB", serviceWorkers: "block" },
});
