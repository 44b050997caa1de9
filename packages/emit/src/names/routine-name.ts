import {
  armsEvent,
  type Action,
  type Expression,
  type Program,
  type Routine,
} from "@ungoto/lower/ir";
import { statementsIn, type Statement, type StructuredFunction } from "@ungoto/structure/tree";
import { remarksAt, remarkText } from "../comments/remarks.ts";
import { phraseIn } from "./phrase.ts";
import { camelCase, fromSpelling } from "./variable-name.ts";

/** A statement that was switched off by putting REM before it. */
const DISABLED_CODE =
  /^\s*((CLEAR|GOTO|GOSUB|POKE)\s*\d|(PRINT|INPUT)\s*"|IF\b.*[<=>].*THEN|FOR\s*\w+\s*=|DIM\s*\w+\$?\()/i;

/** How a question opens, before it says what it is about. */
const QUESTION_OPENING =
  /^\W*((DO|WOULD) YOU (WANT|LIKE|NEED|WISH)( TO)?|WHAT( IS|'S| ARE)|(PLEASE )?(ENTER|INPUT|TYPE( IN)?))\b/i;

/** A longer passage does too much to be named for the question that it opens with. */
const MOST_STATEMENTS = 25;

function fromRemarks({ origin }: Routine, { statements, listing }: Program): string[] | undefined {
  const onItsLine = statements.slice(origin.index + 1, origin.index + 2);
  return [
    ...remarksAt(origin, statements),
    ...onItsLine.filter(({ line, remark }) => remark && line === origin.line),
  ]
    .map((statement) => listing.display(remarkText(statement)))
    .map((remark) => (DISABLED_CODE.test(remark) ? undefined : phraseIn(remark)))
    .find((phrase) => phrase !== undefined);
}

function textIn(items: Expression[]): string {
  return items.map((item) => (item.kind === "string" ? item.value : ";")).join("");
}

/** The text that the statements ask with, if they open with a question. */
function openingQuestion(statements: Statement[]): string | undefined {
  let asked = "";
  for (const statement of statements) {
    if (statement.kind === "loop" || statement.kind === "declare") continue;
    const action: Action | undefined = statement.kind === "act" ? statement.action : undefined;
    if (action?.kind === "input") return asked + textIn([action.prompt]);
    if (action?.kind !== "print") return undefined;
    if (/\w/.test(asked)) return undefined;
    asked = textIn(action.items);
  }
  return undefined;
}

/** `ask...` for a short passage that opens with a question, `print...` for one that only prints. */
function fromText(body: Statement[]): string[] | undefined {
  const statements = statementsIn(body);
  const question = statements.length <= MOST_STATEMENTS ? openingQuestion(statements) : undefined;
  if (question !== undefined) {
    const phrase = phraseIn(question.replace(QUESTION_OPENING, "").replace(/ DO YOU\b.*/i, ""));
    return phrase && ["ask", ...phrase];
  }
  const texts: string[] = [];
  for (const one of statements) {
    if (one.kind === "act" && one.action.kind === "print") texts.push(textIn(one.action.items));
    else if (one !== statements.at(-1)) return undefined;
  }
  const phrase = phraseIn(texts.find((text) => /[A-Z]/i.test(text)) ?? "");
  return phrase && ["print", ...phrase];
}

/** A name from the remarks that introduce the routine, from what it says, or else from its line. */
export function routineName({ routine, body }: StructuredFunction, program: Program): string {
  const { kind, origin } = routine;
  if (kind === "main") return "start";
  if (kind === "subroutine" && armsEvent(origin)) return "handleEvent";
  if (origin.name) return fromSpelling(origin.name);
  const phrase = fromRemarks(routine, program) ?? (kind === "passage" ? fromText(body) : undefined);
  return phrase
    ? camelCase(phrase)
    : `${kind === "subroutine" ? "sub" : "line"}${origin.line.number}`;
}
