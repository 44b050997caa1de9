import { append } from "@ungoto/base";
import {
  acting,
  actionOf,
  assigning,
  assignmentAt,
  constantOf,
  evaluatedBy,
  insertAfter,
  operandsOf,
  reference,
  rewriteAction,
  targetsOf,
  variablesIn,
  type Expression,
  type Program,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import { websOf, type Web } from "../data/webs.ts";
import { PROBE } from "../instrument/plan.ts";
import { madeWhole, wholeMaker } from "./unwatched.ts";

/**
 * How a number is read: as a `subscript`, give or take a whole constant; `within` one in any other
 * way; `compared`; `copied` to another variable; or in a way that `shows` its fraction.
 */
type Use = "subscript" | "within" | "compared" | "copied" | "shows";

/**
 * A number that picks elements is made whole once, where it is stored. That is exact if it does
 * nothing else. An answer may be compared too: a fraction typed for a row counts as that row.
 *
 *     x = await inputNumber("? "); if (x < 9) a[Math.floor(x)] = b[Math.floor(x)];
 *     =>    x = Math.floor(await inputNumber("? ")); if (x < 9) a[x] = b[x];
 */
export function roundIndexes(program: Program): void {
  const numbers = program.variables.filter(({ type, isArray }) => type === "number" && !isArray);
  const webs = websOf(program, new Set(numbers));
  const storedAt = new Map<Step, Web[]>();
  for (const web of webs) for (const step of web.stores) append(storedAt, step, web);

  /** Its own uses, and those of all that it is copied to. */
  const usesFrom = (first: Web): Use[] => {
    const [all, found] = [new Set([first]), new Array<Use>()];
    for (const { variable, reads, isPinned } of all) {
      if (isPinned) return ["shows"];
      for (const step of reads) {
        const uses = usesAt(step, variable);
        if (uses.includes("shows")) return ["shows"];
        if (uses.includes("copied")) for (const copy of storedAt.get(step) ?? []) all.add(copy);
        found.push(...uses);
      }
    }
    return found;
  };
  const plans = webs.flatMap((web) => {
    const stores = web.stores.filter((step) => !Number.isInteger(constantAt(step)));
    const answers = stores.filter((step) => actionOf(step.operation)?.kind === "input");
    if (web.isPinned || stores.some(({ operation }) => operation.kind !== "act")) return [];
    const own = web.reads.flatMap((step) => usesAt(step, web.variable));
    // Where halves go to the even number, rounding before adding 1 is not the same as after.
    const isOnlyIndex = !program.machine.idioms.toWhole && own.every((use) => use === "subscript");
    if (isOnlyIndex && own.length > stores.length) return stores.map((step) => ({ step, web }));
    const picks = answers.length > 0 ? usesFrom(web).filter(isPick).length : 0;
    return picks > answers.length ? answers.map((step) => ({ step, web })) : [];
  });
  for (const { step, web } of plans.reverse()) roundStore(program, step, web.variable);
}

function isPick(use: Use): boolean {
  return use === "subscript" || use === "within";
}

function constantAt(step: Step): number | undefined {
  const value = assignmentAt(step)?.value;
  return value && constantOf(value);
}

function roundStore(program: Program, step: Step, variable: Variable): void {
  const { machine } = program;
  rewriteAction(step, (action) => {
    if (action.kind === "assign") return { ...action, value: madeWhole(action.value, machine) };
    if (action.kind !== "input") return action;
    const [field, ...others] = action.fields;
    if (others.length === 0)
      return { ...action, fields: [{ ...field, convert: field.convert ?? wholeMaker(machine) }] };
    const whole = madeWhole(reference(variable), machine);
    insertAfter(program, step, acting(assigning(variable, whole)));
    return action;
  });
}

function usesAt({ operation }: Step, variable: Variable): Use[] {
  const uses: Use[] = [];
  const visit = (part: Expression, use: Use): void => {
    if (part.kind === "variable" && part.variable === variable) uses.push(use);
    if (part.kind === "userCall" && variablesIn(part).has(variable)) uses.push("shows");
    for (const operand of operandsOf(part)) visit(operand, useInside(part, use));
  };
  const action = actionOf(operation);
  const isCopy = action?.kind === "assign" && action.target.kind === "variable";
  for (const target of action ? targetsOf(action) : [])
    if (target.kind === "element") visit(target, "shows");
  for (const whole of action?.kind === "assign" ? [action.value] : evaluatedBy(operation)) {
    const isReport = action?.kind === "evaluate" && isProbe(whole);
    if (!isReport && action?.kind !== "input") visit(whole, isCopy ? "copied" : "shows");
  }
  return uses;
}

/** Watching a variable must not change what it holds. */
function isProbe(part: Expression): boolean {
  return part.kind === "builtin" && part.builtin.name.startsWith(PROBE);
}

/** The use of the operands of a part that is itself used so. */
function useInside(part: Expression, use: Use): Use {
  if (part.kind === "element") return part.array.plainRank ? "subscript" : "shows";
  const sides = operandsOf(part);
  const hasFraction = sides.some((side) => !Number.isInteger(constantOf(side) ?? 0));
  if (hasFraction) return "shows";
  if (part.kind === "compare") return "compared";
  const meaning = part.kind === "builtin" ? part.builtin.meaning : undefined;
  if (isProbe(part) || (meaning === "whole" && use === "subscript")) return use;
  const isSum = part.kind === "arithmetic" && (part.operator === "+" || part.operator === "-");
  if (isSum && use === "subscript" && constantOf(part.right) !== undefined) return use;
  const isHalving = part.kind === "arithmetic" && part.operator === "/" && isPick(use);
  const keepsWhole = isSum || part.kind === "negate" || meaning === "absolute";
  if (!keepsWhole && !isHalving) return "shows";
  return isPick(use) ? "within" : use;
}
