// What Disk BASIC adds to the TRS-80's Level II, short of its files.
import { procedure, whole } from "../builtins.ts";
import type { Command, Dialect, Signature } from "../dialect.ts";
import { gwbasicCommands } from "../gwbasic/commands.ts";
import { gwbasicFunctions } from "../gwbasic/functions.ts";
import { unsupportedCommand, unsupportedFunction } from "../shared/extended.ts";
import { words } from "../shared/microsoft.ts";

/** PRINT@, and the statements that no other dialect with DEF FN or INSTR has. */
const MARKS = /(PRINT|\?) *@|(^|:|THEN|ELSE) *((RE)?SET *\(|RANDOM *($|:)|CMD *")/;

const SLOTS = [..."0123456789"];

/** GW-BASIC grew out of Disk BASIC, and kept these as they were. */
const SHARED_FUNCTIONS = words("INSTR MKI$ MKS$ MKD$ CVI CVS CVD");
const SHARED_COMMANDS = /^(MID\$|[LR]SET|LINE INPUT \[)/;

const FILE_COMMANDS = ["LINE INPUT #", ...words("CMD OPEN FIELD GET PUT LOAD MERGE NAME KILL")];

/** `lacking` is the error with which Level II refuses these. */
export function withDisk(levelTwo: Dialect, lacking: string): Dialect["withDisk"] {
  const { tokens, grammar, functions, commands } = levelTwo;
  const later = gwbasicFunctions();
  const added: [string, Signature[]][] = [
    ...SHARED_FUNCTIONS.map((name): [string, Signature[]] => [name, later[name]]),
    ...words("EOF LOC LOF").map((name) => unsupportedFunction(name, "unused")),
    ...SLOTS.map((slot): [string, Signature[]] => [
      `USR${slot}`,
      functions.USR.map((form) => ({
        ...form,
        builtin: form.builtin && { ...form.builtin, name: "usrSlot" },
        leading: Number(slot),
      })),
    ]),
    [
      "TIME$",
      later.TIME$.map((form) => ({
        ...form,
        builtin: form.builtin && { ...form.builtin, range: whole(17, 17) },
      })),
    ],
  ];
  const own = Object.entries(functions).filter(([, [form]]) => form.error !== lacking);
  const defUsr = ["", ...SLOTS].map((slot): Command => {
    const pattern = `DEF USR${slot} =${Number(slot)} = number`;
    return { pattern, builtin: procedure("defUsr"), host: "machine code" };
  });
  const dialect: Dialect = {
    ...levelTwo,
    tokens: { ...tokens, numbered: "USR" },
    grammar: { ...grammar, typedFunctions: true },
    functions: Object.fromEntries([...own, ...added]),
    commands: [
      ...commands.filter(({ error }) => error !== lacking),
      ...gwbasicCommands()
        .filter(({ pattern }) => SHARED_COMMANDS.test(pattern))
        .map((command) => {
          return { ...command, onField: undefined };
        }),
      ...defUsr,
      ...FILE_COMMANDS.map(unsupportedCommand),
      { pattern: "CLOSE ...", ignored: "no file is open" },
      { pattern: "SAVE string [ , A ]", ignored: "the program is not saved" },
    ],
  };
  return { dialect, marks: MARKS };
}
