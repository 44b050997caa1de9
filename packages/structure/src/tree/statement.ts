import type {
  Action,
  ActionOf,
  Expression,
  Program,
  Routine,
  SourceStatement,
  Variable,
} from "@ungoto/lower/ir";

/** A program as functions of nested statements. Later passes change it in place. */
export interface StructuredProgram {
  program: Program;
  /** The main routine first, then the others in the listing's order. */
  functions: StructuredFunction[];
  /** Variables at module level. Empty until `passVariables` has run. */
  shared: SharedVariable[];
  /** Each time a BASIC statement is emitted after its first. */
  copiedStatements: number;
}

export interface StructuredFunction {
  routine: Routine;
  body: Statement[];
  /** From `passVariables` until `declareLocals`: the variables that it must declare. */
  locals?: Variable[];
  /** Likewise, those of its variables that it hands on or is handed. */
  passed?: Variable[];
}

export interface SharedVariable {
  variable: Variable;
  /** Given if nothing ever changes it, so that it is a `const`. */
  value?: Expression;
}

/** Labels are told apart by identity. */
export interface Label {
  /** The statement that a jump to it reaches. */
  target: SourceStatement;
}

/** An assignment in the head of a `for`. */
export interface LoopClause {
  action: ActionOf<"assign">;
  origin: SourceStatement;
  /** The clause also declares its variable. */
  declares?: boolean;
}

/** `origin` is the BASIC statement that it came from, and is named by an error in it. */
export type Statement = { origin: SourceStatement } &
  /** With `declares`, it also declares the variables that it assigns. */
  (
    | { kind: "act"; action: Action; declares?: "let" | "const" }
    /** A `let` that is given its value later. */
    | { kind: "declare"; variable: Variable }
    | { kind: "if"; condition: Expression; then: Statement[]; otherwise: Statement[] }
    /** Arms never fall into each other, and hold no unlabelled `break` of an outer loop. */
    | {
        kind: "switch";
        value: Expression;
        arms: Arm[];
        otherwise: Statement[];
        /** If there are such, `otherwise` stands for these values alone. */
        lastValues?: Expression[];
      }
    | {
        kind: "loop";
        /** With `init` or `update` it is a `for`; with no `test` it repeats for ever. */
        test?: Expression;
        /** The test follows the body, as in `do..while`, and came from this statement. */
        testsLast?: SourceStatement;
        init?: LoopClause;
        update?: LoopClause;
        body: Statement[];
        label?: Label;
        /** Said in a comment above it. */
        note?: string;
      }
    | { kind: "block"; label: Label; body: Statement[] }
    /** With no label, `break` leaves the innermost loop or switch. */
    | { kind: "break" | "continue"; label?: Label }
    /** `caught` is a builtin's call, to be given the error before its other arguments. */
    | { kind: "try"; body: Statement[]; caught: Expression; handler: Statement[] }
    | { kind: "return"; value?: Expression }
    /** These stop or restart the whole program, from any depth. */
    | { kind: "end" | "restart"; breaks?: boolean }
    | { kind: "fail"; message: string; reason?: string }
  );

export interface Arm {
  /** Number or string literals. */
  values: Expression[];
  body: Statement[];
}

export type StatementOf<Kind extends Statement["kind"]> = Statement & { kind: Kind };
