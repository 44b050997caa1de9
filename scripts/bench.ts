// `npm run bench -- startup size` runs some parts, and `-- tangle` one shape of `scaling`.
import { buildSync } from "esbuild";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { measure, median } from "./bench/measure.ts";
import { dialectOfShape, listingOf, SHAPES } from "./bench/shapes.ts";
import { speed } from "./bench/speed.ts";

const MAZE = "examples/maze.bas";
const CLI = "dist/cli.js";
const STARTUP_RUNS = 9;
const FOLDER_FILES = 60;
const LENGTHS = [5_000, 50_000];

const scratch = mkdtempSync(join(tmpdir(), "ungoto-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

function startup(): void {
  const commands = [["-e", "0"], ...["list", "check", "convert"].map((name) => [CLI, name, MAZE])];
  // They take turns, so that a busy spell slows all alike.
  const rounds = Array.from({ length: STARTUP_RUNS }, () => commands.map((args) => measure(args)));
  const times = commands.map((_, at) => median(rounds.map((round) => round[at].seconds)) * 1000);
  commands.forEach((args, at) => {
    const ratio = (times[at] / times[0]).toFixed(1);
    console.log(`node ${args.join(" ")}: ${times[at].toFixed(0)} ms (${ratio})`);
  });
}

function folder(): void {
  const games = join(scratch, "games");
  mkdirSync(games);
  for (let index = 0; index < FOLDER_FILES; index++)
    copyFileSync(MAZE, join(games, `${index}.bas`));
  const { seconds } = measure([CLI, "convert", games, "-o", join(scratch, "converted")]);
  console.log(`${FOLDER_FILES} mazes on ${availableParallelism()} cores: ${seconds.toFixed(1)} s`);
}

function scale(name: string): void {
  const file = join(scratch, `${name}.bas`);
  const [small, large] = LENGTHS.map((length) => {
    writeFileSync(file, listingOf(SHAPES[name], length));
    return measure([CLI, "convert", file, "--dialect", dialectOfShape(name)], true);
  });
  const growth = (of: keyof typeof small, unit: string, divisor = 1): string => {
    const sizes = [small, large].map((each) => Math.round((each[of] / divisor) * 10) / 10);
    return `${sizes.join(" to ")} ${unit} (${(large[of] / small[of]).toFixed(1)})`;
  };
  const parts = [growth("seconds", "s"), growth("megabytes", "MB"), growth("bytes", "MB out", 1e6)];
  console.log(`${name}, ${LENGTHS.join(" to ")} lines: ${parts.join(", ")}`);
}

function size(): void {
  const { outputFiles } = buildSync({
    entryPoints: [MAZE.replace(".bas", ".ts")],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  console.log(`the maze, bundled and minified: ${outputFiles[0].contents.length} bytes`);
}

function scaling(): void {
  Object.keys(SHAPES).forEach(scale);
}

const PARTS: Record<string, () => unknown> = { speed, startup, folder, size, scaling };
const known = [...Object.keys(PARTS), ...Object.keys(SHAPES)];
const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${known.join(", ")}.`);
  process.exitCode = 2;
} else {
  for (const name of chosen.length > 0 ? chosen : Object.keys(PARTS)) {
    await (name in PARTS ? PARTS[name]() : scale(name));
  }
}
