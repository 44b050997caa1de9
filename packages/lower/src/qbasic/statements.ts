import type { Structured, StructuredOf } from "@ungoto/syntax/parse";
import { reportFault } from "../context.ts";
import { evaluate } from "../formulas/values.ts";
import { reference } from "../ir/expression.ts";
import { specialOf, targetsOf } from "../survey/layout.ts";
import { after, beginClause, lowerCase, lowerSelect, lowerTest, nextClause } from "./control.ts";
import type { Scalar } from "./data-types.ts";
import { declareConstants, declareField, declareVariables, lowerErase } from "./declarations.ts";
import { lowerFor, lowerNext } from "./for-loops.ts";
import { lowerCall, lowerValue } from "./formulas.ts";
import { lowerInclude, lowerLibraryCall } from "./library.ts";
import { convert } from "./numbers.ts";
import type { Block } from "./outline.ts";
import { spellingOf, staticError, type Lowering } from "./scope.ts";
import { lowerAssignment, lowerFixedUpdate, lowerInput, lowerSwap } from "./stores.ts";
import { lowerRecordLset, lowerTransfer } from "./transfers.ts";

const PROCEDURE = /^(SUB|FUNCTION|DEF)$/;

/** Lowers the current statement, unless it is one that the shared lowering does; says which. */
export function lowerOwnStatement(lowering: Lowering): boolean {
  const { context, outline } = lowering;
  const { entry } = context;
  const { statement } = entry;
  const fault = outline.faults.get(entry);
  const blocks = outline.blocks.get(entry) ?? [];
  if (fault && blocks.length === 0) throw fault;
  // An IF or a SELECT that lacks its end still chooses among its clauses, for `check` to follow.
  if (fault) {
    reportFault(context, fault);
    context.steps.aside({ kind: "fail", message: fault.raises, fault: { kind: fault.kind } });
  }
  switch (statement.kind) {
    case "assign":
      lowerAssignment(lowering, statement);
      return true;
    case "remark":
      lowerInclude(lowering);
      return false;
    case "input":
      lowerInput(lowering, statement);
      return true;
    case "command":
      if (specialOf(statement) === "update")
        return lowerRecordLset(lowering, statement) || lowerFixedUpdate(lowering, statement);
      return specialOf(statement) === "swap" && lowerSwap(lowering, targetsOf(statement));
    case "for":
      for (const block of blocks) lowerFor(lowering, block, statement);
      return true;
    case "next":
      for (const block of blocks) lowerNext(lowering, block);
      return true;
    case "while":
      for (const block of blocks) lowerTest(lowering, statement, after(lowering, block));
      return true;
    case "wend":
      for (const { opener } of blocks) context.steps.jump(opener.source.index);
      return true;
    case "structured":
      lowerSimple(lowering, statement.form);
      for (const block of blocks) lowerInBlock(lowering, block, statement.form);
      return true;
    default:
      return false;
  }
}

function lowerSimple(lowering: Lowering, form: Structured): void {
  switch (form.kind) {
    case "call":
      return lowerSubCall(lowering, form);
    case "declare":
      return declareVariables(lowering, form);
    case "const":
      return declareConstants(lowering, form);
    case "type":
      lowering.record = { kind: "record", fields: new Map() };
      return void lowering.records.set(form.name.stem, lowering.record);
    case "field":
      return declareField(lowering, lowering.record, form.field);
    case "erase":
      return lowerErase(lowering, form);
    case "transfer":
      return lowerTransfer(lowering, form);
    case "procedure":
      return lowerHeading(lowering, form);
  }
}

function lowerInBlock(lowering: Lowering, block: Block, form: Structured): void {
  const { steps, entry } = lowering.context;
  if (block.clauses[block.begun] === entry) beginClause(lowering, block);
  switch (form.kind) {
    case "blockIf":
    case "elseIf":
      return lowerTest(lowering, form, nextClause(lowering, block));
    case "select":
      return lowerSelect(lowering, block, form.subject);
    case "case":
      return lowerCase(lowering, block, form.tests);
    case "do":
      return form.test && lowerTest(lowering, form.test, after(lowering, block));
    case "loop": {
      const again = block.opener.source.index;
      return form.test
        ? lowerTest(lowering, form.test, after(lowering, block), again)
        : void steps.jump(again);
    }
    case "close":
    case "exit":
      if (block.kind === "TYPE") closeRecord(lowering);
      if (PROCEDURE.test(block.kind)) steps.add({ kind: "return" }, []);
      else if (form.kind === "exit") steps.jump(after(lowering, block));
  }
}

function closeRecord(lowering: Lowering): void {
  const { record, context } = lowering;
  lowering.record = undefined;
  if (!record || record.fields.size > 0) return;
  for (const [name, other] of lowering.records) if (other === record) lowering.records.delete(name);
  throw staticError("Element not defined", "This TYPE has no fields.", context.entry.source);
}

/** The first step is where calls come in. A DEF FN of one line goes on to its whole body. */
function lowerHeading(lowering: Lowering, { body }: StructuredOf<"procedure">): void {
  const { steps } = lowering.context;
  const result = lowering.procedure?.result;
  steps.add({ kind: "skip" });
  if (!body || !result) return;
  const value = convert(lowering, lowerValue(lowering, body), result.type as Scalar);
  steps.act({ kind: "assign", target: reference(result.variables[0]), value });
  steps.add({ kind: "return" }, []);
}

function lowerSubCall(lowering: Lowering, form: StructuredOf<"call">): void {
  const { name, args } = form;
  const { context, procedures } = lowering;
  const callee = procedures.get(name.stem);
  if (callee && !callee.result)
    return void evaluate(context, lowerCall(lowering, callee, args, context.entry.source));
  const message = `There is no SUB ${spellingOf(lowering, name)}.`;
  if (!lowerLibraryCall(lowering, form)) throw staticError("Subprogram not defined", message, name);
}
