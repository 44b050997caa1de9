import { pairLoops } from "@ungoto/flow/loops/pair-loops";
import { analyseValues } from "@ungoto/flow/values/analyse-values";
import { canBe } from "@ungoto/flow/values/numbers";
import type { ParsedLine } from "@ungoto/syntax/parse/tree";
import type { Program } from "../ir/program.ts";
import { actionOf, evaluatedBy, somePart, targetsOf } from "../ir/walk.ts";
import { LETTERS } from "./cells.ts";
import { transferOf } from "./tape.ts";

/**
 * The letters that must be cells, since they hold both types or A(n) or the tape can reach them. The
 * others are tried as plain variables. Such a program runs as the machine does until a subscript first
 * comes to one of them, so if value analysis finds that none can, it is right throughout.
 */
export function findSharedLetters(
  lines: ParsedLine[],
  lower: (shared: Set<string>) => Program,
): Set<string> {
  const names = new Set(lines.flatMap(plainNamesIn));
  const used = LETTERS.filter((letter) => names.has(letter) || names.has(`${letter}$`));
  if (lines.some(({ statements }) => statements.some(transferOf))) return new Set(used);
  const shared = new Set(used.filter((letter) => names.has(letter) && names.has(`${letter}$`)));
  for (;;) {
    const plain = used.filter((letter) => !shared.has(letter));
    const reached = plain.length > 0 ? lettersReached(lower(shared), plain) : [];
    if (reached.length === 0) return shared;
    for (const letter of reached) shared.add(letter);
  }
}

/** A loop's A(9) is parsed as I, which only its statement shows. */
function plainNamesIn({ tokens, statements }: ParsedLine): string[] {
  const written = tokens.filter(({ kind, text }, index) => {
    const next = tokens[index + 1];
    return kind === "name" && !(text[0] === "A" && next?.kind === "symbol" && next.text === "(");
  });
  const counters = statements.flatMap((it) =>
    it.kind === "for" && !it.variable.subscript ? it.variable.spelling : [],
  );
  return [...written.map(({ text }) => text), ...counters];
}

function lettersReached(program: Program, letters: string[]): string[] {
  if (!program.variables.some(({ isArray }) => isArray)) return [];
  pairLoops(program);
  const values = analyseValues(program);
  const reached = new Set<string>();
  for (const step of program.steps) {
    const facts = values.at(step);
    if (!facts) continue;
    const action = actionOf(step.operation);
    for (const expression of [
      ...evaluatedBy(step.operation),
      ...(action ? targetsOf(action) : []),
    ]) {
      somePart(expression, (part) => {
        if (part.kind !== "element") return false;
        const cells = facts.wholeOf(part.subscripts[0]);
        for (const letter of letters) {
          if (canBe(cells, LETTERS.indexOf(letter) + 1)) reached.add(letter);
        }
        return false;
      });
    }
  }
  return [...reached];
}
