// The page as a player meets it, found only by its public names.

import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { readFile } from "node:fs/promises";
import { serve } from "./server.js";

export { expect };
export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

export const DESKTOP = { viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false };

/** The point of the screen at the middle of an element. Whatever lies on top there gets a click on it. */
export async function middleOf(element) {
  const { x, y, width, height } = await element.boundingBox();
  return [x + width / 2, y + height / 2];
}

export class Game {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.moves = page.getByRole("list", { name: "Moves" }).getByRole("button");
    this.entries = page.getByRole("dialog").getByRole("listitem");
  }

  async open(fragment = "") {
    await this.page.goto(this.site.url + fragment);
    await this.page.locator("[data-cell]").first().waitFor();
    return this;
  }

  cell = (name) => this.page.locator(`[data-cell="${name}"]`).first();
  button = (name) => this.page.getByRole("button", { name, exact: true });
  field = (name) => this.page.getByLabel(name, { exact: true });
  press = (name) => this.button(name).click();
  names = () => this.page.getByRole("dialog").getByLabel("Name", { exact: true });
  choose = (name, label) => this.withField(name, (field) => field.selectOption({ label }));
  tick = (name, checked = true) => this.withField(name, (field) => field.setChecked(checked));
  stored = () => this.page.evaluate(() => ({ ...localStorage }));

  async play(moves) {
    for (const name of moves.match(/[a-z]+\d+/g)) await this.page.mouse.click(...(await middleOf(this.cell(name))));
  }

  /** Touches the screen where a cell is. */
  async touch(name) {
    await this.page.touchscreen.tap(...(await middleOf(this.cell(name))));
  }

  /** What "Games" says of each game, after a reload. */
  async listedAfterReload() {
    await this.page.reload();
    await this.press("Games");
    await this.entries.first().waitFor();
    const listed = await this.entries.allInnerTexts();
    await this.page.keyboard.press("Escape");
    return listed.join("\n");
  }

  /** Uses a field, by way of Settings if that is where it is. */
  async withField(name, use) {
    if (await this.field(name).isVisible()) return use(this.field(name));
    await this.press("Settings");
    await use(this.field(name));
    await this.page.keyboard.press("Escape");
  }

  async type(name, text) {
    await this.field(name).fill(text);
    await this.field(name).press("Enter");
  }

  async import(name, content) {
    if (!(await this.page.getByRole("dialog").isVisible())) await this.press("Games");
    await this.page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  async download(name) {
    const folded = this.page.locator("details:not([open]) summary", { hasText: "Export" });
    if (await folded.isVisible()) await folded.click();
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFile(await download.path());
  }

  async link() {
    await this.press("Share");
    const link = await this.field("Link").inputValue();
    await this.page.keyboard.press("Escape");
    return link.slice(link.indexOf("#"));
  }

  async expectAccessible() {
    await this.page.evaluate(axe.source);
    await this.page.evaluate(() => Promise.all(document.getAnimations().map((animation) => animation.effect.getTiming().iterations === 1 && animation.finished.catch(() => {}))));
    const { violations } = await this.page.evaluate(() => window.axe.run());
    expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
  }
}

/** Every test also fails on a script error, a breach of the security policy, or a request to another site. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },
  game: async ({ page, context, site }, use) => {
    const game = new Game(page, site);
    game.faults = [];
    page.on("pageerror", (error) => game.faults.push(error.message));
    page.on("console", (message) => message.text().includes("Content Security Policy") && game.faults.push(message.text()));
    context.on("request", (request) => /^(blob:|data:)/.test(request.url()) || request.url().startsWith(site.url) || game.faults.push(request.url()));
    await use(game);
    expect(game.faults).toEqual([]);
  },
});
