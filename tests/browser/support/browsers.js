import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (...names) =>
  names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);

export const CHROMIUM = { executablePath: process.env.XO_CHROMIUM ?? onPath("chromium") };
export const FIREFOX = { executablePath: process.env.XO_FIREFOX ?? onPath("firefox-esr", "firefox") };
