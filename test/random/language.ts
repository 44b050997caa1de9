// A small BASIC as data, which can be both listed and interpreted.
import type { Dialect } from "@ungoto/api";
import { MACHINES } from "./machines.ts";

export type Formula =
  | { kind: "number"; text: string }
  | { kind: "string"; text: string }
  | { kind: "draw" }
  | { kind: "errorLine" | "errorCode" }
  | { kind: "variable"; name: string }
  | { kind: "element"; name: string; index: Formula }
  | { kind: "binary"; operator: string; left: Formula; right: Formula }
  | { kind: "function"; name: string; argument: Formula }
  | { kind: "stringFunction"; name: string; operands: Formula[] };

export type Target = Extract<Formula, { kind: "variable" | "element" }>;

export type Statement =
  | { kind: "let"; target: Target; value: Formula }
  | { kind: "print"; text: string; values: Formula[]; holds?: boolean }
  | { kind: "key"; name: string }
  | { kind: "input" | "read"; targets: Target[] }
  | { kind: "if" | "while"; condition: Formula }
  | { kind: "goto" | "gosub" | "trap"; line: number }
  | { kind: "resume"; at: "retry" | "next" | number }
  | { kind: "error"; code: number }
  | { kind: "computed"; value: Formula; calls: boolean }
  | { kind: "on"; value: Formula; calls: boolean; lines: number[] }
  | { kind: "for"; name: string; start: Formula; limit: Formula; step?: Formula }
  | { kind: "next"; name?: string }
  | { kind: "dim"; name: string; bound: Formula }
  | { kind: "def"; parameter: string; body: Formula }
  | { kind: "data"; items: string[] }
  | { kind: "return" | "end" | "clear" | "restore" | "rem" | "else" }
  | { kind: "wend" | "untrap" | "mend" };

export interface Line {
  number: number;
  statements: Statement[];
}

export function isString(formula: Formula): boolean {
  if (formula.kind === "binary") return formula.operator === "+" && isString(formula.left);
  return formula.kind === "string" || ("name" in formula && formula.name.endsWith("$"));
}

function textIn(dialect: Dialect, formula: Formula): string {
  const formulaText = (part: Formula) => textIn(dialect, part);
  switch (formula.kind) {
    case "draw":
      return `(${MACHINES[dialect].draw})`;
    case "errorLine":
      return dialect === "applesoft" ? "(PEEK(218)+256*PEEK(219))" : "ERL";
    case "errorCode":
      return dialect === "applesoft" ? "PEEK(222)" : "ERR";
    case "number":
      return formula.text;
    case "string":
      return `"${formula.text}"`;
    case "stringFunction":
      return `${formula.name}(${formula.operands.map(formulaText)})`;
    case "variable":
      return formula.name;
    case "element":
      return `${formula.name}(${formulaText(formula.index)})`;
    case "binary":
      return `(${formulaText(formula.left)} ${formula.operator} ${formulaText(formula.right)})`;
    case "function":
      return `(${formula.name}(${formulaText(formula.argument)}))`;
  }
}

function statementText(statement: Statement, dialect: Dialect): string {
  const formulaText = (part: Formula) => textIn(dialect, part);
  const isPocket = dialect === "pocket";
  const keyword = statement.kind.toUpperCase();
  switch (statement.kind) {
    case "let":
      return `${isPocket ? "LET " : ""}${formulaText(statement.target)}=${formulaText(statement.value)}`;
    case "print":
      return [`PRINT "${statement.text}"`, ...statement.values.map(formulaText)]
        .concat(statement.holds ? [""] : [])
        .join(";");
    case "key":
      return MACHINES[dialect].key === "getKey"
        ? `GET ${statement.name}`
        : `${statement.name}=INKEY$`;
    case "input":
    case "read":
      return `${keyword} ${statement.targets.map(formulaText)}`;
    case "if":
      // Applesoft would find AT in "IF A THEN".
      return `IF ${formulaText(statement.condition).replace(/^A$/, "(A)")} ${isPocket ? "" : "THEN "}`;
    case "goto":
    case "gosub":
      return `${keyword} ${statement.line}`;
    case "trap":
      return `${dialect === "applesoft" ? "ONERR" : "ON ERROR"} GOTO ${statement.line}`;
    case "untrap":
      return dialect === "applesoft" ? "POKE 216,0" : "ON ERROR GOTO 0";
    case "mend":
      return "CALL -3288";
    case "error":
      return `ERROR ${statement.code}`;
    case "while":
      return `WHILE ${formulaText(statement.condition)}`;
    case "resume":
      return `RESUME ${statement.at === "retry" ? "" : String(statement.at).toUpperCase()}`;
    case "computed":
      return `${statement.calls ? "GOSUB" : "GOTO"} ${formulaText(statement.value)}`;
    case "else":
      return " ELSE ";
    case "clear":
      return MACHINES[dialect].clear!;
    case "on":
      return `ON ${formulaText(statement.value)} ${statement.calls ? "GOSUB" : "GOTO"} ${statement.lines}`;
    case "for": {
      const { name, start, limit, step } = statement;
      const stepText = step ? ` STEP ${formulaText(step)}` : "";
      return `FOR ${name}=${formulaText(start)} TO ${formulaText(limit)}${stepText}`;
    }
    case "next":
      return `NEXT ${statement.name ?? ""}`;
    case "dim":
      return `DIM ${statement.name}(${formulaText(statement.bound)})`;
    case "def":
      return `DEF FNA(${statement.parameter})=${formulaText(statement.body)}`;
    case "data":
      return `DATA ${statement.items}`;
    case "rem":
      return "REM SOME WORDS";
    default:
      return keyword;
  }
}

export function listingOf(lines: Line[], dialect: Dialect = "altair"): string {
  return lines
    .map(({ number, statements }) => {
      const texts = statements.map((statement, at) => {
        const next = statements[at + 1]?.kind ?? "else";
        const isJoined = statement.kind === "if" || [statement.kind, next].includes("else");
        return statementText(statement, dialect) + (isJoined ? "" : ":");
      });
      return `${number} ${texts.join("")}\n`;
    })
    .join("");
}
