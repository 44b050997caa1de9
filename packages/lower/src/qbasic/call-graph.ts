import { append, reach } from "@ungoto/base";
import type { Expression, ExpressionOf, Target, Variable } from "../ir/expression.ts";
import type { Step } from "../ir/program.ts";
import { actionOf, evaluatedBy, operandsOf, targetsOf, variableOf, writtenBy } from "../ir/walk.ts";
import type { Interruptions } from "./interruptions.ts";
import type { CallSite, Lowering, Procedure } from "./scope.ts";

/** An argument that is passed by reference. */
export interface Link {
  argument: Target;
  parameter: Variable;
  /** The machine too passes a copy, and stores it back. */
  isCopied: boolean;
}

export interface Call {
  caller: Code;
  callee: Procedure;
  links: Link[];
}

interface Uses {
  touched: Set<Variable>;
  written: Set<Variable>;
}

/** A procedure, the module's own code, or one of the two sets of `Interruptions`. */
type Code = Procedure | undefined | Set<Step>;

export function parametersOf({ parameters }: Procedure): Variable[] {
  return parameters.flatMap(({ variables }) => variables);
}

export function linksOf(
  { callee, references }: CallSite,
  { args }: ExpressionOf<"builtin">,
): Link[] {
  return parametersOf(callee).flatMap((parameter, index) => {
    const how = references[index];
    return how ? { argument: args[index] as Target, parameter, isCopied: how.isCopied } : [];
  });
}

/** Which procedures call which, and what each can read and change. */
export class CallGraph {
  readonly calls: Call[] = [];
  /** The procedure that makes a variable afresh for each call. */
  readonly owners = new Map<Variable, Procedure>();
  private readonly own = new Map<Code, Uses & { callees: Set<Procedure> }>();
  private readonly whole = new Map<Code, Uses & { reached: Set<Procedure> }>();
  readonly interruptions: Interruptions;
  private readonly lowering: Lowering;
  /** By variable, each store in it: the procedure, and the variable that is copied, if it is one. */
  private readonly stores = new Map<Variable, { by: Code; from?: Variable }[]>();

  constructor(
    lowering: Lowering,
    steps: Step[],
    procedureAt: (step: Step) => Procedure | undefined,
    interruptions: Interruptions,
  ) {
    this.lowering = lowering;
    this.interruptions = interruptions;
    for (const procedure of lowering.procedures.values()) {
      for (const variable of procedure.scope.variables) this.owners.set(variable, procedure);
      // What is done to it in the runtime is not seen here.
      for (const { fieldName, variables } of procedure.parameters)
        if (fieldName) this.noteStore(procedure, variables[0]);
    }
    for (const step of steps) this.survey(step, procedureAt(step));
    for (const code of [interruptions.passing, interruptions.all])
      for (const step of code) this.survey(step, code);
    // What a procedure does to a parameter, its caller does to the argument.
    for (let grew = true; grew;) {
      grew = false;
      for (const { caller, callee, links } of this.calls) {
        const { written } = this.usesIn(caller);
        const size = written.size;
        for (const link of links)
          if (this.changes(callee, link)) this.noteStore(caller, variableOf(link.argument));
        grew ||= written.size > size;
      }
    }
  }

  private usesIn(code: Code): Uses & { callees: Set<Procedure> } {
    const uses = this.own.get(code) ?? {
      touched: new Set(),
      written: new Set(),
      callees: new Set(),
    };
    this.own.set(code, uses);
    return uses;
  }

  private survey({ operation }: Step, caller: Code): void {
    const { touched, callees } = this.usesIn(caller);
    const visit = (part: Expression): void => {
      const site = part.kind === "builtin" && this.lowering.sites.get(part.builtin);
      if (site) {
        callees.add(site.callee);
        this.calls.push({ caller, callee: site.callee, links: linksOf(site, part) });
      } else if (part.kind === "builtin" && part.builtin.effect === "writes") {
        for (const given of part.args)
          if (given.kind === "variable" && given.variable.isArray)
            this.noteStore(caller, given.variable);
      }
      if (part.kind === "variable" || part.kind === "element") touched.add(variableOf(part));
      operandsOf(part).forEach(visit);
    };
    evaluatedBy(operation).forEach(visit);
    const action = actionOf(operation);
    for (const target of action ? targetsOf(action) : []) touched.add(variableOf(target));
    const from =
      action?.kind === "assign" && action.value.kind === "variable"
        ? action.value.variable
        : undefined;
    for (const variable of action ? writtenBy(action) : []) this.noteStore(caller, variable, from);
  }

  private noteStore(by: Code, variable: Variable, from?: Variable): void {
    this.usesIn(by).written.add(variable);
    this.usesIn(by).touched.add(variable);
    append(this.stores, variable, { by, from });
  }

  /** Whether a call can give the variable any other value than that of this parameter. */
  overwrites(callee: Procedure, variable: Variable, parameter: Variable): boolean {
    const { written, reached } = this.during(callee);
    const recurses = [...reached].some((one) => this.usesIn(one).callees.has(callee));
    const stores = this.stores.get(variable) ?? [];
    const storesAnother = stores.some(
      ({ by, from }) => reached.has(by as Procedure) && from !== parameter,
    );
    return (
      this.during(this.interruptions.passing).written.has(variable) ||
      (written.has(variable) && (recurses || storesAnother))
    );
  }

  changes(callee: Procedure, { parameter }: Pick<Link, "parameter">): boolean {
    return this.usesIn(callee).written.has(parameter);
  }

  /** Whether anything but a handler calls it, so that a handler's call may find it running. */
  isInterruptible(callee: Procedure): boolean {
    const { passing } = this.interruptions;
    const count = (test: (caller: Code) => boolean): number =>
      this.calls.filter((one) => one.callee === callee && test(one.caller)).length;
    return count((caller) => !(caller instanceof Set)) > count((caller) => caller === passing);
  }

  /** The procedures that the code can enter, and what is done with variables that outlast a call. */
  during(code: Procedure | Set<Step>): Uses & { reached: Set<Procedure> } {
    let uses = this.whole.get(code);
    if (!uses) {
      const calleesOf = (caller: Code): Procedure[] => [...this.usesIn(caller).callees];
      const reached = reach(code instanceof Set ? calleesOf(code) : [code], calleesOf);
      const lasting = (kind: keyof Uses, interruptions: Set<Step>): Set<Variable> => {
        const own = [code, ...reached].flatMap((one) => [...this.usesIn(one)[kind]]);
        const handlers = code instanceof Set ? [] : this.during(interruptions)[kind];
        return new Set([...own.filter((variable) => !this.owners.has(variable)), ...handlers]);
      };
      const { passing, all } = this.interruptions;
      uses = { reached, touched: lasting("touched", all), written: lasting("written", passing) };
      this.whole.set(code, uses);
    }
    return uses;
  }
}
