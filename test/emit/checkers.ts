import js from "@eslint/js";
import { Linter } from "eslint";
import { resolve } from "node:path";
import ts from "typescript";
import typescript from "typescript-eslint";

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  noUnusedLocals: true,
  noEmit: true,
  allowImportingTsExtensions: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.NodeNext,
  lib: ["lib.es2022.d.ts"],
  types: [],
  paths: { "ungoto/runtime/*": [resolve("packages/runtime/src/*.ts")] },
};

/** What `tsc --strict --noUnusedLocals` and the recommended lint rules say of each module. */
export function complaintsAbout(modules: string[]): string[][] {
  const files = new Map(modules.map((code, index) => [resolve(`emitted${index}.ts`), code]));
  const host = ts.createCompilerHost(OPTIONS);
  const { readFile } = host;
  host.readFile = (name) => files.get(resolve(name)) ?? readFile(name);
  const program = ts.createProgram([...files.keys()], OPTIONS, host);
  const linter = new Linter();
  const rules = [js.configs.recommended, ...typescript.configs.recommended] as Linter.Config[];

  return [...files].map(([name, code]) => {
    const file = program.getSourceFile(name)!;
    const rowAt = (offset = 0) => file.getLineAndCharacterOfPosition(offset).line + 1;
    return [
      ...[...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
        ({ start, messageText }) =>
          `${rowAt(start)}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`,
      ),
      ...linter.verify(code, rules, name).map(({ line, message }) => `${line}: ${message}`),
    ];
  });
}
