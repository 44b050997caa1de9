// What the home computers with five-byte numbers have in common.
import { regionAt, type Region } from "@ungoto/runtime/micro/memory-map";
import { partial, procedure, whole } from "./builtins.ts";
import type { Command, Signature } from "./dialect.ts";
import { signature } from "./microsoft.ts";

type Constants = (number | undefined)[];

/** An address as the runtime's tables have it. On the Apple it may be written as negative. */
export function unsigned(address: number): number {
  return Math.floor(address) & 0xffff;
}

function isReadable(region: Region | undefined): boolean {
  return region !== undefined && !region.unreadable;
}

const FETCHES_BYTE = { range: whole(0, 255) };

/**
 * PEEK. An address that is worked out nearly always lies in the screen, so only a constant one
 * that the runtime does not know gets a diagnostic.
 */
export function peekIn(memory: readonly Region[]): Signature[] {
  const regionOf = ([address]: Constants): Region | undefined =>
    address === undefined ? undefined : regionAt(memory, unsigned(address));
  // Reading the keyboard's addresses takes keys, so no PEEK may be dropped or moved.
  const peek = partial("peek", "number", { ...FETCHES_BYTE, effect: "writes" });
  return [
    {
      ...signature(["extended"], "integer", { ...peek, name: "poll", waits: true }),
      when: (constants) => regionOf(constants)?.polled === true,
    },
    {
      ...signature(["extended"], "integer", peek),
      when: (constants) => constants[0] === undefined || isReadable(regionOf(constants)),
    },
    { ...signature(["extended"], "integer", peek), host: "memory" },
  ];
}

/** A command, with a diagnostic unless `isKnown` says that the runtime can do it alone. */
export function hostUnless(
  isKnown: (constants: Constants) => boolean,
  host: string,
  command: Command,
): Command[] {
  return [
    { ...command, when: isKnown },
    { ...command, host },
  ];
}

export function pokeIn(memory: readonly Region[]): Command[] {
  const isKnown = ([address, value]: Constants): boolean => {
    if (address === undefined) return true;
    const region = regionAt(memory, unsigned(address));
    return region !== undefined && (value === undefined || !region.needsHost?.(value));
  };
  return hostUnless(isKnown, "memory or hardware", {
    pattern: "POKE extended , extended",
    builtin: procedure("poke"),
  });
}

export const USR: Signature[] = [
  {
    ...signature(["number"], "single", partial("usr", "number", { effect: "writes" })),
    host: "machine code",
  },
];

/** A statement that is handed to the host under its keyword, with the values that follow it. */
export function hostCommand(
  builtin: "device" | "graphics",
  host: string,
  pattern: string,
): Command {
  const [keyword, ...rest] = pattern.split(" ");
  return {
    pattern: [keyword, `'${keyword}'`, ...rest].join(" "),
    builtin: procedure(builtin),
    host,
  };
}
