import type { Origin, Playable } from "@ungoto/api/page/playable";
import type { Main } from "@ungoto/runtime/core/host";
import type { Ending, FromProgram, ToProgram } from "../protocol.ts";
import { Keyboard } from "./keyboard.ts";
import { pageHost } from "./page-host.ts";

// The runtime's own frames lie above the program's, and must not crowd them out of a stack.
Error.stackTraceLimit = 50;

const keyboard = new Keyboard();
const post = (message: FromProgram): void => postMessage(message);

/** The source of the innermost frame of the program that has one. */
function locate(stack: string | undefined, origins: Origin[]): string | undefined {
  for (const frame of stack?.matchAll(/ungoto:program:(\d+):(\d+)\)?$/gm) ?? []) {
    const [row, column] = [Number(frame[1]), Number(frame[2]) - 1];
    const origin = origins.findLast((one) => (one[0] - row || one[1] - column) <= 0);
    if (origin?.[2]) return origin[2];
  }
  return undefined;
}

async function play({ url, origins }: Playable, seed: number): Promise<Ending> {
  try {
    const { main }: { main: Main } = await import(url);
    const outcome = await main(pageHost(post, keyboard, seed));
    if (outcome.end !== "error") return { end: "end" };
    const { message, line, stack, unsupported } = outcome.error;
    const where = line === undefined ? locate(stack, origins) : `line ${line}`;
    return { end: unsupported ? "unsupported" : "error", message, where };
  } catch (thrown) {
    return { end: "crash", message: String(thrown), where: locate(Object(thrown).stack, origins) };
  }
}

addEventListener("message", async ({ data }: MessageEvent<ToProgram>) => {
  if (data.kind === "key") keyboard.press(data.key);
  else if (data.kind === "held") keyboard.hold(data.key);
  else post({ kind: "ended", ending: await play(data.playable, data.seed) });
});
