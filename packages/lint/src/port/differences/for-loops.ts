import { groupBy } from "@ungoto/base";
import type { Facts } from "@ungoto/flow/values";
import {
  evaluatedBy,
  isRepeatable,
  operandsOf,
  type Loop,
  type SourceStatement,
} from "@ungoto/lower/ir";
import type { Formula, StatementOf } from "@ungoto/syntax/parse";
import { at, within } from "../../findings.ts";
import type { Finding } from "../../rule.ts";
import { shared } from "../../subject.ts";
import { formulasIn, literalOf } from "../formulas.ts";
import type { Difference, Port } from "../port.ts";

interface ForLoop {
  loop: Loop;
  origin: SourceStatement;
  statement: StatementOf<"for">;
  /** What holds once its variable and bounds are set. */
  facts: Facts;
}

function* loopsIn({ subject, lines }: Port): Iterable<ForLoop> {
  const parsed = new Map(lines.map(({ line, statements }) => [line, statements]));
  for (const step of subject.steps) {
    const { operation, origin } = step;
    if (operation.kind !== "for") continue;
    const statement = parsed.get(origin.line)?.find(({ start }) => start === origin.start);
    const facts = subject.values.before(step);
    if (statement?.kind === "for" && facts)
      yield { loop: operation.loop, origin, statement, facts };
  }
}

/** The comparison that says that a value is past the limit, if the step's sign is plain to see. */
function pastMark({ loop: { test } }: ForLoop): string | undefined {
  const operator = test.kind === "compare" && test.operator;
  return operator === "<=" ? ">" : operator === ">=" ? "<" : undefined;
}

/** For each loop that has just one NEXT, which closes nothing else, that NEXT. */
const soleNexts = shared(({ pairing }): Map<Loop, SourceStatement> => {
  const pairs = pairing.nexts.flatMap(({ origin, loops }) =>
    loops.map((loop) => ({ origin, loop })),
  );
  const byLoop = groupBy(pairs, ({ loop }) => loop);
  const byNext = groupBy(pairs, ({ origin }) => origin);
  const sole = pairs.filter(
    ({ origin, loop }) => byLoop.get(loop)?.length === 1 && byNext.get(origin)?.length === 1,
  );
  return new Map(sole.map(({ origin, loop }) => [loop, origin]));
});

/** Skips the loop with an IF, which needs a line to jump to and a free number for the FOR. */
function skippingFix(
  port: Port,
  { loop, origin, statement }: ForLoop,
  past: string,
): Finding["fix"] {
  const { text, program } = port.subject;
  const { line } = origin;
  const closer = soleNexts(port.subject).get(loop);
  const after = closer && program.statements[closer.index + 1];
  if (!after || after.line === closer.line) return undefined;
  if (text.guardOf(origin) || text.hasLine(line.number + 1)) return undefined;
  const [name, start, limit] = [statement.variable, statement.from, statement.limit].map((part) =>
    port.written(within(origin, part)),
  );
  const guard = `${name}=${start}:IF ${name}${past}${limit} THEN ${after.line.number}`;
  return [
    port.patchRow(line, line.text.slice(0, origin.start) + guard),
    port.patchRow({ ...line, number: line.number + 1 }, line.text.slice(origin.start)),
  ];
}

/** Moves the limit out to the start whenever the start is past it. */
function onePassFix(port: Port, { origin, statement }: ForLoop, past: string): Finding["fix"] {
  const [start, limit] = [statement.from, statement.limit].map((part) => within(origin, part));
  const [first, last] = [port.written(start), port.written(limit)];
  const sign = port.to.logic.trueValue < 0 ? "-" : "+";
  return port.fix(
    limit,
    `${last}${sign}(${first}${past}${last})*(${first}-${port.operand(limit)})`,
  );
}

function startingPast(port: Port, found: ForLoop): Finding | undefined {
  const { loop, origin, statement, facts } = found;
  if (!facts.supposing(loop.test, false)) return undefined;
  const isSure = !facts.supposing(loop.test, true);
  const limit = operandsOf(loop.test)[1];
  const past = pastMark(found);
  const bound = limit && facts.numbersOf(limit)[past === "<" ? "max" : "min"];
  const hasEvidence =
    isSure || literalOf(statement.from) === undefined || (past && Math.abs(bound) < 1e6);
  const isSteady = port.subject
    .stepsOf(origin)
    .every(({ operation }) => evaluatedBy(operation).every(isRepeatable));
  const fixOf = port.from.testsFirst ? skippingFix : onePassFix;
  const opening = isSure ? "starts" : hasEvidence ? "can start" : "may start";
  return {
    ...at(origin),
    severity: hasEvidence ? "warning" : "info",
    signs: isSure ? 3 : literalOf(statement.from) === undefined ? 2 : 1,
    message: `This FOR ${opening} past its limit. ${port.contrast(({ testsFirst }) =>
      testsFirst ? "its body is then skipped" : "its body still runs once",
    )}`,
    fix: past && isSteady && !readsCounter(statement) ? fixOf(port, found, past) : undefined,
  };
}

function readsCounter({ variable, limit, step }: StatementOf<"for">): boolean {
  const reads = (formula: Formula): boolean =>
    (formula.kind === "reference" &&
      !formula.subscripts &&
      formula.name.spelling === variable.spelling) ||
    formulasIn(formula).some(reads);
  return reads(limit) || (step !== undefined && reads(step));
}

function* check(port: Port): Iterable<Finding> {
  const { from, to } = port;
  for (const found of loopsIn(port)) {
    const { origin, statement } = found;
    const finding = from.testsFirst !== to.testsFirst && startingPast(port, found);
    if (finding) yield finding;
    if (from.loops.pairedInText !== to.loops.pairedInText && readsCounter(statement)) {
      const name = statement.variable.spelling;
      const message = port.contrast(
        ({ loops }) =>
          `the limit and step are worked out ${loops.pairedInText ? "before" : "after"} ${name} is set`,
      );
      yield { ...at(origin), message: `${message} Work them out in another variable first.` };
    }
    const { step } = statement;
    const uncut = step?.kind === "call" && step.keyword === "STEP" ? step.args[0] : step;
    const size = literalOf(uncut?.kind === "unary" ? uncut.operand : uncut);
    if (size === undefined || Number.isInteger(size)) continue;
    const advice = "Count in whole numbers, and scale the count.";
    if (from.wholeLoops !== to.wholeLoops) {
      const message = port.contrast(
        ({ wholeLoops }) => `a step ${wholeLoops ? "loses" : "keeps"} its fraction`,
      );
      yield { ...at(origin), message: `${message} ${advice}` };
    } else if (from.arithmetic !== to.arithmetic && !Number.isInteger(size * 1024)) {
      const message = `A step of ${size} is not exact, and ${from.name} and ${to.name} round it differently, so one may make a last pass that the other does not.`;
      yield { ...at(origin), message: `${message} ${advice}` };
    }
  }
}

export const forLoops: Difference = {
  name: "port-for",
  severity: "warning",
  what: "A FOR that can start past its limit, reads its own variable, or steps by a fraction.",
  check,
};
