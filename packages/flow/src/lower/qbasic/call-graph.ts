import type { Expression, ExpressionOf, Target, Variable } from "../../expression.ts";
import { append, reach } from "../../graph/search.ts";
import type { Step } from "../../program.ts";
import { actionOf, evaluatedBy, operandsOf, targetsOf, variableOf, writtenBy } from "../../walk.ts";
import type { CallSite, Lowering, Procedure } from "./scope.ts";

/** An argument that is passed by reference. */
export interface Link {
  argument: Target;
  parameter: Variable;
}

export interface Call {
  caller?: Procedure;
  callee: Procedure;
  links: Link[];
}

interface Uses {
  touched: Set<Variable>;
  written: Set<Variable>;
}

export function parametersOf({ parameters }: Procedure): Variable[] {
  return parameters.flatMap(({ variables }) => variables);
}

export function linksOf(
  { callee, references }: CallSite,
  { args }: ExpressionOf<"builtin">,
): Link[] {
  return parametersOf(callee).flatMap((parameter, index) =>
    references[index] ? { argument: args[index] as Target, parameter } : [],
  );
}

/** Which procedures call which, and what each can read and change. */
export class CallGraph {
  readonly calls: Call[] = [];
  /** The procedure that makes a variable afresh for each call. */
  readonly owners = new Map<Variable, Procedure>();
  private readonly own = new Map<Procedure | undefined, Uses & { callees: Set<Procedure> }>();
  private readonly whole = new Map<Procedure, Uses & { reached: Set<Procedure> }>();
  private readonly lowering: Lowering;
  /** By variable, each store in it: the procedure, and the variable that is copied, if it is one. */
  private readonly stores = new Map<Variable, { by?: Procedure; from?: Variable }[]>();

  constructor(
    lowering: Lowering,
    steps: Step[],
    procedureAt: (step: Step) => Procedure | undefined,
  ) {
    this.lowering = lowering;
    for (const procedure of lowering.procedures.values()) {
      for (const variable of procedure.scope.variables) this.owners.set(variable, procedure);
    }
    for (const step of steps) this.survey(step, procedureAt(step));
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

  private usesIn(procedure: Procedure | undefined): Uses & { callees: Set<Procedure> } {
    const uses = this.own.get(procedure) ?? {
      touched: new Set(),
      written: new Set(),
      callees: new Set(),
    };
    this.own.set(procedure, uses);
    return uses;
  }

  private survey({ operation }: Step, caller: Procedure | undefined): void {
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

  private noteStore(by: Procedure | undefined, variable: Variable, from?: Variable): void {
    this.usesIn(by).written.add(variable);
    this.usesIn(by).touched.add(variable);
    append(this.stores, variable, { by, from });
  }

  /** Whether a call can give the variable any other value than that of this parameter. */
  overwrites(callee: Procedure, variable: Variable, parameter: Variable): boolean {
    const { written, reached } = this.during(callee);
    const recurses = [...reached].some((one) => this.usesIn(one).callees.has(callee));
    const stores = this.stores.get(variable) ?? [];
    return (
      written.has(variable) &&
      (recurses || stores.some(({ by, from }) => by && reached.has(by) && from !== parameter))
    );
  }

  changes(callee: Procedure, { parameter }: Link): boolean {
    return this.usesIn(callee).written.has(parameter);
  }

  /** The procedures that a call can enter, and what they do with variables that outlast a call. */
  during(callee: Procedure): Uses & { reached: Set<Procedure> } {
    let uses = this.whole.get(callee);
    if (!uses) {
      const reached = reach([callee], (procedure) => [...this.usesIn(procedure).callees]);
      const lasting = (kind: keyof Uses): Set<Variable> =>
        new Set(
          [...reached].flatMap((one) =>
            [...this.usesIn(one)[kind]].filter((variable) => !this.owners.has(variable)),
          ),
        );
      uses = { reached, touched: lasting("touched"), written: lasting("written") };
      this.whole.set(callee, uses);
    }
    return uses;
  }
}
