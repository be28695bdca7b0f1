// Paths are from the top of the checkout, where `./x lint` runs.
import js from "@eslint/js";
import globals from "globals";

const serviceWorker = "ui/web/sw.js";
const tools = "xtask/node/*.js";
const engineWorker = "ui/worker/*.js";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { ignores: [serviceWorker, engineWorker, tools], languageOptions: { globals: globals.browser } },
  { files: ["ui/web/check.js"], languageOptions: { ecmaVersion: 2015, sourceType: "script" } },
  { files: ["ui/web/program.js"], languageOptions: { sourceType: "script" } },
  { files: [tools], languageOptions: { globals: globals.node } },
  {
    files: [serviceWorker],
    languageOptions: { sourceType: "script", globals: globals.serviceworker },
  },
  {
    files: [engineWorker],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.worker, wasm_bindgen: "readonly" },
    },
  },
];
