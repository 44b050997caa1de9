// Times the built command as whole processes. `npm run bench -- startup` runs one part.
import { buildSync } from "esbuild";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { listingOf, SHAPES } from "./bench/shapes.ts";

const MAZE = "examples/maze.bas";
const STARTUP_RUNS = 9;
const LENGTHS = [5_000, 50_000];

/** Makes a process report its peak memory, in kilobytes, on descriptor 3. */
const REPORT_MEMORY = `data:text/javascript,import{writeSync as write}from"node:fs";process.on("exit",()=>write(3,String(process.resourceUsage().maxRSS)))`;

function measure(args: string[]): { seconds: number; megabytes: number } {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, args, {
    stdio: ["ignore", "ignore", "pipe", "pipe"],
    maxBuffer: Infinity,
  });
  // `check` ends with 1 when it has findings.
  if (status !== 0 && status !== 1) throw new Error(`node ${args.join(" ")} failed:\n${output[2]}`);
  return { seconds: (performance.now() - start) / 1000, megabytes: Number(output[3]) / 1024 };
}

function startup(): void {
  const median = (args: string[]): number => {
    const times = Array.from({ length: STARTUP_RUNS }, () => measure(args).seconds);
    return times.sort((first, second) => first - second)[STARTUP_RUNS >> 1];
  };
  const bare = median(["-e", "0"]);
  console.log(`node -e 0: ${(bare * 1000).toFixed(0)} ms`);
  for (const command of ["list", "check", "convert"]) {
    const seconds = median(["dist/cli.js", command, MAZE]);
    console.log(
      `${command}: ${(seconds * 1000).toFixed(0)} ms, ${(seconds / bare).toFixed(1)} times that`,
    );
  }
}

function scaling(): void {
  const folder = mkdtempSync(join(tmpdir(), "ungoto-bench-"));
  try {
    for (const [name, shape] of Object.entries(SHAPES)) {
      const results = LENGTHS.map((length) => {
        const file = join(folder, `${name}.bas`);
        writeFileSync(file, listingOf(shape, length));
        const command = ["dist/cli.js", "convert", file, "--dialect", "altair"];
        const { seconds, megabytes } = measure(["--import", REPORT_MEMORY, ...command]);
        return `${length} lines in ${seconds.toFixed(1)} s and ${megabytes.toFixed(0)} MB`;
      });
      console.log(`${name}: ${results.join(", ")}`);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function size(): void {
  const entryPoints = [MAZE.replace(".bas", ".ts")];
  const { outputFiles } = buildSync({
    entryPoints,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  console.log(`the maze, bundled and minified: ${outputFiles[0].contents.length} bytes`);
}

const PARTS: Record<string, () => void> = { startup, size, scaling };
const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(
    `There is no benchmark "${unknown}". Choose from ${Object.keys(PARTS).join(", ")}.`,
  );
  process.exitCode = 2;
} else {
  for (const name of chosen.length > 0 ? chosen : Object.keys(PARTS)) PARTS[name]();
}
