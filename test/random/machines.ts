// What the interpreter and the listings need to know of each machine. The rules are restated here,
// so that a slip in the converter's own tables shows.
import type { Dialect } from "@ungoto/api";
import * as altair from "@ungoto/runtime/altair";
import * as applesoft from "@ungoto/runtime/applesoft";
import * as c64 from "@ungoto/runtime/c64";
import * as ecma55 from "../../packages/runtime/src/ecma55.ts";
import { rounded } from "../../packages/runtime/src/float40/operations.ts";
import * as gwbasic from "@ungoto/runtime/gwbasic";
import * as mc10 from "@ungoto/runtime/mc10";
import * as pocket from "../../packages/runtime/src/pocket.ts";
import * as qbasic from "../../packages/runtime/src/qbasic.ts";
import * as trs80 from "@ungoto/runtime/trs80";

type Operation = (left: number, right: number) => number;

export interface Machine {
  runtime: typeof altair;
  /** How a draw from 0 to 1 is written. */
  draw?: "RND(1)" | "RND(0)" | "RND";
  clear?: "CLEAR" | "CLR";
  clearKeepsStack?: boolean;
  truth: -1 | 1;
  logic?: "bits" | "booleans";
  /** How a NEXT finds its FOR: on the stack, in the text and then on the stack, or as a block. */
  loops: "stack" | "text" | "blocks";
  hasFunctions: boolean;
  /** Whether strings can be joined, cut and kept in arrays. */
  hasStrings: boolean;
  /** VAL, where it gives an ordinary number and not a double. */
  val?: (text: string) => number;
  /** DIM and DEF hold wherever they stand, and need not run. */
  declares?: boolean;
  hasElse?: boolean;
  /** ON ERROR or, on the Apple, ONERR. */
  hasHandlers?: boolean;
  hasWhile?: boolean;
  /** Whether FOR can count with an integer. */
  countsWhole?: boolean;
  /** What GET or INKEY$ calls. */
  key?: "getKey" | "inkey";
  prompt: string;
  errors: { next: string; return: string; function?: string; on?: string; noResume?: string };
  literal(text: string): number;
  operators: Record<"+" | "-" | "*" | "/", Operation>;
  /** What is left of a result when it is stored, and when it becomes a left or a compared operand. */
  stored(value: number): number;
  asLeft(value: number): number;
  compared(value: number): number;
}

const same = (value: number) => value;

const DOUBLES: Record<"+" | "-" | "*", Operation> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
};

function usual(module: object) {
  const runtime = module as typeof altair;
  return {
    runtime,
    draw: "RND(1)",
    clear: "CLEAR",
    truth: -1,
    logic: "bits",
    loops: "stack",
    hasFunctions: true,
    hasStrings: true,
    prompt: "? ",
    errors: { next: "NF", return: "RG", function: "UF" },
    literal: runtime.num ?? Number,
    operators: { "+": runtime.add, "-": runtime.sub, "*": runtime.mul, "/": runtime.div },
    stored: same,
    asLeft: same,
    compared: same,
  } satisfies Machine;
}

function with6502(runtime: typeof c64 | typeof applesoft): Machine {
  const { addExtended, subExtended, mulExtended, divExtended } = runtime;
  return {
    ...usual(runtime),
    errors: {
      next: "NEXT WITHOUT FOR",
      return: "RETURN WITHOUT GOSUB",
      function: "UNDEF'D FUNCTION",
    },
    key: "getKey",
    literal: runtime.numExtended,
    val: runtime.valExtended,
    operators: { "+": addExtended, "-": subExtended, "*": mulExtended, "/": divExtended },
    stored: rounded,
    asLeft: rounded,
    compared: runtime.compared,
  };
}

const PC = {
  draw: "RND",
  key: "inkey",
  hasElse: true,
  hasHandlers: true,
  hasWhile: true,
  countsWhole: true,
  errors: {
    noResume: "No RESUME",
    next: "NEXT without FOR",
    return: "RETURN without GOSUB",
    function: "Undefined user function",
  },
} as const;

export const MACHINES: Record<Dialect, Machine> = {
  altair: { ...usual(altair), val: altair.val },
  c64: { ...with6502(c64), clear: "CLR" },
  applesoft: {
    ...with6502(applesoft),
    truth: 1,
    logic: "booleans",
    prompt: "?",
    hasHandlers: true,
  },
  mc10: { ...usual(mc10), draw: "RND(0)", hasFunctions: false, key: "inkey", val: mc10.val },
  trs80: {
    ...usual(trs80),
    draw: "RND(0)",
    hasFunctions: false,
    key: "inkey",
    hasElse: true,
    hasHandlers: true,
    countsWhole: true,
    errors: { next: "NF", return: "RG", noResume: "NR" },
  },
  gwbasic: { ...usual(gwbasic), ...PC, loops: "text" },
  qbasic: {
    ...usual(qbasic),
    ...PC,
    loops: "blocks",
    declares: true,
    literal: (text) => Math.fround(Number(text)),
    operators: { ...DOUBLES, "/": qbasic.div },
    stored: qbasic.single,
  },
  pocket: {
    ...usual(pocket),
    clearKeepsStack: true,
    draw: undefined,
    truth: 1,
    logic: undefined,
    hasFunctions: false,
    hasStrings: false,
    prompt: "?",
    errors: { next: "ERROR 3", return: "ERROR 3" },
  },
  ecma55: {
    ...usual(ecma55),
    draw: "RND",
    clear: undefined,
    logic: undefined,
    hasStrings: false,
    loops: "text",
    declares: true,
    errors: { ...PC.errors, on: "ON index out of range" },
  },
};

export type Numbers = "exact" | "native";

/** In native mode a machine keeps its statements, printing and RND, and reckons in doubles. */
export function machineOf(dialect: Dialect, numbers: Numbers): Machine {
  const machine = MACHINES[dialect];
  if (numbers === "exact") return machine;
  const { nonZero, val } = machine.runtime;
  return {
    ...machine,
    literal: Number,
    val: machine.val && val,
    operators: { ...DOUBLES, "/": (left, right) => left / nonZero(right) },
    stored: same,
    asLeft: same,
    compared: same,
  };
}
