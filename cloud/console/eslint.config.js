import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

const untranslated = "Put words in the feature's text.ts, with their Chinese.";

export default defineConfig({
  files: ["src/**/*.{ts,tsx}"],
  ignores: ["src/api/schema.gen.ts"],
  extends: [js.configs.recommended, ts.configs.recommendedTypeChecked, hooks.configs.flat.recommended],
  languageOptions: { parserOptions: { projectService: true } },
  rules: {
    "no-restricted-syntax": [
      "error",
      { selector: "JSXText[value=/[A-Za-z]{2}/]", message: untranslated },
      {
        selector: "JSXAttribute[name.name=/^(label|title|hint|aria-label|placeholder)$/] > Literal",
        message: untranslated,
      },
      { selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']", message: "Untrusted text stays text." },
    ],
  },
});
