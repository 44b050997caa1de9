import type { ConvertResult } from "@ungoto/api";
import { KIT_FILES } from "@ungoto/api/page";
import { printableJson } from "@ungoto/base";
import { OWN_FOLDER_ENDING } from "@ungoto/runtime/node";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import manifest from "../../../../package.json" with { type: "json" };
import { convertedFiles } from "../converted-file.ts";
import { checksum, sealedFile } from "../seal.ts";
import type { OutputFile } from "../write-files.ts";
import { KIT_FOLDER, readOwn } from "./own-files.ts";

/** The project's own small copy of this package, so that it needs no ungoto installed. */
const VENDORED = "ungoto";

/** Tells which of a project's files are as they were written. */
const CHECKSUMS = `${VENDORED}/checksums.json`;

const RECORDINGS = "recordings";

const TSCONFIG = {
  compilerOptions: {
    target: "es2022",
    lib: ["es2022"],
    module: "nodenext",
    types: [],
    strict: true,
    allowImportingTsExtensions: true,
    noEmit: true,
  },
  include: ["src"],
};

function readBuilt(path: string): OutputFile {
  return { path, text: readOwn(path) };
}

/** A declaration file and all that it imports. */
function declarations(entry: string): OutputFile[] {
  const paths = new Set([entry]);
  const files: OutputFile[] = [];
  for (const path of paths) {
    const file = readBuilt(path);
    files.push(file);
    for (const [, imported] of file.text.matchAll(/(?:from |import\()"(\.[^"]*)\.js"/g)) {
      paths.add(posix.join(posix.dirname(path), `${imported}.d.ts`));
    }
  }
  return files;
}

function vendoredPackage(dialect: string): OutputFile[] {
  const runtime = `./runtime/${dialect}.js`;
  const types = `types/runtime/${dialect}.d.ts`;
  const { name, version, license } = manifest;
  const exports = {
    [`./runtime/${dialect}`]: { types: `./${types}`, default: runtime },
    "./report": "./player/report.js",
  };
  return [
    {
      path: "package.json",
      text: printableJson({ name, version, license, type: "module", exports }),
    },
    { path: "LICENSE", text: readOwn("../LICENSE") },
    { path: "LICENSES.txt", text: readOwn("player/LICENSES.txt") },
    readBuilt(runtime),
    ...declarations(types),
    ...Object.values(KIT_FILES).map((file) => readBuilt(`${KIT_FOLDER}/${file}`)),
    ...readdirSync(new URL("player", import.meta.url))
      .filter((file) => file.endsWith(".js"))
      .map((file) => readBuilt(`player/${file}`)),
  ];
}

function readChecksums(folder: string): Record<string, string | undefined> {
  try {
    return Object(JSON.parse(readFileSync(join(folder, CHECKSUMS), "utf8")));
  } catch {
    // A list that is missing or damaged vouches for nothing.
    return {};
  }
}

/** Puts files in the folder, with a list of their checksums. */
function placed(folder: string, files: OutputFile[]): OutputFile[] {
  const before = readChecksums(folder);
  const now = Object.fromEntries(files.map(({ path, text }) => [path, checksum(text)]));
  return [
    ...files.map(({ path, text }) => ({
      path: join(folder, path),
      text,
      isOurs: (old: string) => checksum(old) === before[path],
    })),
    sealedFile(join(folder, CHECKSUMS), "json", printableJson(now)),
  ];
}

/** A folder that stands alone, and plays with `npm install && npm start`. */
export function projectFiles(folder: string, title: string, result: ConvertResult): OutputFile[] {
  // The name goes into a shell command, so it keeps only what needs no quotes.
  const name =
    title
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join("-") ?? "program";
  const program = `src/${name}.ts`;
  const project = {
    name,
    private: true,
    type: "module",
    engines: manifest.engines,
    scripts: {
      start: `node ${VENDORED}/player/play.js ${program}`,
      build: `node ${VENDORED}/player/build.js ${program} dist/${name}.html`,
      test: `node ${VENDORED}/player/replay.js ${program} ${RECORDINGS}`,
      check: "tsc",
    },
    dependencies: { sucrase: manifest.dependencies.sucrase, ungoto: `file:${VENDORED}` },
    devDependencies: {
      esbuild: manifest.devDependencies.esbuild,
      typescript: manifest.devDependencies.typescript,
    },
  };
  return [
    ...convertedFiles(join(folder, program), result.code, result.sourceMap),
    ...placed(folder, [
      { path: "package.json", text: printableJson(project) },
      { path: "tsconfig.json", text: printableJson(TSCONFIG) },
      { path: ".gitignore", text: `node_modules\ndist\n*${OWN_FOLDER_ENDING}\n` },
      { path: `${RECORDINGS}/.gitkeep`, text: "" },
      ...vendoredPackage(result.dialect).map(({ path, text }) => ({
        path: posix.join(VENDORED, path),
        text,
      })),
    ]),
  ];
}
