// Memory, ports and machine code, as the BASICs of the 8080 and its heirs reach them.
import { partial, procedure, whole } from "../builtins.ts";
import type { Command, Dialect } from "../dialect.ts";
import { USR } from "./micro.ts";
import { each, giving } from "./microsoft.ts";

const FETCHES_BYTE = { effect: "reads", range: whole(0, 255) } as const;

export const HARDWARE_FUNCTIONS = {
  PEEK: each(
    { host: "memory" },
    giving("integer", partial("peek", "number", FETCHES_BYTE), ["number"]),
  ),
  INP: each(
    { host: "a hardware port" },
    giving("integer", partial("inp", "number", FETCHES_BYTE), ["number"]),
  ),
  USR,
} satisfies Dialect["functions"];

export const POKE: Command = {
  pattern: "POKE number , number",
  builtin: procedure("poke"),
  host: "memory",
};

export const OUT: Command = {
  pattern: "OUT number , number",
  builtin: procedure("out"),
  host: "a hardware port",
};

export const WAIT: Command = {
  pattern: "WAIT number , number [ , number ]",
  builtin: procedure("wait", { waits: true }),
  host: "a hardware port",
};
