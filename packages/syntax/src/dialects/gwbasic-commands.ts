import type { Builtin } from "../builtin.ts";
import { partial, procedure, RESTORE, total } from "./builtins.ts";
import type { Command } from "./dialect.ts";
import { EXTENDED_COMMANDS, hostCommand } from "./extended.ts";
import { OUT, POKE, WAIT } from "./intel.ts";
import { COMMON_COMMANDS, LENGTHS } from "./microsoft.ts";

function plain(pattern: string, name: string, facts: Partial<Builtin> = {}): Command {
  return { pattern, builtin: procedure(name, facts) };
}

/** Up to `count` values with commas between, any of which may be left out. */
function optional(count: number, parameter = "number"): string {
  return count === 1 ? `[ ${parameter} ]` : `[ ${parameter} ] [ , ${optional(count - 1, parameter)} ]`;
}

const WAITS = { waits: true };
const WRITES = { effect: "writes" } as const;
const FILE = "[ # ] number";
const PROMPT = "[ text [ ; ] [ , ] ]";
const VALUES = "{ [ , ] [ ; ] any }";
const POINT = "STEP? ( number , number )";
const BOX = "( number , number ) - ( number , number )";
const SWITCH = "ON|OFF|STOP";
const LINE_INPUT = { string: total("lineInput", "string", { ...WRITES, ...WAITS, range: LENGTHS }) };

const LANGUAGE: Command[] = [
  ...COMMON_COMMANDS,
  ...EXTENDED_COMMANDS,
  { pattern: "RESTORE line", builtin: RESTORE },
  { pattern: `CLEAR ${optional(4)}`, does: "clear" },
  { pattern: "SYSTEM", does: "end" },
  { pattern: "CONT", error: "Can't continue" },
  { pattern: "SWAP target , target", does: "swap" },
  { pattern: "ERASE array { , array }", does: "erase" },
  { ...plain("OPTION BASE number", "optionBase"), does: "optionBase" },
  { pattern: "MID$ ( target , number [ , number ] ) = string", builtin: partial("overwrite", "string", { range: LENGTHS }), does: "update" },
  { pattern: "LSET target = string", builtin: total("lset", "string", { range: LENGTHS }), does: "update" },
  { pattern: "RSET target = string", builtin: total("rset", "string", { range: LENGTHS }), does: "update" },
  plain("RANDOMIZE", "askForSeed", { ...WAITS, fails: false }),
  plain("RANDOMIZE integer", "randomizeInteger", { effect: "random", fails: false }),
  plain("RANDOMIZE double", "randomize", { effect: "random", fails: false }),
  plain("RANDOMIZE number", "randomize", { effect: "random", fails: false }),
  plain("TIME$ = string", "setTime"),
  plain("DATE$ = string", "setDate"),
];

const CONSOLE: Command[] = [
  plain("CLS [ number ]", "cls"),
  plain(`LOCATE ${optional(5)}`, "locate"),
  plain(`COLOR ${optional(3)}`, "color"),
  plain(`SCREEN ${optional(5)}`, "screenMode"),
  plain("WIDTH LPRINT 'LPT1:' number", "deviceWidth"),
  plain("WIDTH # number , number", "deviceWidth"),
  plain("WIDTH string , number", "deviceWidth"),
  plain("WIDTH number , number", "width"),
  plain("WIDTH number [ , ]", "width"),
  plain("VIEW PRINT [ number TO number ]", "viewPrint"),
  plain("KEY ON|OFF|LIST", "keyLabels", { fails: false }),
  plain("KEY number , string", "defineKey"),
  plain(`WRITE # number , ${VALUES}`, "writeFile"),
  plain(`WRITE ${VALUES}`, "write", { fails: false }),
  { pattern: `LINE INPUT ${PROMPT} target`, reads: LINE_INPUT },
  { pattern: `LINE INPUT ; ${PROMPT} true target`, reads: LINE_INPUT },
  plain("BEEP", "beep", { ...WAITS, fails: false }),
  plain("SOUND number , number", "sound", WAITS),
  plain("PLAY string", "play", WAITS),
];

const FILES: Command[] = [
  plain(`OPEN string , ${FILE} , string [ , number ]`, "openAs"),
  plain(
    `OPEN string [ FOR INPUT|OUTPUT|APPEND|RANDOM ] [ ACCESS [ READ ] [ WRITE ] ] [ SHARED ] [ LOCK [ READ ] [ WRITE ] ] AS ${FILE} [ LEN = number ]`,
    "open",
  ),
  plain(`CLOSE { [ , ] ${FILE} }`, "close"),
  plain("RESET", "close"),
  {
    pattern: "INPUT # number , target { , target }",
    reads: {
      number: partial("fileNumber", "number", WRITES),
      string: partial("fileString", "string", WRITES),
      double: partial("fileDouble", "double", WRITES),
    },
  },
  { pattern: "LINE INPUT # number , target", reads: { string: partial("fileLine", "string", WRITES) } },
  { ...plain(`FIELD ${FILE} { , number AS target }`, "field"), does: "field" },
  plain(`GET ${FILE} [ , number ]`, "getRecord"),
  plain(`PUT ${FILE} [ , number ]`, "putRecord"),
  plain("KILL string", "kill"),
  plain("NAME string AS string", "rename"),
  plain("FILES [ string ]", "listFiles"),
  { pattern: `LOCK ${FILE} [ , [ number ] [ TO number ] ]`, ignored: "no other program shares the file" },
  { pattern: `UNLOCK ${FILE} [ , [ number ] [ TO number ] ]`, ignored: "no other program shares the file" },
];

const PROGRAMS: Command[] = [
  { pattern: "COMMON variable [ (? [ number ] ) ] { , variable [ (? [ number ] ) ] }", does: "common" },
  { ...plain("CHAIN string , [ number ] , ALL", "chain", WAITS), does: "chainAll" },
  { ...plain("CHAIN string [ , number ]", "chain", WAITS), does: "chain" },
  { ...plain("RUN string [ , R? ]", "runFile", WAITS), does: "end" },
  { ...plain("LOAD string , R?", "runFile", WAITS), does: "end" },
  { pattern: "LOAD string", does: "end", ignored: "a program that is only loaded does not run" },
  { pattern: "SAVE string [ , A|P ]", ignored: "the program is not saved" },
  { pattern: "LIST [ number ] [ - [ number ] ] , string", does: "end", ignored: "the listing is not written" },
  { pattern: `RENUM ${optional(3)}`, does: "end", ignored: "there is no listing to work on" },
  ...["MERGE string", "CHAIN MERGE? string [ , [ number ] [ , ALL? [ , DELETE? number ] ] ]"].map(
    (pattern): Command => ({ ...hostCommand("device", "a way to merge programs", pattern), does: "end" }),
  ),
];

const EVENTS: Command[] = [
  { ...plain("ON KEY|TIMER|STRIG|PLAY|COM ( number ) GOSUB line", "onEvent"), does: "event" },
  { ...plain("ON PEN 'PEN' none GOSUB line", "onEvent"), does: "event" },
  ...["KEY", "STRIG", "COM"].map((name) => plain(`${name} '${name}' ( number ) ${SWITCH}`, "switchEvent")),
  ...["TIMER", "PLAY", "PEN", "STRIG"].map((name) => plain(`${name} '${name}' none ${SWITCH}`, "switchEvent")),
];

const GRAPHICS = [
  `PSET ${POINT} [ , number ]`,
  `PRESET ${POINT} [ , number ]`,
  `LINE [ ${POINT} ] - ${POINT} [ , [ number ] [ , [ B|BF ] [ , number ] ] ]`,
  `CIRCLE ${POINT} , number [ , ${optional(4)} ]`,
  `PAINT ${POINT} [ , ${optional(3, "any")} ]`,
  "DRAW string",
  `GET ${POINT} - ${POINT} , array`,
  `PUT ${POINT} , array [ , PSET|PRESET|AND|OR|XOR ]`,
  `VIEW SCREEN? [ ${BOX} [ , ${optional(2)} ] ]`,
  `WINDOW SCREEN? [ ${BOX} ]`,
  "PALETTE [ number , number ]",
  "PALETTE USING? array",
  "PCOPY number , number",
].map((pattern) => hostCommand("graphics", "pixel graphics", pattern));

const HARDWARE: Command[] = [
  POKE,
  OUT,
  WAIT,
  plain("DEF SEG [ = number ]", "defSeg"),
  hostCommand("device", "machine code", `DEF USR|${Array.from({ length: 10 }, (_, slot) => `USR${slot}`).join("|")} = number`),
  ...["CALL", "CALLS"].map((keyword) => hostCommand("device", "machine code", `${keyword} variable [ ( any { , any } ) ]`)),
  hostCommand("device", "memory", "BLOAD string [ , number ]"),
  hostCommand("device", "memory", "BSAVE string , number , number"),
  hostCommand("device", "a cassette", "MOTOR [ number ]"),
  hostCommand("device", "a screen printer", "LCOPY [ number ]"),
  ...["SHELL [ string ]", "CHDIR string", "MKDIR string", "RMDIR string", "ENVIRON string", `IOCTL ${FILE} , string`].map(
    (pattern) => hostCommand("device", "DOS", pattern),
  ),
];

export const COMMANDS = [LANGUAGE, CONSOLE, FILES, PROGRAMS, EVENTS, GRAPHICS, HARDWARE].flat();
