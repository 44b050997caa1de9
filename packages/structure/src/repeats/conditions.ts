import { append } from "@ungoto/base";
import {
  isRepeatable,
  mapOperands,
  opposite,
  variablesIn,
  type Expression,
  type SourceStatement,
} from "@ungoto/lower/ir";
import {
  forEachStatement,
  headOf,
  rewriteOwn,
  type StructuredFunction,
  type StructuredProgram,
} from "../tree.ts";
import { Shapes, type Shape } from "./shapes.ts";
import { blameFor, Filler, holesIn, repeatAt, standInFor } from "./template.ts";

const FEWEST_TIMES = 3;
/** A condition with fewer parts than this is read as quickly as its name would be. */
const FEWEST_PARTS = 9;
const MOST_PARAMETERS = 2;
const MOST_TIMES = 100;
const MOST_TRIES = 8;

/** One place at which a condition is tested. */
interface Sighting {
  /** As it is written, and turned so that like conditions are written alike. */
  written: Expression;
  turned: Expression;
  shape: Shape;
  origin: SourceStatement;
}

/** Of a condition and its opposite, one is always chosen. */
function isTurned(condition: Expression): boolean {
  if (condition.kind === "logical") return condition.operator === "or";
  if (condition.kind === "conditional") return isTurned(condition.otherwise);
  return (
    condition.kind === "not" ||
    (condition.kind === "compare" && ["<>", ">=", "<="].includes(condition.operator))
  );
}

/** Makes one function of a condition that is tested three times or more, give or take its variables. */
export function shareConditions({ functions }: StructuredProgram): void {
  const shapes = new Shapes(false);
  const groups = new Map<number, Sighting[]>();
  const inside = new Map<Expression, Expression[]>();
  const sight = (written: Expression, outer: SourceStatement, around: Expression[]): void => {
    const origin = written.span?.statement ?? outer;
    const turned = isTurned(written) ? opposite(written) : written;
    const shape = shapes.ofExpression(turned, origin);
    if (shape.parts < FEWEST_PARTS) return;
    inside.set(written, around);
    const isOwn = [...variablesIn(written)].some(
      ({ perCall, role }) => perCall || role === "control",
    );
    if (!isOwn && !shape.calls && isRepeatable(written) && blameFor([shape], origin)) {
      append(groups, shape.id, { written, turned, shape, origin });
    }
    if (written.kind !== "logical") return;
    for (const side of [written.left, written.right]) sight(side, origin, [...around, written]);
  };
  for (const { body } of functions) {
    forEachStatement(body, (statement) => {
      const isTest = statement.kind === "if" || (statement.kind === "loop" && !statement.update);
      const test = isTest && headOf(statement);
      if (test)
        sight(test, ("testsLast" in statement && statement.testsLast) || statement.origin, []);
    });
  }
  const calls = new Map<Expression, Expression>();
  const largestFirst = [...groups.values()]
    .filter(({ length }) => length >= FEWEST_TIMES)
    .sort((a, b) => b[0].shape.parts - a[0].shape.parts);
  for (const group of largestFirst) {
    let left = group.filter(
      ({ written }) => !inside.get(written)?.some((outer) => calls.has(outer)),
    );
    for (let tries = 0; left.length >= FEWEST_TIMES && tries < MOST_TRIES; tries++) {
      const alike = alikeTo(left);
      const isRepeated = new Set(alike.map(({ origin }) => origin)).size >= FEWEST_TIMES;
      left = isRepeated ? left.filter((one) => !alike.includes(one)) : left.slice(1);
      if (isRepeated) functions.push(functionFor(alike, calls));
    }
  }
  const replace = (part: Expression): Expression =>
    calls.get(part) ?? (part.kind === "logical" ? mapOperands(part, replace) : part);
  for (const { body } of calls.size > 0 ? functions : []) {
    forEachStatement(
      body,
      (one) => (one.kind === "if" || one.kind === "loop") && rewriteOwn(one, replace),
    );
  }
}

/** The first, and those that differ from it in a variable or two. Other numbers make it another test. */
function alikeTo([first, ...others]: Sighting[]): Sighting[] {
  const alike = [first];
  const fits = (all: Sighting[]): boolean => {
    const holes = holesIn(all.map(({ shape }) => shape.leaves));
    return (
      holes.length <= MOST_PARAMETERS &&
      holes.every(({ fillings }) => fillings.every(({ kind }) => kind === "variable"))
    );
  };
  for (const other of others.slice(0, MOST_TIMES)) if (fits([...alike, other])) alike.push(other);
  return alike;
}

function functionFor(alike: Sighting[], calls: Map<Expression, Expression>): StructuredFunction {
  const holes = holesIn(alike.map(({ shape }) => shape.leaves));
  const parameters = holes.map(standInFor);
  const [{ origin, turned }] = alike;
  const routine = repeatAt(
    alike.map((one) => one.origin),
    parameters,
    "boolean",
  );
  alike.forEach(({ written, turned, shape, origin }, at) => {
    const args = holes.map(({ fillings }) => fillings[at]);
    const call: Expression = {
      kind: "routineCall",
      routine,
      args,
      span: blameFor([shape], origin),
    };
    calls.set(written, written === turned ? call : opposite(call));
  });
  const value = new Filler(holes, parameters).expression(turned);
  return { routine, body: [{ kind: "return", value, origin }] };
}
