import { runInWorker } from "@ungoto/api/node/run-in-worker";
import { basicLineOf, framesIn } from "@ungoto/api/run/locate-error";
import type { LoadRequest } from "@ungoto/api/run/protocol";
import { readFileSync, realpathSync } from "node:fs";
import { relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { currentSourceMap } from "../converted-file.ts";
import { EXIT, fileError, UserError } from "../failure.ts";
import { say } from "../messages.ts";
import { findChained } from "../project/find-chained.ts";
import type { Settings } from "./play-flags.ts";
import { sayStop, supervise, throwIfRefused } from "./supervise.ts";

function urlOf(path: string): string {
  try {
    readFileSync(path);
    return pathToFileURL(realpathSync(path)).href;
  } catch (error) {
    throw fileError(`read ${path}`, error);
  }
}

/** The innermost place in the user's TypeScript, and its BASIC line while the source map still holds. */
function locate(stack: string): { where: string; line?: number } | undefined {
  const url = /file:\S*\.m?ts(?=:\d+:\d+\)?$)/im.exec(stack)?.[0];
  if (!url) return undefined;
  const path = relative(".", fileURLToPath(url));
  const frames = framesIn(stack, url, readFileSync(path, "utf8"));
  const sourceMap = currentSourceMap(path);
  return {
    where: frames.length > 0 ? `${path}:${frames[0].line}:${frames[0].column + 1}` : path,
    line: sourceMap === undefined ? undefined : basicLineOf(frames, sourceMap),
  };
}

/** Plays a converted file, which its owner may have edited, on the standard streams. */
export async function playTypeScript(path: string, { world, seconds }: Settings): Promise<number> {
  const url = urlOf(path);

  async function load({ name, line }: LoadRequest): Promise<string | undefined> {
    if (line !== undefined) {
      throw new UserError(
        `cannot start ${name} at line ${line}: converted code has one entry. Run the listings instead`,
      );
    }
    const found = findChained(path, name);
    return found && urlOf(found);
  }

  return supervise(seconds, async (signal) => {
    const { ending } = await runInWorker({ url, world }, { signal, load });
    if (!("error" in ending)) return EXIT.done;
    const place = locate(ending.error.stack);
    if (ending.end === "error") {
      return sayStop(place?.where ?? path, {
        ...ending.error,
        line: ending.error.line ?? place?.line,
      });
    }
    if (!place) throwIfRefused(ending.error);
    say(`${place?.where ?? path}: ${ending.error.message}`);
    return EXIT.listingAtFault;
  });
}
