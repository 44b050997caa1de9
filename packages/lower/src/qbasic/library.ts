// $INCLUDE, and the library that QuickBASIC declares in QB.BI.
import { INTEGERS, partial, procedure, total } from "@ungoto/syntax/dialects";
import type { Formula, StructuredOf } from "@ungoto/syntax/parse";
import { call, constant } from "../build.ts";
import { warn } from "../context.ts";
import { pass } from "../formulas/overloads.ts";
import { evaluate, leaveUnconverted } from "../formulas/values.ts";
import type { Target } from "../ir/expression.ts";
import type { Entry } from "../survey/layout.ts";
import { leavesOf, type RecordType } from "./data-types.ts";
import { held, isVariable, locateTarget, lowerValue } from "./formulas.ts";
import { convert } from "./numbers.ts";
import { staticError, type Lowering } from "./scope.ts";
import { pinned, store } from "./stores.ts";

/** The same declarations came with Microsoft's later BASICs under other names. */
const HEADER = /(^|[\\/:])(QB|QBX|VBDOS)\.BI$/i;
const REGISTERS = ["ax", "bx", "cx", "dx", "bp", "si", "di", "flags"];
const WITH_SEGMENTS = [...REGISTERS, "ds", "es"];

const INTERRUPT = partial("interrupt", "string", { effect: "writes" });
const REGISTER = total("register", "number", { range: INTEGERS });
const MACHINE_CODE = procedure("callMachineCode");

function includedBy({ statement }: Entry): string | undefined {
  if (statement.kind !== "remark" || !/^\s*\$/.test(statement.text)) return undefined;
  return /\$INCLUDE\b[\s:']*([^']*)/i.exec(statement.text)?.[1].trim();
}

function recordOf(names: string[]): RecordType {
  const type = { kind: "integer" } as const;
  return {
    kind: "record",
    fields: new Map(names.map((name) => [name.toUpperCase(), { spelling: name, type }])),
  };
}

/** The types that a listing has without declaring them. */
export function includedRecords(entries: Entry[]): Map<string, RecordType> {
  const records = new Map<string, RecordType>();
  if (entries.some((entry) => HEADER.test(includedBy(entry) ?? "")))
    records.set("REGTYPE", recordOf(REGISTERS)).set("REGTYPEX", recordOf(WITH_SEGMENTS));
  return records;
}

/** The library is spoken of once, where it is first met. */
function reportLibrary(lowering: Lowering): void {
  if (lowering.usesLibrary) return;
  lowering.usesLibrary = true;
  const message =
    "This uses QuickBASIC's library for calling DOS and machine code. CALL INTERRUPT and CALL ABSOLUTE are left to the host.";
  warn(lowering.context, "needs-host", message);
}

export function lowerInclude(lowering: Lowering): void {
  const name = includedBy(lowering.context.entry);
  if (name === undefined) return;
  if (HEADER.test(name)) return reportLibrary(lowering);
  const message = `$INCLUDE is not followed, so whatever ${name || "its file"} declares is missing. Put that file's text in place of this row.`;
  warn(lowering.context, "not-converted", message);
}

function lowerInterrupt(
  lowering: Lowering,
  names: string[],
  [number, ...records]: Formula[],
): void {
  const { context } = lowering;
  if (records.length !== 2) {
    const message = "An interrupt takes its number and two sets of registers.";
    throw staticError("Argument-count mismatch", message, context.entry.source);
  }
  const which = convert(lowering, lowerValue(lowering, number), { kind: "integer" });
  const located = records.map((formula) => {
    const location = isVariable(lowering, formula) && locateTarget(lowering, formula);
    const leaves = location ? leavesOf(location.type).slice(0, names.length) : [];
    if (location && leaves.filter(({ type }) => type.kind === "integer").length === names.length)
      return location;
    const message = `A record of ${names.length} INTEGERs, one for each register, is needed here.`;
    throw staticError("Parameter type mismatch", message, formula);
  });
  const [given, taken] = pinned(lowering, ...located).map(({ targets }): Target[] =>
    targets.slice(0, names.length),
  );
  const after = held(lowering, "registers", call(INTERRUPT, which, ...given));
  taken.forEach((target, index) =>
    store(lowering, target, call(REGISTER, after, constant(names[index]))),
  );
}

/** Says whether it is a call of one of the library's routines. */
export function lowerLibraryCall(
  lowering: Lowering,
  { name, args }: StructuredOf<"call">,
): boolean {
  const { context } = lowering;
  if (name.stem === "INTERRUPT") lowerInterrupt(lowering, REGISTERS, args);
  else if (name.stem === "INTERRUPTX") lowerInterrupt(lowering, WITH_SEGMENTS, args);
  else if (name.stem === "ABSOLUTE" && args.length > 0) {
    // The code's offset is written last.
    const values = args.map((formula, index) =>
      pass(context, lowerValue(lowering, formula), index + 1 < args.length ? "plain" : "number"),
    );
    evaluate(context, call(MACHINE_CODE, ...values.slice(-1), ...values.slice(0, -1)));
  } else if (/^INT86X?OLD$/.test(name.stem)) {
    const message = `CALL ${name.stem} is not converted, so a run that reaches it stops there. CALL INTERRUPT does the same job.`;
    leaveUnconverted(context, `CALL ${name.stem}`, message);
    context.steps.add({ kind: "end" }, []);
  } else return false;
  reportLibrary(lowering);
  return true;
}
