import type { Diagnostic } from "@ungoto/base";
import type {
  DataLine,
  Definition,
  Expression,
  Routine,
  SourceStatement,
  Target,
  UserFunction,
  Variable,
} from "@ungoto/lower/ir";
import type { Statement, StructuredFunction, StructuredProgram } from "@ungoto/structure/tree";
import type { NamesFile } from "./names/names-file.ts";

export interface EmitOptions {
  names?: NamesFile;
  /** Show each BASIC line above its code. */
  lineComments?: boolean;
  /** Comments to put at BASIC lines. */
  notes?: { line: number; text: string }[];
}

export interface Emitted {
  code: string;
  /** Version 3, as JSON, with the fields of `BasicFields`. */
  sourceMap: string;
  diagnostics: Diagnostic[];
  /** The text of a names file that lists every name. */
  starterNames: string;
}

export type Callable = Routine | UserFunction;
export type Named = Variable | Callable;

/** Something written that a comment can stand beside. */
export type Holder = Statement | Routine | Definition | DataLine;

/** `closing` is the end of a loop's body, where its NEXT stood. */
export type Side = "before" | "after" | "closing";

/** Rows of comment, not yet made safe, by where they go. */
export interface Comments extends Record<Side, Map<Holder, string[]>> {
  /** For a function's doc comment. */
  introductions: Map<Routine, string[]>;
  header: string[];
  footer: string[];
}

export interface DraftFunction extends StructuredFunction {
  /** The draft's copies of the routine's parameters. */
  parameters: Variable[];
}

/**
 * The state of the emitter's passes. From `copyTree` on, its tree is its own and may be changed.
 * Nothing but a literal then occurs in it twice, and no variable is declared twice, so facts about
 * statements, expressions and variables can be kept by identity.
 */
export interface Draft extends StructuredProgram {
  options: EmitOptions;
  functions: DraftFunction[];
  /** The DEF FNs that are written as plain functions. */
  fixed: Map<UserFunction, Definition>;
  names: Map<Named, string>;
  /** What each function calls its own variables: one may have had to give way to another there. */
  localNames: Map<Routine, Map<Named, string>>;
  /** The variables that functions declare. */
  locals: Set<Variable>;
  /** The functions that can wait, themselves or through one that they call. */
  waiting: Set<Callable>;
  /** The routines that never return. */
  never: Set<Routine>;
  /** The main routine, unless something calls it: there, `end` is written as `return`. */
  outermost?: Routine;
  /** Some function can come to call itself. */
  isRecursive: boolean;
  /** The BASIC statements whose code was dropped because control cannot come to it. */
  cutOff: Set<SourceStatement>;
  /** The variables that something reads, and the functions that something calls. */
  used: Set<Named>;
  /** Targets, of an INPUT or a `for`, whose value nothing reads. */
  discarded: Set<Target>;
  /** Targets of an INPUT that were declared, as blanks, just before it. */
  primed: Set<Target>;
  /** Operands to write with `as number` or the like. */
  widened: Set<Expression>;
  /** Variables whose type cannot be left to inference. */
  annotated: Set<Variable>;
  /** Variables that a callback assigns, which `tsc` cannot see. */
  unproven: Set<Variable>;
  /** The recursive calls that the runtime counts. */
  nested: Set<Expression>;
  comments: Comments;
  emitted: Emitted;
}

/** The state before the first pass. No pass changes `structured`. */
export function startDraft(structured: StructuredProgram, options: EmitOptions = {}): Draft {
  const { program, functions, shared, copiedStatements } = structured;
  const fixed = program.functions.filter((callee) => callee.fixed);
  return {
    program,
    shared,
    copiedStatements,
    options,
    functions: functions.map((one) => ({ ...one, parameters: one.routine.parameters })),
    fixed: new Map(fixed.map((callee) => [callee, callee.definitions[0]])),
    names: new Map(),
    localNames: new Map(),
    locals: new Set(),
    waiting: new Set(),
    never: new Set(),
    outermost: undefined,
    isRecursive: false,
    cutOff: new Set(),
    used: new Set(),
    discarded: new Set(),
    primed: new Set(),
    widened: new Set(),
    annotated: new Set(),
    unproven: new Set(),
    nested: new Set(),
    comments: {
      before: new Map(),
      after: new Map(),
      closing: new Map(),
      introductions: new Map(),
      header: [],
      footer: [],
    },
    emitted: { code: "", sourceMap: "", diagnostics: [], starterNames: "" },
  };
}
