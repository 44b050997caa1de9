import { assigning } from "../build.ts";
import type { Action, ActionOf } from "../ir/action.ts";
import { canFail, isHarmless } from "../ir/effects.ts";
import {
  reference,
  typeOf,
  type Expression,
  type ExpressionOf,
  type Target,
  type Variable,
} from "../ir/expression.ts";
import { insertAllBefore, type Operation, type Step } from "../ir/program.ts";
import {
  actionOf,
  evaluatedBy,
  mapOperands,
  mapOperation,
  operandsOf,
  partsOf,
  somePart,
  somePartAt,
  variableOf,
  variablesIn,
} from "../ir/walk.ts";
import { mayBeWide } from "../ir/wide-rules.ts";
import { contentsOf, newCell, type Aliases } from "./aliases.ts";
import { linksOf, parametersOf, type Effects } from "./effects.ts";
import { fieldTransfer } from "./fields.ts";
import { fixed } from "./numbers.ts";
import { startOf, type ByReference, type CallSite, type Procedure, type Scoped } from "./scope.ts";

type Call = ExpressionOf<"builtin">;

interface Argument {
  value: Expression;
  /** Where it is stored afterwards, if that can change anything. */
  target?: Target;
  /** What is stored is the value that was passed. */
  isRestored?: boolean;
}

/** Turns the calls in one step's expressions into steps before it, in the order of evaluation. */
export class CallExpander {
  private readonly context: Scoped;
  private readonly effects: Effects;
  private readonly aliases: Aliases;
  private caller?: Procedure;
  private isInHandler = false;
  private before: Operation[] = [];

  constructor(context: Scoped, effects: Effects, aliases: Aliases) {
    this.context = context;
    this.effects = effects;
    this.aliases = aliases;
  }

  expand(step: Step, caller: Procedure | undefined): void {
    if (!somePartAt(step, this.isCall)) return;
    this.caller = caller;
    this.isInHandler = this.effects.interruptions.passing.has(step);
    this.before = [];
    step.operation = this.rewrite(step.operation);
    insertAllBefore(this.context.program, step, this.before);
  }

  private rewrite(operation: Operation): Operation {
    const action = actionOf(operation);
    if (action?.kind === "print" && !action.together) return this.rewritePrint(action);
    const written = evaluatedBy(operation);
    // An assignment's value is worked out before its subscripts.
    const ordered = action?.kind === "assign" ? [action.value, ...written.slice(0, -1)] : written;
    const hoisted = this.hoistAll(ordered);
    if (action?.kind === "evaluate" && this.siteOf(action.expression)) return { kind: "skip" };
    return mapOperation(operation, (expression) => hoisted[ordered.indexOf(expression)]);
  }

  /** What precedes a call is printed before the call is made. */
  private rewritePrint(action: ActionOf<"print">): Operation {
    const device = action.device && this.hoist(action.device);
    let items: Expression[] = [];
    for (const item of action.items) {
      if (items.length > 0 && somePart(item, this.isCall)) {
        this.act({ ...action, device, items, newline: false });
        items = [];
      }
      items.push(this.hoist(item));
    }
    return { kind: "act", action: { ...action, device, items } };
  }

  private siteOf(expression: Expression): CallSite | undefined {
    return expression.kind === "builtin" ? this.context.sites.get(expression.builtin) : undefined;
  }

  private readonly isCall = (part: Expression): boolean => this.siteOf(part) !== undefined;

  private callsIn(expressions: Expression[]): Call[] {
    return partsOf(expressions).filter(this.isCall) as Call[];
  }

  private act(action: Action): void {
    this.before.push({ kind: "act", action });
  }

  private hold(name: string, value: Expression, like?: Variable): Expression {
    const variable = this.context.names.create(name, like?.type ?? typeOf(value), "temporary");
    Object.assign(variable, { perCall: true, isArray: like?.isArray ?? false });
    this.act(assigning(variable, value));
    return reference(variable);
  }

  private canChange(made: Call, variable: Variable): boolean {
    const { effects, aliases } = this;
    const site = this.siteOf(made) as CallSite;
    const owner = effects.owners.get(variable);
    // A caller's own variables are put back after a call that recurses, but its result is not its own.
    if (
      owner &&
      (owner !== this.caller || owner.result?.variables[0] === variable) &&
      effects.reachedFrom(site.callee).has(owner)
    )
      return true;
    const changed = linksOf(site, made)
      .filter((link) => effects.changes(site.callee, link))
      .flatMap(({ argument }) => [...aliases.namesOf(variableOf(argument))]);
    return [...aliases.namesOf(variable)].some(
      (name) => effects.writes(site.callee, name) || changed.includes(name),
    );
  }

  /** A value that these later calls can neither change nor be seen to come before. */
  private settled(value: Expression, later: Call[]): Expression {
    if (later.length === 0) return value;
    if (typeOf(value) === "opaque")
      return mapOperands(value, (operand) => this.settled(operand, later));
    // No variable can hold all its bits, so only its operands are kept. An error still comes first.
    if (mayBeWide(value)) {
      const expression = mapOperands(value, (operand) => this.settled(operand, later));
      if (canFail(expression)) this.act({ kind: "evaluate", expression });
      return expression;
    }
    const isChanged = (variable: Variable): boolean =>
      later.some((made) => this.canChange(made, variable));
    return isHarmless(value) && ![...variablesIn(value)].some(isChanged)
      ? value
      : this.hold("operand", value);
  }

  private hoistAll(expressions: Expression[]): Expression[] {
    return expressions.map((expression, index) =>
      this.settled(this.hoist(expression), this.callsIn(expressions.slice(index + 1))),
    );
  }

  /** Works out as much of a call's arguments as must not wait for the call itself. */
  private hoistArguments(site: CallSite, made: Call): Argument[] {
    const { callee, references } = site;
    const changes = parametersOf(callee).map((parameter) =>
      this.effects.changes(callee, { parameter }),
    );
    const laterThan = (index: number): Call[] => this.callsIn(made.args.slice(index + 1));
    // A copy is always stored back, which undoes whatever has been done to its original meanwhile.
    const restores = made.args.map(
      (argument, index) =>
        references[index]?.isCopied &&
        !changes[index] &&
        [...laterThan(index), made].some((one) =>
          this.canChange(one, variableOf(argument as Target)),
        ),
    );
    const isHeld = (argument: Expression, index: number): boolean =>
      restores[index] ||
      ((references[index + 1]?.followsLast ||
        (references[index] !== undefined && changes[index])) &&
        !operandsOf(argument).every(isHarmless));
    // A handler may go on with the caller, which must not find its own parameters half replaced.
    const holdsAll =
      this.effects.interruptions.passing.size > 0 && this.localsAtRisk(callee).length > 0;
    const lastHeld = holdsAll ? made.args.length : made.args.findLastIndex(isHeld);

    let subscripts: Expression[] = [];
    return made.args.map((argument, index) => {
      const [how, later] = [references[index], laterThan(index)];
      const settle = (value: Expression, calls: Call[], upTo: number): Expression =>
        index <= upTo && !isHarmless(value) && typeOf(value) !== "opaque"
          ? this.hold("operand", value)
          : this.settled(value, calls);
      let target = this.hoist(argument) as Target;
      if (!how) return { value: settle(target, later, lastHeld) };
      const isStored = changes[index] || restores[index];
      if (!how.isCopied) return { value: target, target: isStored ? target : undefined };
      if (target.kind === "element") {
        const calls = isStored ? [...later, made] : later;
        subscripts = (how.followsLast ? subscripts : target.subscripts).map((one) =>
          settle(one, calls, lastHeld),
        );
        target = { ...target, subscripts };
      }
      if (restores[index]) return { value: this.hold("operand", target), target, isRestored: true };
      return { value: settle(target, later, lastHeld - 1), target: isStored ? target : undefined };
    });
  }

  /** The variables of the procedures that may be running, and that the call can enter again. */
  private localsAtRisk(callee: Procedure): Variable[] {
    const { effects, caller, isInHandler } = this;
    return effects.reentered(callee, caller, isInHandler).flatMap(({ scope }) => scope.variables);
  }

  private hoist(expression: Expression): Expression {
    if (!somePart(expression, this.isCall)) return expression;
    const site = this.siteOf(expression);
    if (site) return this.makeCall(site, expression as Call);
    const operands = this.hoistAll(operandsOf(expression));
    return mapOperands(expression, () => operands.shift() as Expression);
  }

  private holderOf(parameter: Variable): Target {
    return this.aliases.cells.has(parameter) ? contentsOf(parameter) : reference(parameter);
  }

  private makeCall(site: CallSite, made: Call): Expression {
    const { callee, references } = site;
    const parameters = parametersOf(callee);
    const returned: { target: Target; value: Expression; how?: ByReference }[] = [];
    const values = this.hoistArguments(site, made).map(({ value, target, isRestored }, index) => {
      const [parameter, how] = [parameters[index], references[index]];
      const isCell = this.aliases.cells.has(parameter);
      if (parameter.isArray && !isCell) return value;
      // What is not copied, and yet is an element, is the contents of a cell.
      if (isCell && how && !how.isCopied && value.kind === "element") return reference(value.array);
      const left = this.holderOf(parameter);
      if (target) returned.push({ target, value: isRestored ? value : left, how });
      return isCell ? newCell(parameter, value) : value;
    });
    const result = callee.result && reference(callee.result.variables[0]);
    const locals = this.localsAtRisk(callee);
    const saved = new Map(
      locals.map((local) => [local, this.hold(savedName(local), reference(local), local)]),
    );
    // The parameters that are set first may be the very ones that later arguments read.
    const fromSaved = (value: Expression): Expression => {
      const copy =
        value.kind === "variable" || value.kind === "element"
          ? saved.get(variableOf(value))
          : undefined;
      const inner = mapOperands(value, fromSaved);
      if (!copy || copy.kind !== "variable" || !parameters.includes(variableOf(value as Target)))
        return inner;
      return inner.kind === "element" ? { ...inner, array: copy.variable } : copy;
    };
    values.forEach((value, index) => this.act(assigning(parameters[index], fromSaved(value))));
    const transfers = callee.parameters.map((binding) => {
      const [parameter] = binding.variables;
      const isChanged = this.effects.changes(callee, { parameter });
      return fieldTransfer(binding, this.holderOf(parameter), site.fields.get(binding), isChanged);
    });
    for (const { before } of transfers) for (const action of before) this.act(action);
    this.before.push({ kind: "call", callee: startOf(this.context, callee) });
    for (const { after } of transfers.toReversed()) for (const action of after) this.act(action);

    const kept = (name: string, value: Expression): Expression =>
      locals.length > 0 ? this.hold(name, value) : value;
    const outcome = result && { ...kept("result", result), span: made.span };
    for (const one of returned) one.value = kept("returned", one.value);
    for (const [local, copy] of saved) this.act(assigning(local, copy));
    // The machine stores its copies back last to first.
    const copies = returned.filter(({ how }) => how?.isCopied).reverse();
    for (const { target, value, how } of new Set([...copies, ...returned])) {
      const stored = how?.length === undefined ? value : fixed(value, how.length);
      this.act({ kind: "assign", target, value: stored });
    }
    return outcome ?? made;
  }
}

function savedName({ name }: Variable): string {
  const letters = name.replace(/\W/g, "");
  return `saved${letters[0].toUpperCase()}${letters.slice(1)}`;
}
