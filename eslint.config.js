import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "fuzz/target", "test-results"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["assets/*.js"], languageOptions: { sourceType: "script", globals: { wasm_bindgen: "readonly" } } },
];
