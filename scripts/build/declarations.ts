import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, posix, relative, resolve, sep } from "node:path";
import type TypeScript from "typescript";
import { LIBRARY, RUNTIMES } from "./entries.ts";
import { fingerprintOf } from "./fingerprint.ts";

const CACHE = "node_modules/.cache/declarations.json";
const OWN_IMPORT = /(?<=(?:from |import\()")(?:\.[^"]*|@ungoto\/[^"]*)(?=")/g;
const FROM_PACKAGE = /^(import|export) (type )?\{(.*)\} from "(@ungoto\/.*)";$/gm;

interface Declarations {
  /** The text of each declaration file, by the path of its source. */
  files: Record<string, string>;
  fingerprint: string;
}

function fingerprintWith(sources: string[]): string {
  return fingerprintOf([import.meta.filename, ...RUNTIMES, ...sources]);
}

/** Reached through node_modules, our packages would count as libraries and not be declared. */
function pathsOfPackages(): Record<string, string[]> {
  const paths: Record<string, string[]> = {};
  for (const name of readdirSync("packages")) {
    const { exports = {} } = JSON.parse(readFileSync(`packages/${name}/package.json`, "utf8"));
    for (const [entry, source] of Object.entries<string>(exports)) {
      paths[posix.join("@ungoto", name, entry)] = [resolve("packages", name, source)];
    }
  }
  return paths;
}

function publishedPath(source: string, extension: string): string {
  return source.replace(/^packages\/([^/]+)\/src\/(.*)\.ts$/, `dist/types/$1/$2${extension}`);
}

/** Declares the entry points and only what their declarations lead to. */
function declare(): Declarations {
  const ts: typeof TypeScript = createRequire(import.meta.url)("typescript");
  const sources = new Set([LIBRARY, ...RUNTIMES]);
  const options: TypeScript.CompilerOptions = {
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
    lib: ["lib.es2023.d.ts"],
    types: [],
    strict: true,
    allowImportingTsExtensions: true,
    declaration: true,
    emitDeclarationOnly: true,
    noCheck: true,
    stripInternal: true,
    paths: pathsOfPackages(),
  };
  const program = ts.createProgram([...sources], options);

  function sourceOf(specifier: string, importer: string): string {
    const { resolvedModule } = ts.resolveModuleName(specifier, resolve(importer), options, ts.sys);
    if (!resolvedModule) throw new Error(`cannot find ${specifier}, which ${importer} imports`);
    return relative(".", resolvedModule.resolvedFileName).replaceAll(sep, "/");
  }

  /** An entry point leads to its whole package, so each name is taken from the file that declares it. */
  function pastEntryPoints(text: string, importer: string): string {
    const checker = program.getTypeChecker();
    return text.replace(FROM_PACKAGE, (_, verb, type = "", names: string, specifier) => {
      const entry = program.getSourceFile(sourceOf(specifier, importer));
      const module = entry && checker.getSymbolAtLocation(entry);
      const rows = names.split(",").map((item) => {
        const [, mark = "", name, alias = name] = /(type )?(\w+)(?: as (\w+))?/.exec(item) ?? [];
        const exported = module && checker.tryGetMemberInModuleExports(name, module);
        if (!exported) throw new Error(`cannot find ${name}, which ${importer} imports`);
        const isAlias = exported.flags & ts.SymbolFlags.Alias;
        const own = isAlias ? checker.getAliasedSymbol(exported) : exported;
        const home = own.declarations?.[0].getSourceFile().fileName ?? entry.fileName;
        const path = relative(dirname(importer), home).replaceAll(sep, "/");
        return `${verb} ${type}{ ${mark}${own.name} as ${alias} } from "./${path}";`;
      });
      return rows.join("\n");
    });
  }

  const files: Record<string, string> = {};
  for (const source of sources) {
    const file = program.getSourceFile(source);
    if (!file) throw new Error(`cannot find ${source}`);
    program.emit(file, (_, text) => {
      files[source] = pastEntryPoints(text, source).replace(OWN_IMPORT, (specifier) => {
        const imported = sourceOf(specifier, source);
        sources.add(imported);
        const folder = posix.dirname(publishedPath(source, ".js"));
        return posix.relative(folder, publishedPath(imported, ".js")).replace(/^(?!\.)/, "./");
      });
    });
    if (!(source in files)) throw new Error(`cannot declare the types of ${source}`);
  }
  return { files, fingerprint: fingerprintWith(Object.keys(files)) };
}

function readCache(): Declarations | undefined {
  if (!existsSync(CACHE)) return undefined;
  const cached: Declarations = JSON.parse(readFileSync(CACHE, "utf8"));
  return cached.fingerprint === fingerprintWith(Object.keys(cached.files)) ? cached : undefined;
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
