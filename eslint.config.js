import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["app/web/bundle"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Players choose their names, so build elements and set their text.",
        })),
      ],
    },
  },
  { files: ["app/web/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
];
