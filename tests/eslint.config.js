// Run from the top of the checkout: eslint -c tests/eslint.config.js src tests
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/", "**/node_modules/", "tests/test-results/"] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, sourceType: "module" },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      "array-callback-return": "error",
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-throw-literal": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["src/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.nodeBuiltin } },
  // Browser tests pass functions to the page.
  { files: ["tests/web/**/*.js"], languageOptions: { globals: globals.browser } },
];
