import { append, listed } from "@ungoto/base";
import { callOf, includes, join, membersOf, powerOnValue, type Value } from "@ungoto/flow/values";
import {
  constantOf,
  isSame,
  reference,
  somePart,
  variablesIn,
  type ActionOf,
  type Expression,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import type { Model } from "../model/model.ts";
import { expressionText, stepOf } from "../pseudocode/expressions.ts";
import { basicName } from "../text/spelling.ts";
import { ascending, sentenceCase } from "../text/words.ts";
import type { Role, VariableFacts } from "./explanation.ts";
import { findUsage, type Usage } from "./usage.ts";
import { numberText, valueText } from "./value-words.ts";

/** All that is known of one variable, from which its roles are read off. A DIM is no store here. */
interface Evidence extends Usage {
  model: Model;
  variable: Variable;
  /** The stores that are assignments, other than a NEXT's. */
  assignments: { step: Step; action: ActionOf<"assign"> }[];
  held: Value;
  subscriptOf: string[];
}

/** A role, and the words for it. */
type Finding = [Role, string];

export function describeVariables(model: Model): VariableFacts[] {
  const usage = findUsage(model);
  const arraysOf = new Map<Variable, string[]>();
  for (const [array, { elements }] of usage) {
    const used = new Set<Variable>();
    for (const { subscripts } of elements) for (const each of subscripts) variablesIn(each, used);
    for (const variable of used) append(arraysOf, variable, model.spelling.name(array));
  }
  const order = new Intl.Collator("en", { numeric: true });
  return [...usage]
    .filter(([, { stores, reads }]) => stores.length + reads.length > 0)
    .map(([variable, own]) => {
      const stores = own.stores.filter(({ action }) => action.kind !== "dim");
      const assignments = stores.flatMap(({ step, action }) =>
        action.kind === "assign" && !isAdvance(step) ? { step, action } : [],
      );
      const held = heldBy(model, variable, own);
      const subscriptOf = (arraysOf.get(variable) ?? []).sort();
      return factsOf({ ...own, stores, model, variable, assignments, held, subscriptOf });
    })
    .sort((first, second) => order.compare(first.name, second.name));
}

function factsOf(evidence: Evidence): VariableFacts {
  const { model, variable, stores, reads, held, subscriptOf } = evidence;
  const findings = [...mainRoles(evidence), ...sourceRoles(evidence)];
  if (subscriptOf.length > 0) findings.push(["subscript", `a subscript of ${listed(subscriptOf)}`]);
  if (reads.length === 0) findings.push(["never read", "never read"]);
  const values = valueText(held, model.program.listing);
  const sentences = [
    findings.map(([, words]) => words).join("; "),
    onlyGiven(evidence),
    findings.some(([role]) => role === "flag") ? undefined : `holds ${values}`,
    subscriptsOf(evidence),
  ];
  const linesOf = (steps: Step[]): number[] => ascending(steps.map((it) => it.origin.line.number));
  return {
    name: basicName(variable),
    alias: model.spelling.aliases(variable).join(", ") || undefined,
    roles: findings.map(([role]) => role),
    values,
    set: linesOf(stores.map(({ step }) => step)),
    read: linesOf(reads),
    subscriptOf,
    summary: sentences.flatMap((words) => (words ? `${sentenceCase(words)}.` : [])).join(" "),
  };
}

function isAdvance({ operation }: Step): boolean {
  return operation.kind === "act" && operation.advances !== undefined;
}

/** What is stored in it, and its power-on value too if that can be read. */
function heldBy({ values }: Model, variable: Variable, { reads }: Usage): Value {
  const initial = powerOnValue(variable.type);
  const given = values.givenTo(variable) ?? initial;
  const seesInitial = (step: Step): boolean => {
    const facts = values.before(step);
    if (!facts) return false;
    const seen = variable.isArray
      ? facts.arrayOf(variable).elements
      : facts.valueOf(reference(variable));
    return includes(seen, initial);
  };
  return variable.isArray || reads.some(seesInitial) ? join(given, initial) : given;
}

function mainRoles(evidence: Evidence): Finding[] {
  const { variable, stores, reads, assignments, held } = evidence;
  if (stores.length === 0) return [["never set", "never set"]];
  if (stores.some(({ step }) => isAdvance(step))) return [["loop index", "a loop index"]];
  if (assignments.length < stores.length) return [];
  const members = held.kind === "number" ? membersOf(held) : held.members;
  if (members?.length === 1 && !variable.isArray && reads.length > 0)
    return [["constant", "a constant"]];

  const steps = assignments.flatMap(({ action }) => stepOf(action) ?? []);
  const isTested = reads.some(({ operation }) => operation.kind === "branch");
  if (members?.length === 2 && members.includes(0 as never) && isTested && steps.length === 0) {
    const raised = members.find((member) => member !== 0) as number;
    if (Math.abs(raised) === 1) return flagRoles(evidence, raised);
  }
  const startsPlainly = assignments.every(
    ({ action }) => stepOf(action) ?? constantOf(action.value) !== undefined,
  );
  if (steps.length === 0 || !startsPlainly || variable.type === "string") return [];
  const amounts = new Set(steps.map(({ amount, sign }) => sign * (constantOf(amount) ?? NaN)));
  const [amount] = amounts;
  if (amounts.size === 1 && Number.isInteger(amount)) {
    const noun = variable.isArray ? "counters that go" : "a counter that goes";
    return [
      ["counter", `${noun} ${amount > 0 ? "up" : "down"} by ${numberText(Math.abs(amount))}`],
    ];
  }
  const noun = variable.isArray ? "running totals" : "a running total";
  return amounts.has(NaN) ? [["running total", noun]] : [];
}

function flagRoles({ model, variable, assignments }: Evidence, raised: number): Finding[] {
  const flag: Finding = ["flag", variable.isArray ? `0/${raised} flags` : `a 0/${raised} flag`];
  const canLower = assignments.some(({ step, action }) => {
    const facts = model.values.before(step);
    const [before, after] = [facts?.numbersOf(action.target), facts?.numbersOf(action.value)];
    return (before?.min !== 0 || before.max !== 0) && after?.nonZero !== true;
  });
  const isCleared = model.program.steps.some(
    (step) =>
      step.operation.kind === "clear" &&
      model.values.isReachable(step) &&
      step !== model.program.entry &&
      (variable.isArray || model.values.before(step)?.numbersOf(reference(variable)).max !== 0),
  );
  if (canLower || isCleared) return [flag];
  return [flag, ["flag that is only ever set", "once set, it never goes back to 0"]];
}

/** Where its values come from, with the lines if they also come from elsewhere. */
function sourceRoles({ stores, variable }: Evidence): Finding[] {
  const source = (role: Role, words: string, test: (part: Expression) => boolean): Finding[] => {
    const own = stores.filter(({ action }) =>
      action.kind === "assign" ? somePart(action.value, test) : role === "input",
    );
    const lines = ascending(own.map(({ step }) => step.origin.line.number));
    const where = own.length < stores.length ? ` at ${listed(lines, "and", 4)}` : "";
    return own.length > 0 ? [[role, words + where]] : [];
  };
  const isTyped = (part: Expression): boolean =>
    part.kind === "builtin" && part.builtin.waits === true && part.builtin.result !== "void";
  const isDrawn = (part: Expression): boolean =>
    part.kind === "builtin" && part.builtin.effect === "random";
  return [
    ...source("input", "input from the user", isTyped),
    ...source("random choice", variable.isArray ? "random choices" : "a random choice", isDrawn),
    ...source("data", "read from DATA", (part) => callOf(part, "read") !== undefined),
  ];
}

/** Said when every assignment copies one and the same variable. */
function onlyGiven({ model, stores, assignments }: Evidence): string | undefined {
  const [first] = assignments.map(({ action }) => action.value);
  const isSole =
    first?.kind === "variable" &&
    first.variable.role === "listing" &&
    stores.every(({ action }) => action.kind === "assign" && isSame(action.value, first));
  return isSole ? `only ever given ${expressionText(model.spelling, first)}` : undefined;
}

/** An array's commonest subscripts, such as "R and S". */
function subscriptsOf({ model, elements }: Evidence): string | undefined {
  const forms = new Map<string, unknown[]>();
  for (const element of elements) {
    const used = element.subscripts.map((each) => [...variablesIn(each)]);
    if (used.some((variables) => variables.length !== 1)) continue;
    const line = element.span?.statement.line.number;
    append(forms, listed(used.flat().map((it) => model.spelling.name(it, line))), element);
  }
  const [commonest] = [...forms].sort(([, first], [, second]) => second.length - first.length);
  if (!commonest || commonest[1].length * 2 <= elements.length) return undefined;
  const [names, uses] = commonest;
  const subject = elements[0].subscripts.length > 1 ? "its subscripts are" : "its subscript is";
  return `${subject}${uses.length < elements.length ? " mostly" : ""} ${names}`;
}
