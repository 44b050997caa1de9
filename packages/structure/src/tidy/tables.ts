import {
  assigning,
  constantOf,
  isHarmless,
  printExpression,
  reference,
  typeOf,
  variablesIn,
  writtenBy,
  equals,
  joined,
  type Expression,
  type Variable,
} from "@ungoto/lower/ir";
import { holderOf } from "../render/select.ts";
import {
  replaceIn,
  rewriteOutward,
  type Arm,
  type Statement,
  type StatementOf,
  type StructuredProgram,
} from "../tree.ts";
import { differenceOf, isLiteral, likenessIn, type Likeness } from "./alike.ts";

const FEWEST_ENTRIES = 4;

type Switch = StatementOf<"switch">;

/**
 * A `switch` whose arms only pick a constant is a table. Equal tables are one.
 *
 *     switch (n) { case 1: s = "ONE"; ... }    =>    s = names[n];
 */
export function lookUpConstants(structured: StructuredProgram): void {
  const { functions, shared } = structured;
  const areAlike = likenessIn(structured);
  const tables = new Map<string, Variable>();
  const tableOf = (keys: number[], values: Expression[]): Expression => {
    const contents = `${keys} ${values.map(printExpression)}`;
    let variable = tables.get(contents);
    if (!variable) {
      variable = {
        name: "table",
        type: "opaque",
        isArray: false,
        role: "temporary",
        isConstant: true,
      };
      tables.set(contents, variable);
      shared.push({
        variable,
        value: { kind: "object", use: { form: "table", keys }, args: values, type: "opaque" },
      });
    }
    return reference(variable);
  };
  const rewrite = (list: Statement[]): void =>
    replaceIn(list, (statement) =>
      statement.kind === "switch" ? asLookUp(statement, tableOf, areAlike) : undefined,
    );
  for (const { body } of functions) rewriteOutward(body, rewrite);
}

function asLookUp(
  choice: Switch,
  tableOf: (keys: number[], values: Expression[]) => Expression,
  areAlike: Likeness,
): Statement[] | undefined {
  const { value, otherwise, lastValues, origin } = choice;
  const arms = lastValues ? [...choice.arms, { values: lastValues, body: otherwise }] : choice.arms;
  if (arms.length < FEWEST_ENTRIES || typeOf(value) !== "number") return undefined;
  if (arms.some(({ body }) => body.length === 0)) return undefined;
  const firsts = arms.map(({ body }) => body[0]);
  const difference = differenceOf(firsts);
  const tail = arms[0].body.slice(1);
  const endsAlike = ({ body }: Arm): boolean =>
    body.length === tail.length + 1 && tail.every((one, at) => areAlike(one, body[at + 1]));
  const hasTail = tail.length > 0 && arms.every(endsAlike);
  const after = hasTail ? tail : afterwards(value, arms, firsts[0]);
  if (!difference || !after || storesInElement(firsts[0])) return undefined;
  const { parts } = difference;
  const type = typeOf(parts[0]);
  const isConstant = (part: Expression): boolean =>
    isLiteral(part) && typeOf(part) === type && !("word" in part);
  const entries = arms.flatMap(({ values }, at) =>
    values.map((key) => ({ key: constantOf(key) ?? NaN, part: parts[at] })),
  );
  if (!parts.every(isConstant) || entries.some(({ key }) => !Number.isInteger(key)))
    return undefined;
  if (!difference.isFirst && !isHarmless(value)) return undefined;
  const fallback = lastValues ? [] : hasTail ? undefined : fallbackOf(firsts, parts, otherwise);
  // The key is needed twice.
  const held = fallback || isHarmless(value) ? undefined : holderOf(value);
  const key = held ? reference(held) : value;
  entries.sort((first, second) => first.key - second.key);
  const table = tableOf(
    entries.map(({ key }) => key),
    entries.map(({ part }) => part),
  );
  const args = [table, key, ...(fallback ?? [])];
  // PRINT takes a number as well as a string.
  const lookUp: Expression = {
    kind: "object",
    use: { form: "lookup" },
    args,
    type: fallback?.[0] ? typeOf(fallback[0]) : type,
  };
  const found = [{ ...difference.with(lookUp), origin }, ...after];
  if (fallback) return found;
  const condition: Expression = {
    kind: "object",
    use: { form: "has" },
    args: [table, key],
    type: "boolean",
  };
  const holding: Statement[] = held
    ? [{ kind: "act", action: assigning(held, value), origin }]
    : [];
  return [...holding, { kind: "if", condition, then: found, otherwise, origin }];
}

function storesInElement(statement: Statement): boolean {
  return (
    statement.kind === "act" &&
    statement.action.kind === "assign" &&
    statement.action.target.kind === "element"
  );
}

/** What the last arm has in the constants' place, if it is like the others. */
function fallbackOf(
  firsts: Statement[],
  parts: Expression[],
  otherwise: Statement[],
): Expression[] | undefined {
  const all = otherwise.length === 1 ? differenceOf([...firsts, otherwise[0]]) : undefined;
  return all?.parts[0] === parts[0] ? all.parts.slice(-1) : undefined;
}

/** One arm may go on to do more, which a test after the table then does. */
function afterwards(value: Expression, arms: Arm[], first: Statement): Statement[] | undefined {
  const [longer, another] = arms.filter(({ body }) => body.length > 1);
  if (!longer) return [];
  const then = longer.body.slice(1);
  const isKept =
    first.kind === "act" && !writtenBy(first.action).some((one) => variablesIn(value).has(one));
  if (another || !isKept || !isHarmless(value) || then.some(({ kind }) => kind !== "act"))
    return undefined;
  const condition = joined(
    "or",
    longer.values.map((key) => equals(value, key)),
  );
  return [{ kind: "if", condition, then, otherwise: [], origin: then[0].origin }];
}
