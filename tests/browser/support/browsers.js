import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)).find(existsSync);

// scripts/lib/tools.sh finds the browsers on every system and sets these variables.
export const CHROMIUM = { executablePath: process.env.XO_CHROMIUM ?? onPath("chromium") };
export const FIREFOX = { executablePath: process.env.XO_FIREFOX ?? onPath("firefox-esr") };
export const WEBKIT_DRIVER = process.env.XO_WEBKIT_DRIVER ?? onPath("WebKitWebDriver");
