// `ungoto/report`, which a converted module that is run as a script loads if it stops on an error.
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { accountOf, asFailure, framesOf, type Frame } from "@ungoto/api/run";
import type { BasicError } from "@ungoto/runtime/hosts";
import { existsSync, readFileSync } from "node:fs";
import { relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { placeInFile } from "./place-in-file.ts";
import { sayError } from "./say-ending.ts";

const TYPESCRIPT = /\.m?ts$/i;
/** The runtime, or compiled code, which may have the runtime bundled into it. */
const SCRIPT = /\.[cm]?js$/i;

/** The frame by its file's path, and in its TypeScript if a compiler has left a map. */
function inSource(frame: Frame): Frame {
  const file = frame.file.startsWith("file:") ? fileURLToPath(frame.file) : frame.file;
  const mapPath = `${file}.map`;
  if (!TYPESCRIPT.test(file) && existsSync(mapPath)) {
    const map = new TraceMap(readFileSync(mapPath, "utf8"), pathToFileURL(mapPath).href);
    const { source, line, column } = originalPositionFor(map, frame);
    if (source?.startsWith("file:")) return { file: fileURLToPath(source), line, column };
  }
  return { ...frame, file };
}

export function reportError(error: BasicError): void {
  const failure = asFailure(error);
  const frames = framesOf(failure.stack)
    .map(inSource)
    .filter(({ file }) => !SCRIPT.test(file) && !file.startsWith("node:"));
  const path = frames.at(0)?.file ?? process.argv[1];
  const own = frames.filter(({ file }) => file === path);
  const { place, site } = placeInFile(relative(".", path), own);
  sayError(place, accountOf(failure, site));
}
