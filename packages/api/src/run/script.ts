import type { Source } from "../options.ts";
import type { ScriptedWorld } from "./protocol.ts";

/** All that a repeatable run is given. */
export interface Script {
  /** The lines typed at prompts. When they run out, the run ends with `end: "input"`. */
  input?: string[];
  /** One character for each INKEY$ or GET; "\0" is no key. */
  keys?: string;
  /** A whole number that sets RND going. By default it starts as at power-on. */
  seed?: number | "power-on";
  /** The disk's files by name, for OPEN and CHAIN. The program works on a copy. */
  files?: Record<string, Source>;
}

export function checkStrings(option: string, list: unknown): void {
  if (Array.isArray(list) && list.every((item) => typeof item === "string")) return;
  throw new TypeError(`${option} must be an array of strings`);
}

function checkScript({ input = [], keys = "", seed = "power-on" }: Script): void {
  checkStrings("input", input);
  if (typeof keys !== "string") throw new TypeError("keys must be a string");
  if (seed !== "power-on" && !Number.isSafeInteger(seed)) {
    throw new TypeError('seed must be a whole number or "power-on"');
  }
}

export function scriptedWorld(script: Script): ScriptedWorld {
  const { input, keys, seed, files = {} } = script;
  checkScript(script);
  return {
    kind: "scripted",
    input,
    keys,
    seed: seed === "power-on" ? undefined : seed,
    files: Object.entries(files).map(([name, contents]) => [
      name,
      typeof contents === "string" ? new TextEncoder().encode(contents) : contents,
    ]),
  };
}
