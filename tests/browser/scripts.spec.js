// The set-up scripts on other systems, imitated by a folder of stand-in programs.

import { expect, test } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "./support/server.js";

/** Runs a command after loading the scripts' library, where `uname` says `system` and no browser is on the PATH. */
function runOn(system, folder, apps, command) {
  const program = (path, body) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  };
  const real = (name) => spawnSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).stdout.trim();
  program("bin/uname", `echo ${system}`);
  for (const app of apps) program(app, "");
  for (const name of ["dirname", "grep", "sed"]) symlinkSync(real(name), join(folder, "bin", name));
  const env = { PATH: join(folder, "bin"), HOME: folder, XO_APPLICATIONS: folder };
  return spawnSync(real("bash"), ["-ec", `. "${ROOT}scripts/lib/tools.sh"; ${command}`], { env, encoding: "utf8" });
}

test("on macOS the browsers are found as apps", () => {
  const apps = ["Google Chrome.app/Contents/MacOS/Google Chrome", "Firefox.app/Contents/MacOS/firefox"];
  const folder = test.info().outputPath();
  const { stdout } = runOn("Darwin", folder, apps, 'need_browsers; need_webkit; echo "$XO_CHROMIUM|$XO_FIREFOX"');
  expect(stdout.trim().split("|")).toEqual(apps.map((app) => join(folder, app)));
});

test("under Git Bash nothing is downloaded, and WSL is named", () => {
  const { status, stderr } = runOn("MINGW64_NT-10.0", test.info().outputPath(), [], "need_build_tools");
  expect([status, stderr]).toEqual([1, expect.stringContaining("WSL")]);
});
