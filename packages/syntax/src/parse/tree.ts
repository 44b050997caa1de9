import type { BasicType, Dialect } from "../dialects/dialect.ts";
import type { ListingLine } from "../listing.ts";
import type { Formula, Located, Name, Reference } from "./formula-tree.ts";
import type { Form } from "./patterns.ts";
import type { Structured } from "./qbasic/tree.ts";

export type * from "./formula-tree.ts";

export interface Token extends Located {
  /** `text` is what follows REM or DATA. */
  kind: "keyword" | "name" | "number" | "string" | "symbol" | "text";
  /** Without the blanks that the machine skips; a keyword's own spelling; a string's contents. */
  text: string;
}

/** What a loop counts with. Only the Pocket Computer can count with an element. */
export interface Counter extends Name {
  subscript?: Formula;
}

export interface LineNumber extends Located {
  line: number;
}

/** `control` is TAB( or SPC(. */
export type PrintItem =
  | { kind: "value" | "using" | "control"; value: Formula }
  | { kind: "at"; value: Formula; comma: boolean }
  | { kind: "comma" | "semicolon" };

/** `faulty` marks an item that READ cannot take, as it has text after its closing quote. */
export interface DataItem {
  text: string;
  quoted: boolean;
  faulty?: boolean;
}

/** One of a command's values. `slot` counts the `Parameter`s of its pattern. */
export type Argument =
  | { kind: "value"; value: Formula; slot: number }
  | { kind: "target"; reference: Reference }
  | { kind: "variable"; name: Name; isArray: boolean }
  | { kind: "point"; relative: boolean; x: Formula; y: Formula }
  | { kind: "line"; target: LineNumber }
  | { kind: "constant"; value: string | boolean | number }
  | { kind: "omitted"; slot?: number };

export interface SyntaxFault extends Located {
  kind: "syntax" | "missingOperand" | "outOfMemory" | "undefinedLine";
  message: string;
  /** The machine's own message, if `kind` does not tell it. */
  raises?: string;
  /** What the machine works out on its way to the fault, beyond the statement's body. */
  evaluated?: Formula[];
}

/**
 * A line is flat, as the machine sees it: what follows THEN or ELSE comes next in the list, and
 * a false IF goes on after its ELSE, or at the next line.
 */
export type StatementBody =
  /** Nothing of it can run. */
  | { kind: "broken" }
  | { kind: "remark"; text: string; label?: string }
  | { kind: "data"; items: DataItem[] }
  | { kind: "assign"; target: Reference; value: Formula }
  | { kind: "print"; printer: boolean; file?: Formula; items: PrintItem[] }
  | { kind: "input"; staysOnLine: boolean; prompt?: string; mark: boolean; targets: Reference[] }
  | { kind: "dim"; arrays: Reference[] }
  /** With no body, the statement's fault is in the body, and shows only when that is called. */
  | { kind: "define"; name: Name; parameters: Name[]; body?: Formula }
  | { kind: "defineType"; type: BasicType; letters: string[] }
  | { kind: "if" | "while"; condition: Formula }
  | { kind: "else" | "wend" }
  | { kind: "goto" | "gosub" | "onError"; target: LineNumber }
  | { kind: "on"; selector: Formula; calls: boolean; targets: LineNumber[] }
  | { kind: "return" | "run"; target?: LineNumber }
  | { kind: "resume"; target: LineNumber | "retry" | "next" }
  | { kind: "for"; variable: Counter; from: Formula; limit: Formula; step?: Formula }
  | { kind: "next"; variables: Counter[] }
  // The Pocket Computer's own GOTO and GOSUB, INPUT, and PRINT, PAUSE and USING.
  | { kind: "computedJump"; calls: boolean; value: Formula }
  | { kind: "questions"; questions: { prompt?: string; target: Reference }[] }
  | { kind: "display"; pauses: boolean; format?: Formula; items: PrintItem[] }
  | { kind: "structured"; form: Structured }
  | { kind: "command"; form: Form; args: Argument[] };

/** With a `fault`, the body is the part that runs before the machine meets it. */
export type Statement = StatementBody &
  Located & {
    keyword: string;
    /** It follows THEN or ELSE with no colon between. */
    isClause: boolean;
    jumps: LineNumber[];
    fault?: SyntaxFault;
  };

export type StatementOf<Kind extends Statement["kind"]> = Statement & { kind: Kind };

export interface ParsedLine {
  line: ListingLine;
  dialect: Dialect;
  /** They are not kept: each reading splits the line again. */
  readonly tokens: Token[];
  /** The name that stands before its statements, as it is written. */
  label?: string;
  /** At least one. */
  statements: Statement[];
}
