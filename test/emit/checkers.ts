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

/** The library and the runtime, which are the same for every batch. */
const parsed = new Map<string, ts.SourceFile | undefined>();

/** What `tsc --strict --noUnusedLocals` says of each module. */
export function typeErrorsIn(modules: string[]): string[][] {
  const files = new Map(modules.map((code, index) => [resolve(`emitted${index}.ts`), code]));
  const host = ts.createCompilerHost(OPTIONS);
  const { readFile, getSourceFile } = host;
  host.readFile = (name) => files.get(resolve(name)) ?? readFile(name);
  host.getSourceFile = (name, ...rest) => {
    if (files.has(resolve(name))) return getSourceFile(name, ...rest);
    if (!parsed.has(name)) parsed.set(name, getSourceFile(name, ...rest));
    return parsed.get(name);
  };
  const program = ts.createProgram([...files.keys()], OPTIONS, host);

  return [...files.keys()].map((name) => {
    const file = program.getSourceFile(name)!;
    const rowAt = (offset = 0) => file.getLineAndCharacterOfPosition(offset).line + 1;
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      ({ start, messageText }) =>
        `${rowAt(start)}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`,
    );
  });
}

/** What `tsc` and the recommended lint rules say of each module. */
export function complaintsAbout(modules: string[]): string[][] {
  const linter = new Linter();
  const rules = [js.configs.recommended, ...typescript.configs.recommended] as Linter.Config[];
  return typeErrorsIn(modules).map((errors, index) => [
    ...errors,
    ...linter
      .verify(modules[index], rules, resolve(`emitted${index}.ts`))
      .map(({ line, message }) => `${line}: ${message}`),
  ]);
}
