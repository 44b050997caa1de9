import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** Imports run one way: each package may import only those listed for it. */
const UPSTREAM = {
  runtime: [],
  base: [],
  syntax: ["runtime", "base"],
  lower: ["base", "syntax"],
  flow: ["base", "syntax", "lower"],
  structure: ["base", "syntax", "lower", "flow"],
  emit: ["base", "syntax", "lower", "flow", "structure"],
  lint: ["runtime", "base", "syntax", "lower", "flow", "structure"],
  diagram: ["base", "syntax", "lower", "flow", "structure", "emit"],
  api: ["runtime", "base", "syntax", "lower", "flow", "structure", "emit", "lint", "diagram"],
  playground: ["runtime", "base", "syntax", "api"],
  cli: ["runtime", "base", "syntax", "api"],
};

function importRule(name, mayUseNode) {
  const downstream = Object.keys(UPSTREAM).filter((other) => !UPSTREAM[name].includes(other));
  const patterns = [
    { group: downstream.map((other) => `@ungoto/${other}/*`), message: "Imports run one way." },
    ...(mayUseNode ? [] : [{ group: ["node:*"], message: "This code also runs in browsers." }]),
  ];
  return { "no-restricted-imports": ["error", { patterns }] };
}

export default defineConfig(
  { ignores: ["dist"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["packages/*/src/**/*.ts", "scripts/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      eqeqeq: "error",
    },
  },
  Object.keys(UPSTREAM).flatMap((name) => [
    { files: [`packages/${name}/src/**/*.ts`], rules: importRule(name, name === "cli") },
    { files: [`packages/${name}/src/node/**/*.ts`], rules: importRule(name, true) },
  ]),
);
