import {
  addControl,
  assignmentAt,
  constant,
  evaluatedBy,
  EXISTS,
  insertAfter,
  insertBefore,
  joined,
  mapOperation,
  MUST_EXIST,
  reference,
  setting,
  somePart,
  somePartAt,
  writtenAt,
  type Expression,
  type Program,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import { LookBack } from "./look-back.ts";
import { stepsBy } from "./uses.ts";

function questionAt({ operation }: Step): Expression[] | undefined {
  const statement = evaluatedBy(operation).at(0);
  const last = statement?.kind === "builtin" ? statement.args.at(-1) : undefined;
  return last?.kind === "builtin" && last.builtin === EXISTS ? last.args : undefined;
}

/** A store makes a plain variable, but a read does not. Any use makes an array. */
function touchedAt(step: Step): Variable[] {
  const { operation } = step;
  const touched = writtenAt(step);
  // Even a SWAP that fails has made its variable.
  for (const asked of questionAt(step) ?? [])
    if (asked.kind === "variable" && !asked.variable.isArray) touched.push(asked.variable);
  const note = (part: Expression): void => {
    if (part.kind === "element") touched.push(part.array);
  };
  if (operation.kind === "for") somePart(operation.loop.test, note);
  else somePartAt(step, note);
  return touched;
}

function valueAssignedWhole(step: Step, array: Variable): Expression | undefined {
  const action = assignmentAt(step);
  const isWhole = action?.target.kind === "variable" && action.target.variable === array;
  return isWhole && array.isArray ? action.value : undefined;
}

/** Answers each question from the flow of control or, where the ways disagree, by a flag. */
export function trackExistence(program: Program): void {
  const asking = program.steps.filter(questionAt);
  if (asking.length === 0) return;
  const flags = new Map<Variable, Variable>();
  const marks: [Step, Variable, boolean][] = [];
  withLoopsClosed(program, () => {
    const back = new LookBack(program);
    const touches = stepsBy(back.flow.steps, touchedAt);
    const ends = (step: Step, variable: Variable): boolean =>
      step.operation.kind === "clear" || valueAssignedWhole(step, variable)?.kind === "newArray";
    const answerAt = (step: Step, variable: Variable): boolean | undefined => {
      if (back.isSpent) return undefined;
      const latest = back.latest([step], { doers: touches.get(variable) ?? [] });
      if (!latest.some((last) => ends(last, variable))) return true;
      return latest.every((last) => ends(last, variable)) ? false : undefined;
    };
    const flagOf = (variable: Variable): Variable => {
      const known = flags.get(variable);
      if (known) return known;
      const name = `${variable.name.toLowerCase().replace(/\W/g, "")}Exists`;
      const flag = addControl(program, name, "boolean");
      flags.set(variable, flag);
      for (const step of touches.get(variable) ?? []) {
        const exists = !ends(step, variable);
        if (exists && answerAt(step, variable) === true) continue;
        marks.push([step, flag, exists]);
      }
      return flag;
    };
    // What CHAIN hands on may or may not be there, and is given the benefit of the doubt.
    const ownArrays = [...touches]
      .filter(([array]) => array.isArray)
      .filter(([array, all]) =>
        all.every((step) => valueAssignedWhole(step, array)?.kind !== "builtin"),
      )
      .map(([array]) => array);
    for (const step of asking) {
      const [named] = questionAt(step) ?? [];
      const asked = named?.kind === "variable" ? [named.variable] : ownArrays;
      const answers = asked.map((variable) => answerAt(step, variable));
      const doubtful = answers.includes(true)
        ? []
        : asked.filter((_, at) => answers[at] === undefined);
      settle(step, doubtful.length > 0 ? doubtful.map(flagOf) : answers.includes(true));
    }
  });
  for (const [step, flag, exists] of marks) {
    if (!asking.includes(step)) insertBefore(program, step, setting(flag, exists));
    else if (step.next[1]) insertAfter(program, step, setting(flag, exists), 1);
  }
}

/** Puts the answer in the place of the question: a constant, or whether any flag is set. */
function settle(step: Step, answer: boolean | Variable[]): void {
  const value = Array.isArray(answer) ? joined("or", answer.map(reference)) : constant(answer);
  const [statement] = evaluatedBy(step.operation);
  if (statement.kind !== "builtin") return;
  const isCheck = statement.builtin === MUST_EXIST;
  const args = [...statement.args.slice(0, -1), ...(answer === false && !isCheck ? [] : [value])];
  step.operation = mapOperation(step.operation, () => ({ ...statement, args }));
  if (isCheck && answer === true)
    Object.assign(step, { operation: { kind: "skip" }, next: [step.next[0]] });
}

/** Until loops are paired, nothing leads from a NEXT back to its body. This lends it that way. */
function withLoopsClosed({ steps }: Program, work: () => void): void {
  const openers = stepsBy(steps, ({ operation }) =>
    operation.kind === "for" ? [operation.loop.key, ""] : [],
  );
  const exits = new Map<Step, Step[]>();
  for (const step of steps) {
    if (step.operation.kind !== "next") continue;
    exits.set(step, step.next);
    step.next = step.next.concat(
      openers.get(step.operation.key ?? "")?.map(({ next }) => next[0]) ?? [],
    );
  }
  work();
  for (const [step, next] of exits) step.next = next;
}
