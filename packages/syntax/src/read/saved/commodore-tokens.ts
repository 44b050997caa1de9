// The keywords that Commodore's later BASICs add. They are listed, though they cannot be converted.
import { tokenTable } from "./expand-tokens.ts";

const BASIC_4 = tokenTable([
  [0xcc, "CONCAT DOPEN DCLOSE RECORD HEADER COLLECT BACKUP COPY APPEND DSAVE DLOAD CATALOG RENAME"],
  [0xd9, "SCRATCH DIRECTORY"],
]);
const BASIC_3_5 = tokenTable([
  [0xcc, "RGR RCLR RLUM JOY RDOT DEC HEX$ ERR$ INSTR ELSE RESUME TRAP TRON TROFF SOUND VOL AUTO"],
  [
    0xdd,
    "PUDEF GRAPHIC PAINT CHAR BOX CIRCLE GSHAPE SSHAPE DRAW LOCATE COLOR SCNCLR SCALE HELP DO",
  ],
  [0xec, "LOOP EXIT DIRECTORY DSAVE DLOAD HEADER SCRATCH COLLECT COPY RENAME BACKUP DELETE"],
  [0xf8, "RENUMBER KEY MONITOR USING UNTIL WHILE"],
]);
const BASIC_7 = new Map([
  ...[...BASIC_3_5].filter(([, keyword]) => keyword !== "RLUM"),
  ...tokenTable([
    [0xce02, "POT BUMP PEN RSPPOS RSPRITE RSPCOLOR XOR RWINDOW POINTER"],
    [0xfe02, "BANK FILTER PLAY TEMPO MOVSPR SPRITE SPRCOLOR RREG ENVELOPE SLEEP CATALOG DOPEN"],
    [0xfe0e, "APPEND DCLOSE BSAVE BLOAD RECORD CONCAT DVERIFY DCLEAR SPRSAV COLLISION BEGIN BEND"],
    [0xfe1a, "WINDOW BOOT WIDTH SPRDEF QUIT STASH"],
    [0xfe21, "FETCH"],
    [0xfe23, "SWAP OFF FAST SLOW"],
  ]),
]);

/** By the address at which the machine that has it starts a program. */
export const LATER_BASICS = new Map([
  [0x0401, { name: "Commodore BASIC 4", tokens: BASIC_4 }],
  [0x1001, { name: "Commodore BASIC 3.5", tokens: BASIC_3_5 }],
  [0x1c01, { name: "Commodore BASIC 7", tokens: BASIC_7 }],
  [0x4001, { name: "Commodore BASIC 7", tokens: BASIC_7 }],
]);
