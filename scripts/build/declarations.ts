import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { posix, resolve } from "node:path";
import type TypeScript from "typescript";
import { LIBRARY, RUNTIMES } from "./entries.ts";

const CACHE = "node_modules/.cache/declarations.json";
const OWN_IMPORT = /(?<=(?:from |import\()")(?:\.[^"]*|@ungoto\/[^"]*)(?=")/g;

interface Declarations {
  /** The text of each declaration file, by the path of its source. */
  files: Record<string, string>;
  fingerprint: string;
}

function fingerprintOf(sources: string[]): string {
  const hash = createHash("sha256");
  for (const path of [import.meta.filename, ...RUNTIMES, ...sources]) {
    hash.update(path).update(existsSync(path) ? readFileSync(path) : "");
  }
  return hash.digest("hex");
}

/** Where an import of one of our own modules leads. */
function sourceOf(specifier: string, importer: string): string {
  if (specifier.startsWith(".")) {
    return posix.join(posix.dirname(importer), specifier.replace(/\.js$/, ".ts"));
  }
  return specifier.replace(/^@ungoto\/([^/]+)\/(.*)/, "packages/$1/src/$2.ts");
}

function publishedPath(source: string, extension: string): string {
  return source.replace(/^packages\/([^/]+)\/src\/(.*)\.ts$/, `dist/types/$1/$2${extension}`);
}

/** Declares the entry points and only what their declarations lead to. */
function declare(): Declarations {
  const ts: typeof TypeScript = createRequire(import.meta.url)("typescript");
  const sources = new Set([LIBRARY, ...RUNTIMES]);
  const program = ts.createProgram([...sources], {
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
    lib: ["lib.es2023.d.ts"],
    types: [],
    strict: true,
    allowImportingTsExtensions: true,
    declaration: true,
    emitDeclarationOnly: true,
    noCheck: true,
    // Reached through node_modules, our packages would count as libraries and not be declared.
    paths: Object.fromEntries(
      readdirSync("packages").map((name) => [
        `@ungoto/${name}/*`,
        [resolve(`packages/${name}/src/*.ts`)],
      ]),
    ),
  });
  const files: Record<string, string> = {};
  for (const source of sources) {
    program.emit(program.getSourceFile(source), (_, text) => {
      files[source] = text.replace(OWN_IMPORT, (specifier) => {
        const imported = sourceOf(specifier, source);
        sources.add(imported);
        const folder = posix.dirname(publishedPath(source, ".js"));
        return posix.relative(folder, publishedPath(imported, ".js")).replace(/^(?!\.)/, "./");
      });
    });
    if (!(source in files)) throw new Error(`cannot declare the types of ${source}`);
  }
  return { files, fingerprint: fingerprintOf(Object.keys(files)) };
}

function readCache(): Declarations | undefined {
  if (!existsSync(CACHE)) return undefined;
  const cached: Declarations = JSON.parse(readFileSync(CACHE, "utf8"));
  return cached.fingerprint === fingerprintOf(Object.keys(cached.files)) ? cached : undefined;
}

function write(path: string, text: string): void {
  mkdirSync(posix.dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** Writes dist/types/. The compiler takes seconds, so it runs only when a declared file has changed. */
export function writeDeclarations(): void {
  const declarations = readCache() ?? declare();
  write(CACHE, JSON.stringify(declarations));
  for (const [source, text] of Object.entries(declarations.files)) {
    write(publishedPath(source, ".d.ts"), text);
  }
}
