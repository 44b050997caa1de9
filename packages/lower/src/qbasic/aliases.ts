// An argument is copied in and out, unless the procedure or a handler could tell. Then the variable
// is kept in a cell, an array of one element, and the procedure is handed that.
import { append, reach } from "@ungoto/base";
import type { Action } from "../ir/action.ts";
import { numberLiteral, type Expression, type Target, type Variable } from "../ir/expression.ts";
import type { Step } from "../ir/program.ts";
import { actionOf, mapDeep, mapOperands, mapOperation, variableOf } from "../ir/walk.ts";
import type { Call, CallGraph, Link } from "./call-graph.ts";

export class Aliases {
  readonly cells = new Set<Variable>();
  /** By parameter, the variables that are passed for it. */
  private readonly passed = new Map<Variable, Variable[]>();
  private readonly graph: CallGraph;

  constructor(graph: CallGraph) {
    this.graph = graph;
    for (const { argument, parameter, isCopied } of graph.calls.flatMap(({ links }) => links)) {
      if (!isCopied) append(this.passed, parameter, variableOf(argument));
    }
    for (let size = -1; size !== this.cells.size;) {
      size = this.cells.size;
      for (const call of graph.calls) {
        for (const link of call.links) {
          if (link.parameter.isArray || link.isCopied || !this.isSeenTwice(call, link)) continue;
          this.cells.add(link.parameter);
          this.cells.add(variableOf(link.argument));
        }
      }
    }
  }

  /** The variable and, if it is a parameter that shares their storage, those passed for it. */
  namesOf(variable: Variable): Set<Variable> {
    return reach([variable], (one) =>
      one.isArray || this.cells.has(one) ? (this.passed.get(one) ?? []) : [],
    );
  }

  private isSeenTwice({ callee, links }: Call, link: Link): boolean {
    const { graph } = this;
    const names = this.namesOf(variableOf(link.argument));
    const isChanged = graph.changes(callee, link);
    const { touched } = graph.during(callee);
    if (
      [...names].some(
        (name) =>
          touched.has(name) && (isChanged || graph.overwrites(callee, name, link.parameter)),
      )
    )
      return true;
    return links.some(
      (other) =>
        other !== link &&
        !other.isCopied &&
        (isChanged || graph.changes(callee, other)) &&
        [...this.namesOf(variableOf(other.argument))].some((name) => names.has(name)),
    );
  }
}

export function contentsOf(cell: Variable): Target {
  return { kind: "element", array: cell, subscripts: [numberLiteral(0)], safe: true };
}

export function newCell({ type }: Variable, value?: Expression): Expression {
  return { kind: "newArray", type, bounds: [numberLiteral(0)], contents: value && [value] };
}

/** Makes every use of these variables a use of the one element of an array. */
export function moveIntoCells(steps: Step[], cells: Set<Variable>): void {
  if (cells.size === 0) return;
  const inCell = <Part extends Expression>(part: Part): Part | Target =>
    part.kind === "variable" && cells.has(part.variable)
      ? { ...contentsOf(part.variable), span: part.span }
      : part;
  const deep = (expression: Expression): Expression => mapDeep(expression, inCell);
  const retarget = (action: Action): Action => {
    if (action.kind === "assign") return { ...action, target: inCell(action.target) };
    if (action.kind !== "input") return action;
    return {
      ...action,
      fields: action.fields.map((field) => ({ ...field, target: inCell(field.target) })),
    };
  };
  for (const step of steps) {
    const operation = mapOperation(step.operation, deep);
    const action = actionOf(operation);
    step.operation = action ? { kind: "act", action: retarget(action) } : operation;
    if (operation.kind !== "for" || !operation.loop.advance) continue;
    const { loop } = operation;
    const { target, value } = operation.loop.advance;
    loop.advance = {
      kind: "assign",
      target: inCell(mapOperands(target, deep) as Target),
      value: deep(value),
    };
    loop.test = deep(loop.test);
  }
  for (const cell of cells) cell.isArray = true;
}
