// What the home computers have in common: a map of memory, which the runtime supplies.
import type { MemoryMap } from "@ungoto/runtime/machines";
import { whole, WRITES } from "../builtins.ts";
import type { Command, Signature } from "../dialect.ts";
import { amended, each, partialForm, plain } from "../forms.ts";
import { unsigned } from "../memory.ts";

export function peekIn(...maps: MemoryMap[]): Signature[] {
  // Reading the keyboard's addresses takes keys, so no PEEK may be dropped or moved.
  const peek = partialForm("peek", ["extended"], "integer", { ...WRITES, range: whole(0, 255) });
  const when: Signature["when"] = ([address]) =>
    address !== undefined && maps.some((map) => map.regionAt(unsigned(address))?.polled);
  return [...each({ when }, amended({ name: "poll", waits: true }, peek)), ...peek];
}

export const POKE: Command = plain("POKE extended , extended", "poke");

/**
 * SYS, CALL or EXEC. Machine code may read on in the statement, in any way that it likes; the
 * ROM's own `routines` do not.
 */
export function machineCode(
  keyword: string,
  command: Omit<Command, "pattern">,
  routines: object = {},
): Command[] {
  return [
    { ...command, pattern: `${keyword} extended { [ , ] [ ; ] plain }` },
    {
      ...command,
      pattern: `${keyword} extended ...`,
      when: ([address]) => address === undefined || !(unsigned(address) in routines),
      caveat: "What follows the address is not a list of values, so the host is not given it.",
    },
  ];
}

export function varptr(gives: "integer" | "single"): Signature[] {
  const range = whole(-32768, gives === "integer" ? 32767 : 65535);
  return partialForm("varptr", ["place"], gives, { ...WRITES, range });
}

export const USR = each({ host: "machine code" }, partialForm("usr", ["number"], "single", WRITES));

/** A statement that is handed to the host under its keyword, with the values that follow it. */
export function hostCommand(
  builtin: "device" | "graphics",
  host: string,
  pattern: string,
): Command {
  const [keyword, ...rest] = pattern.split(" ");
  return { ...plain([keyword, `'${keyword}'`, ...rest].join(" "), builtin), host };
}
