// What Disk BASIC adds to the TRS-80's Level II, short of its files.
import { whole } from "../builtins.ts";
import type { Dialect } from "../dialect.ts";
import { amended, each, words } from "../forms.ts";
import { gwbasicCommands } from "../gwbasic/commands.ts";
import { gwbasicFunctions } from "../gwbasic/functions.ts";
import { unsupportedCommand, unsupportedFunction } from "../shared/extended.ts";

/** PRINT@, and the statements that no other dialect with DEF FN or INSTR has. */
const MARKS = /(PRINT|\?) *@|(^|:|THEN|ELSE) *((RE)?SET *\(|RANDOM *($|:)|CMD *")/;

const SLOTS = [..."0123456789"];

/** GW-BASIC grew out of Disk BASIC, and kept these as they were. */
const SHARED_FUNCTIONS = words("INSTR MKI$ MKS$ MKD$ CVI CVS CVD");
const SHARED_COMMANDS = /^(MID\$|[LR]SET|LINE INPUT \[|DEF USR)/;

const FILE_COMMANDS = ["LINE INPUT #", ...words("CMD OPEN FIELD GET PUT LOAD MERGE NAME KILL")];

/** How Level II refuses what only Disk BASIC has. */
export const NEEDS_DISK = {
  error: "L3",
  caveat: "It needs Disk BASIC, which a listing gets if it is detected as a TRS-80's.",
};

export const DISK_BASIC = { extend, marks: MARKS };

function extend(levelTwo: Dialect): Dialect {
  const { tokens, grammar, functions, commands } = levelTwo;
  const later = gwbasicFunctions();
  const usr = amended({ name: "usrSlot" }, functions.USR);
  const inherited = gwbasicCommands().filter(({ pattern }) => SHARED_COMMANDS.test(pattern));
  return {
    ...levelTwo,
    tokens: { ...tokens, numbered: "USR" },
    grammar: { ...grammar, typedFunctions: true },
    functions: Object.fromEntries([
      ...Object.entries(functions).filter(([, [form]]) => form.error !== NEEDS_DISK.error),
      ...SHARED_FUNCTIONS.map((name) => [name, later[name]] as const),
      ...words("EOF LOC LOF").map((name) => unsupportedFunction(name, "unused")),
      ...SLOTS.map((slot) => [`USR${slot}`, each({ leading: Number(slot) }, usr)] as const),
      ["TIME$", amended({ range: whole(17, 17) }, later.TIME$)],
    ]),
    commands: [
      ...commands.filter(({ error }) => error !== NEEDS_DISK.error),
      ...each({ onField: undefined }, inherited),
      ...FILE_COMMANDS.map(unsupportedCommand),
      { pattern: "CLOSE ...", ignored: "no file is open" },
      { pattern: "SAVE string [ , A ]", ignored: "the program is not saved" },
    ],
  };
}
