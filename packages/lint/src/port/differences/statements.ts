import { findDepartures } from "@ungoto/syntax/parse";
import { at, type Spot } from "../../findings.ts";
import type { Finding } from "../../rule.ts";
import { HARDWARE, keywordIn, lacks, misreadLines } from "../keywords.ts";
import type { Difference, Port } from "../port.ts";

/** Each of these does the work of the others, when it has nothing after it. */
const SAME_STATEMENTS = [
  ["CLS", "HOME"],
  ["CLR", "CLEAR"],
  ["RANDOMIZE", "RANDOM"],
];

/** The word that other machines have for the same thing. */
const OTHER_WORDS: Record<string, string | undefined> = {
  LN: "LOG",
  PAUSE: "PRINT",
  PI: "3.141592654",
};

const ADVICE: Record<string, string | undefined> = {
  ELSE: "Put what follows it in a line of its own, and jump over that line.",
  WHILE: "Test with IF, and jump past the loop's end.",
  WEND: "Jump back to the loop's test.",
  MOD: "A MOD B is A-B*INT(A/B) for positive whole numbers.",
  "\\": "A\\B is INT(A/B) for positive whole numbers.",
  XOR: "A XOR B is (A OR B)-(A AND B).",
  AND: "Use one IF after another.",
  OR: "Use one IF for each side.",
  FIX: "FIX(X) is SGN(X)*INT(ABS(X)).",
  CINT: "Use INT(X+.5) to round, or INT(X) to round down.",
  SWAP: "Go through a third variable.",
  INSTR: "Search with MID$ in a FOR loop.",
  STRING$: "Build the string in a FOR loop.",
  SPACE$: "Take LEFT$ of a string of blanks.",
  "SPC(": "Print a string of blanks, or use TAB.",
  INKEY$: "Use GET, where the machine has it.",
  GET: "Use INKEY$, where the machine has it.",
  DEF: "Write the formula out where it is used, or make it a subroutine.",
  FN: "Write the formula out, or make it a subroutine.",
  ATN: "Sum its series in a subroutine.",
  ASN: "ASN X is ATN(X/SQR(1-X*X)).",
  USING: "Round the number, and pad its STR$.",
  RANDOMIZE: "Give RND a negative number, where that seeds it.",
  RANDOM: "Give RND a negative number, where that seeds it.",
  LOCATE: "Use PRINT@, VTAB and HTAB, or cursor codes.",
  VTAB: "Use LOCATE, PRINT@ or cursor codes.",
  HTAB: "Use TAB.",
};

function rewriteOf(port: Port, word: Spot & { text: string }): string | undefined {
  const { to, subject } = port;
  const other = OTHER_WORDS[word.text];
  if (other) return other;
  const standsAlone = subject.text
    .statementsIn(word.line.number)
    .some((statement) => port.written(statement) === port.written(word));
  const group = SAME_STATEMENTS.find((words) => standsAlone && words.includes(word.text));
  const same = group?.find((keyword) => !lacks(to, keyword));
  const [clears] =
    Object.entries(to.controls).find(([, does]) => does === "clears the screen") ?? [];
  return same ?? (group?.includes("CLS") && clears ? `PRINT CHR$(${clears});` : undefined);
}

function* missingWords(port: Port): Iterable<Finding> {
  const { to } = port;
  for (const word of port.tokens("keyword")) {
    if (!lacks(to, word.text) || HARDWARE.test(word.text)) continue;
    const isName = /^[A-Z]/.test(word.text) && !keywordIn(word.text, to);
    const message = `${to.name} has no ${port.show(word).replace(/\($/, "")}${isName ? ", and takes it for a name" : ""}.`;
    const rewrite = rewriteOf(port, word);
    const advice = rewrite ? `Use ${rewrite.replace(/;$/, "")}.` : ADVICE[word.text];
    yield {
      ...at(word),
      message: advice ? `${message} ${advice}` : message,
      ...(rewrite && { fix: port.fix(word, rewrite) }),
    };
  }
}

/** The other machine's own grammar and tables decide what it refuses. */
function* refusals(port: Port): Iterable<Finding> {
  const { from, to, subject } = port;
  const explained = new Set<number | undefined>([
    ...[...misreadLines(port)].map(({ number }) => number),
    ...subject.program.diagnostics
      .filter(({ severity }) => severity === "error")
      .map(({ line }) => line),
  ]);
  for (const { severity, line, place, message } of subject.source.lowerOther(port.retyped)
    .diagnostics) {
    if (severity !== "error" || explained.has(line)) continue;
    yield { line, place, message: `${from.name} runs this, but ${to.name} refuses it. ${message}` };
  }
  for (const { line, place, message } of findDepartures(port.retyped)) {
    if (!explained.has(line)) yield { line, place, message };
  }
  const beyond = subject.listing.lines.find(({ number }) => number > to.tokens.highestLine);
  if (!beyond) return;
  const message = `Line numbers on ${to.name} end at ${to.tokens.highestLine}. Renumber from here on.`;
  yield { ...at({ line: beyond, start: 0, end: beyond.text.length }), message };
}

/** A key starts the program at a label of one character. */
function* keyLabels({ from, to, lines, subject }: Port): Iterable<Finding> {
  if (!from.shorthand) return;
  const named = new Set(
    subject.program.statements.flatMap(({ jumps }) => jumps.map(({ line }) => line)),
  );
  for (const { line, statements } of lines.slice(1)) {
    const [first] = statements;
    if (first.kind !== "remark" || first.label?.length !== 1 || named.has(line.number)) continue;
    const message = `On ${from.name} the key "${first.label}" starts the program here; ${to.name} has no such keys. Ask for a command, and jump here.`;
    yield { ...at({ ...first, line }), message };
  }
}

export const statements: Difference = {
  name: "port-statement",
  severity: "error",
  what: "A statement, function or form that the other machine does not have.",
  check: (port) => [...missingWords(port), ...refusals(port), ...keyLabels(port)],
};
