// The command and the library are built as scripts, since Node 20 lets no module use V8's code cache.
// To `import` one of Node's own modules would load its every part.
const { existsSync, readFileSync, writeFileSync } = process.getBuiltinModule("node:fs");
const { createRequire } = process.getBuiltinModule("node:module");
const { fileURLToPath } = process.getBuiltinModule("node:url");
const { Script } = process.getBuiltinModule("node:vm");
const { crc32 } = process.getBuiltinModule("node:zlib");

const STAMP_BYTES = 4;

export interface LoadedScript {
  exports: unknown;
  isCached: boolean;
  /** Saves the code of every function that has run so far. Only the build does this. */
  saveCache(use: string): void;
}

/** By path. */
export const loadedScripts = new Map<string, LoadedScript>();

/** V8 itself would take code that is damaged, or is for another text of this length or another build. */
function stampOf(source: Buffer, code: Buffer): Buffer {
  const { version, versions, platform, arch } = process;
  const stamp = Buffer.alloc(STAMP_BYTES);
  stamp.writeUInt32LE(crc32(code, crc32(source, crc32(version + versions.v8 + platform + arch))));
  return stamp;
}

function readCache(path: string, source: Buffer): Buffer | undefined {
  if (!existsSync(path)) return undefined;
  const cache = readFileSync(path);
  const code = cache.subarray(0, -STAMP_BYTES);
  return stampOf(source, code).equals(cache.subarray(-STAMP_BYTES)) ? code : undefined;
}

function runScript(url: URL, filename: string, use: string): LoadedScript {
  const source = readFileSync(filename);
  const cachedData = readCache(`${filename}.${use}.cache`, source);
  // The build writes only ASCII.
  const script = new Script(source.toString("latin1"), { filename, cachedData });
  const requirePlainly = createRequire(url);
  const require = (name: string): unknown =>
    name.startsWith("./") ? loadScript(new URL(name, url)) : requirePlainly(name);
  return {
    exports: script.runInThisContext()(require, url.href),
    isCached: script.cachedDataRejected === false,
    saveCache(use): void {
      const code = script.createCachedData();
      writeFileSync(`${filename}.${use}.cache`, Buffer.concat([code, stampOf(source, code)]));
    },
  };
}

/**
 * Gives a script's exports. It is compiled from the cache beside it, if there is one that fits.
 * All of a cache is read at once, so a `use` that needs little of the script may have its own.
 */
export function loadScript<Exports>(url: URL, use = "all"): Exports {
  const path = fileURLToPath(url);
  const script = loadedScripts.get(path) ?? runScript(url, path, use);
  loadedScripts.set(path, script);
  return script.exports as Exports;
}
