// What QBasic adds to GW-BASIC's files.
import { partial, procedure, total, whole } from "../builtins.ts";
import type { Command, Dialect } from "../dialect.ts";
import { OPEN_AS } from "../gwbasic/commands.ts";
import { giving, plain } from "../shared/microsoft.ts";

const PLACES = { effect: "reads", range: whole(0, 2 ** 31 - 1) } as const;

/** The functions that give a LONG, by their names in the runtime. */
export const LONG_FILE_FUNCTIONS = { LOC: "loc", LOF: "lof", SEEK: "seekPosition" };

export const fileFunctions = (): Dialect["functions"] => ({
  ...Object.fromEntries(
    Object.entries(LONG_FILE_FUNCTIONS).map(([keyword, name]) => [
      keyword,
      giving("double", partial(name, "number", PLACES), ["number"]),
    ]),
  ),
  FILEATTR: giving(
    "integer",
    partial("fileAttribute", "number", { effect: "reads", range: whole(1, 260) }),
    ["number", "number"],
  ),
  FREEFILE: giving(
    "integer",
    total("freeFile", "number", { effect: "reads", range: whole(1, 256) }),
    [],
  ),
});

const AFTER_ACCESS = OPEN_AS.slice(OPEN_AS.indexOf("[ SHARED ]"));

export const fileCommands = (): Command[] => [
  ...["RANDOM 'random'", "BINARY 'binary'"].flatMap((mode) =>
    ["READ 'read'", "WRITE 'write'"].map((access) => ({
      pattern: `OPEN string FOR ${mode} ACCESS ${access} ${AFTER_ACCESS}`,
      builtin: procedure("openOnly"),
    })),
  ),
  { pattern: `OPEN string FOR BINARY ${OPEN_AS}`, builtin: procedure("openBinary") },
  plain("SEEK [ # ] number , number", "seek"),
];
