// Memory, ports and machine code, as the BASICs of the 8080 and its heirs reach them.
import { READS, WAITS, whole } from "../builtins.ts";
import { each, partialForm, plain } from "../forms.ts";

const FETCHES_BYTE = { ...READS, range: whole(0, 255) } as const;

const MEMORY = { host: "memory" };
const PORT = { host: "a hardware port" };

export const PEEK = each(MEMORY, partialForm("peek", ["number"], "integer", FETCHES_BYTE));
export const INP = each(PORT, partialForm("inp", ["number"], "integer", FETCHES_BYTE));
export const POKE = { ...plain("POKE number , number", "poke"), ...MEMORY };
export const OUT = { ...plain("OUT number , number", "out"), ...PORT };
export const WAIT = { ...plain("WAIT number , number [ , number ]", "wait", WAITS), ...PORT };
