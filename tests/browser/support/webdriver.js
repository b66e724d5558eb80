// Just enough of the WebDriver protocol to drive WebKit, for which Playwright has only its own build.

import { spawn } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { WEBKIT_DRIVER } from "./browsers.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

export async function launchWebKit() {
  const [port, home] = [await freePort(), await mkdtemp(join(tmpdir(), "xo-webkit-"))];
  const env = { ...process.env, LANG: "en_GB.UTF-8", XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
  const driver = spawn("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1400x1000x24", WEBKIT_DRIVER, `--port=${port}`], { detached: true, stdio: "ignore", env });
  const send = async (method, path, body) => {
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  const stop = async () => {
    process.kill(-driver.pid);
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  };
  let session;
  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 30_000 });
    session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    await stop();
    throw error;
  }
  const post = (path, body = {}) => send("POST", session + path, body);
  await post("/timeouts", { implicit: 20_000 });

  const find = async (xpath) => (await post("/element", { using: "xpath", value: xpath }))[ELEMENT];
  return {
    goto: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    resize: (width, height) => post("/window/rect", { width, height }),
    evaluate: (script, ...args) => post("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    /** Clicks at the point of the screen where an element is. */
    click: async (xpath) => post(`/element/${await find(xpath)}/click`),
    type: async (xpath, text) => post(`/element/${await find(xpath)}/value`, { text }),
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
    close: () => send("DELETE", session).finally(stop),
  };
}
