import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", ".tools", "test-results"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ["page/*.js"], languageOptions: { globals: { __wbg_init: "readonly", showFailure: "readonly", wasm_bindgen: "readonly" } } },
];
