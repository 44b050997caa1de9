import { build, type BuildOptions, type Plugin } from "esbuild";
import { execFile } from "node:child_process";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { bundle } from "./bundles.ts";
import { LIBRARY } from "./entries.ts";

const ENGINE = "engine.js";
const SUCRASE = "sucrase.js";

/** What the engine holds. A small file in dist/ starts each. */
const PARTS = {
  index: LIBRARY,
  cli: "packages/cli/src/dispatch.ts",
  worker: "packages/cli/src/convert/convert-worker.ts",
};

const START_COMMAND = `const args = process.argv.slice(2);
  const use = ["check", "list"].includes(args[0]) ? "check" : "all";
  await loadScript(engine, use).cli().main(args);`;

/** Keeps large libraries that few commands use out of the way of the others. */
const LOAD_LATE: Plugin = {
  name: "load-late",
  setup(plugin) {
    plugin.onResolve({ filter: /^sucrase$/ }, () => ({ path: `./${SUCRASE}`, external: true }));
    // These two lay out yargs' help, and take longer to load than a listing takes to check.
    plugin.onResolve({ filter: /^(cliui|string-width)$/, namespace: "file" }, (found) =>
      /platform-shims/.test(found.importer)
        ? { path: found.path, namespace: "late", pluginData: found.resolveDir }
        : undefined,
    );
    plugin.onLoad({ filter: /./, namespace: "late" }, ({ path, pluginData }) => ({
      contents: `export default (...args) => require("${path}").default(...args);`,
      resolveDir: pluginData,
    }));
  },
};

/** A regular expression may hold any letter, and one outside ASCII makes the whole text slow to read. */
function inAscii(code: string): string {
  const hex = (letter: string): string => letter.charCodeAt(0).toString(16).padStart(4, "0");
  return code.replace(/[\u0080-\uffff]/g, (letter) => `\\u${hex(letter)}`);
}

/** Writes a script for `loadScript`, and gives the paths of the files that went in. */
async function bundleScript(name: string, options: BuildOptions): Promise<string[]> {
  const outfile = `dist/${name}`;
  const inputs = await bundle({
    ...options,
    platform: "node",
    outfile,
    format: "cjs",
    banner: { js: '(function (require, scriptUrl) { "use strict"; const module = {};' },
    footer: { js: "return module.exports; })" },
    define: { "import.meta.url": "scriptUrl" },
    // A script has no `import()`.
    supported: { "dynamic-import": false },
  });
  writeFileSync(outfile, inAscii(readFileSync(outfile, "utf8")));
  return inputs;
}

function bundleParts(): Promise<string[]> {
  const parts = Object.entries(PARTS).map(
    ([name, path]) => `"${name}": () => require("./${path}")`,
  );
  return bundleScript(ENGINE, {
    stdin: { contents: `module.exports = { ${parts.join(", ")} };`, resolveDir: "." },
    plugins: [LOAD_LATE],
  });
}

function bundleStarter(name: string, code: string, hashbang = ""): Promise<string[]> {
  const contents = `${hashbang}import { loadScript } from "./packages/api/src/node/load-script.ts";
    const engine = new URL("${ENGINE}", import.meta.url);
    ${code}`;
  return bundle({ stdin: { contents, resolveDir: "." }, outfile: `dist/${name}.js` });
}

async function namesInLibrary(): Promise<string[]> {
  const options = { format: "esm", metafile: true, write: false } as const;
  const { metafile } = await build({ ...options, entryPoints: [LIBRARY] });
  return Object.values(metafile.outputs)[0].exports;
}

/** Writes the engine and the files that start it, and gives the paths of the files that went in. */
export async function bundleEngine(): Promise<string[]> {
  const names = await namesInLibrary();
  const [ours, sucrase] = await Promise.all([
    bundleParts(),
    bundleScript(SUCRASE, {
      stdin: { contents: 'export { transform } from "sucrase";', resolveDir: "." },
    }),
    bundleStarter("index", `export const { ${names.join(", ")} } = loadScript(engine).index();`),
    bundleStarter("convert-worker", "loadScript(engine).worker();"),
    bundleStarter("cli", START_COMMAND, "#!/usr/bin/env node\n"),
  ]);
  chmodSync("dist/cli.js", 0o755);
  return [...ours, ...sucrase];
}

/** In a process of its own, since a cache serves only under the V8 flags that it was made with. */
export async function writeCodeCache(): Promise<void> {
  const env = { ...process.env, NODE_OPTIONS: "" };
  const args = ["--import", "tsx", "scripts/build/warm-up.ts"];
  await promisify(execFile)(process.execPath, args, { env });
}
