import { append, Groups, reach } from "@ungoto/base";
import {
  acting,
  actionOf,
  assigning,
  assignmentAt,
  callFlowOf,
  constantOf,
  isSame,
  reference,
  rewriteAction,
  variableOf,
  zeroOf,
  type ActionOf,
  type CallFlow,
  type Expression,
  type Program,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import { isStoredByCallback } from "./input-form.ts";
import { handOverAtRetries, type Handover } from "./retry-loops.ts";
import { usedByFunctions } from "./uses.ts";
import { websOf, type DataState, type Web } from "./webs.ts";

type Input = ActionOf<"input">;

/**
 * An empty answer keeps a variable's old value. With that value as an argument, the answer can be
 * a variable of its own. A loop that asks again starts from a copy.
 *
 *     do q = await inputNumber("? ", q); while (q > s);
 *     =>    let fed = sold; do fed = await inputNumber("? ", fed); while (fed > s);
 */
export function passOldAnswers({ program }: DataState): void {
  const pinned = usedByFunctions(program);
  const asked = new Map<Step, Variable[]>();
  const variables = new Set<Variable>();
  for (const step of callFlowOf(program).steps) {
    const input = inputAt(step);
    if (!input?.keepsOld) continue;
    const isInPlace = step.operation.kind === "attempt" || isStoredByCallback(input);
    const fields = input.fields.map((field) => {
      if (field.target.kind !== "variable" || pinned.has(field.target.variable)) return field;
      const { variable } = field.target;
      variables.add(variable);
      if (isInPlace || field.old) return field;
      append(asked, step, variable);
      return { ...field, old: reference(variable) };
    });
    if (!isInPlace) rewriteAction(step, () => withFields(input, fields));
  }
  if (variables.size === 0) return;
  const handovers = asked.size > 0 ? handOverAtRetries(program, asked) : [];
  let uses = new Uses(program, variables);
  if (forgetPauses(uses, handovers) && handovers.length > 0) uses = new Uses(program, variables);
  settleHandovers(program, uses, handovers);
}

function inputAt({ operation }: Step): Input | undefined {
  const action = actionOf(operation);
  return action?.kind === "input" ? action : undefined;
}

function withFields(input: Input, fields: Input["fields"]): Input {
  const keepsOld = input.keepsOld && fields.some(({ old }) => !old);
  return { ...input, fields, keepsOld };
}

/** The webs of some variables, to be found by a step that reads or stores one. */
class Uses {
  readonly webs: Web[];
  private readonly read = new Map<Step, Web[]>();
  private readonly stored = new Map<Step, Web[]>();

  constructor(program: Program, variables: Set<Variable>) {
    this.webs = websOf(program, variables);
    for (const web of this.webs) {
      for (const step of web.reads) append(this.read, step, web);
      for (const step of web.stores) append(this.stored, step, web);
    }
  }

  readAt(step: Step, variable: Variable): Web | undefined {
    return this.read.get(step)?.find((web) => web.variable === variable);
  }

  storedAt(step: Step, variable: Variable): Web | undefined {
    return this.stored.get(step)?.find((web) => web.variable === variable);
  }
}

/** Whether the step reads the variable only to let an empty answer keep it. */
function onlyKeeps(step: Step, variable: Variable): boolean {
  const fields = inputAt(step)?.fields ?? [];
  return fields.some(
    ({ target, old }) => variableOf(target) === variable && (old || fields.length === 1),
  );
}

/** An answer that nothing looks at, as when INPUT only waits, needs no old one. Says if any did. */
function forgetPauses(uses: Uses, handovers: Handover[]): boolean {
  const copies = new Set(handovers.map(({ step }) => step));
  const sources = new Map<Web | undefined, Web[]>();
  const roots = new Set<Web>();
  for (const web of uses.webs) {
    for (const step of web.reads) {
      if (!copies.has(step) && !onlyKeeps(step, web.variable)) roots.add(web);
      else append(sources, uses.storedAt(step, web.variable), web);
    }
  }
  const needed = reach([...roots], (web) => sources.get(web) ?? []);
  const idle = uses.webs.filter((web) => !needed.has(web));
  for (const { variable, stores } of idle) {
    for (const step of stores) {
      const input = inputAt(step);
      if (copies.has(step)) step.operation = { kind: "skip" };
      if (!input) continue;
      const fields = input.fields.map((field) =>
        variableOf(field.target) === variable ? { ...field, old: undefined } : field,
      );
      rewriteAction(step, () => ({
        ...input,
        fields,
        keepsOld: input.keepsOld && fields.length > 1,
      }));
    }
  }
  return idle.length > 0;
}

/** Keeps only the copies that part two real uses. */
function settleHandovers(program: Program, uses: Uses, handovers: Handover[]): void {
  const flow = callFlowOf(program);
  const copies = new Set(handovers.map(({ step }) => step));
  const numbers = new Map(uses.webs.map((web, at) => [web, at]));
  const joined = new Groups(uses.webs.length);
  const kept: { step: Step; from: number; to: number }[] = [];
  for (const { step, variable } of handovers) {
    const [source, answer] = [uses.readAt(step, variable), uses.storedAt(step, variable)];
    if (!source || !answer) continue;
    const [from, to] = [source, answer].map((web) => numbers.get(web) as number);
    const isUse = source.stores.some(inputAt) || source.reads.some((one) => !copies.has(one));
    const isBlank = source.stores.length === 0;
    if (!answer.stores.some(inputAt) || !(isUse || isBlank)) {
      joined.join(from, to);
      step.operation = { kind: "skip" };
      continue;
    }
    const known = isBlank ? zeroOf(variable) : knownAt(step, source, flow);
    if (known) step.operation = acting(assigning(variable, known));
    kept.push({ step, from, to });
  }
  for (const { step, from, to } of kept)
    if (joined.find(from) === joined.find(to)) step.operation = { kind: "skip" };
}

/** The variable's value, if the only way here has just set it to a constant or found it to be one. */
function knownAt(start: Step, { variable, stores }: Web, flow: CallFlow): Expression | undefined {
  const isLiteral = (value: Expression): boolean =>
    value.kind === "string" || constantOf(value) !== undefined;
  for (let step = start, count = 0; count < 20; count++) {
    const [from, ...others] = flow.predecessors(step);
    if (others.length > 0) return undefined;
    const { operation, next } = from;
    if (operation.kind === "call" || operation.kind === "clear") return undefined;
    if (stores.includes(from)) {
      const value = assignmentAt(from)?.value;
      return value && isLiteral(value) ? { ...value, span: undefined } : undefined;
    }
    if (operation.kind === "branch" && operation.condition.kind === "compare") {
      const { left, operator, right } = operation.condition;
      const isEqual = operator === (next[0] === step ? "=" : "<>");
      if (isEqual && isSame(left, reference(variable)) && isLiteral(right))
        return { ...right, span: undefined };
    }
    step = from;
  }
  return undefined;
}
