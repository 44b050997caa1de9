import type { Definition, Program, Routine, UserFunction, Variable } from "@ungoto/lower/ir";
import type { SharedVariable, StructuredFunction, StructuredProgram } from "@ungoto/structure/tree";
import { findArities } from "./arity.ts";
import { Copier } from "./copier.ts";

/**
 * The emitter's own copy of a program, which it may change. No statement or expression occurs in it
 * twice, and no variable is declared twice, so facts about any of them can be kept by identity.
 */
export interface Draft {
  program: Program;
  functions: DraftFunction[];
  shared: SharedVariable[];
  /** The DEF FNs that are written as plain functions. */
  fixed: Map<UserFunction, Definition>;
  /** For each variable that a function declares: the program's own variable, and the function. */
  originals: Map<Variable, { original: Variable; routine: Routine }>;
}

export interface DraftFunction extends StructuredFunction {
  /** The draft's copies of the routine's parameters. */
  parameters: Variable[];
}

export function makeDraft(structured: StructuredProgram): Draft {
  const { program, functions, shared } = structured;
  const copier = new Copier(program.machine, findArities(structured));
  const fixed = program.functions.filter((callee) => callee.fixed);
  return {
    program,
    functions: functions.map((one) => copier.copyFunction(one)),
    shared: shared.map(({ variable, value }) => ({ variable, value: value && copier.copy(value) })),
    fixed: new Map(fixed.map((one) => [one, copier.copyDefinition(one, one.definitions[0])])),
    originals: copier.originals,
  };
}
