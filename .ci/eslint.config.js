import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    // iOS 15 has the syntax of 2022, and the page uses no newer method.
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // Seeds are players' text, and must never be read as markup.
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "outerHTML" }],
    },
  },
];
