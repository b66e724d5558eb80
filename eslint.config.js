import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { files: ["web/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  // Tests run in Node and hand functions to the page.
  { ignores: ["web/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
