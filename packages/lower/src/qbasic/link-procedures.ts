import { append, reach } from "@ungoto/base";
import { assigning } from "../build.ts";
import type { Action } from "../ir/action.ts";
import { reference } from "../ir/expression.ts";
import { addStep, insertBefore, type Program, type Step } from "../ir/program.ts";
import type { SourceStatement } from "../ir/source.ts";
import { Aliases, moveIntoCells, newCell } from "./aliases.ts";
import { CallGraph, parametersOf } from "./call-graph.ts";
import { CallExpander } from "./calls.ts";
import { interruptionsOf } from "./interruptions.ts";
import { findOverlaps } from "./overlaps.ts";
import { pinSubscripts } from "./pin-subscripts.ts";
import { startOf, type Lowering, type Procedure, type Scope } from "./scope.ts";

function insertAfter(program: Program, step: Step, action: Action, origin: SourceStatement): void {
  // A heading that is itself in error leads nowhere.
  if (step.operation.kind === "fail") return;
  step.next = [addStep(program, { kind: "act", action }, step.next, origin)];
}

/** EXIT SUB with a GOSUB pending returns through that GOSUB, which then returns too. */
function leaveThroughGosubs(program: Program, { scope, heading }: Procedure, steps: Step[]): void {
  const gosubs = steps.filter(({ operation }) => operation.kind === "call");
  const entries = gosubs.flatMap(({ operation }) =>
    operation.kind === "call" ? operation.callee : [],
  );
  const exits = [...reach(entries, ({ next }) => next)].filter(
    ({ operation, origin }) => operation.kind === "return" && origin.keyword !== "RETURN",
  );
  if (exits.length === 0) return;
  const variable = { name: "isLeaving", type: "boolean", isArray: false, role: "control" } as const;
  const set = (value: boolean): Action => assigning(variable, { kind: "boolean", value });
  program.variables.push(variable);
  scope.variables.push(variable);
  scope.setup.push({ action: set(false), origin: heading.source });
  for (const exit of exits) insertBefore(program, exit, { kind: "act", action: set(true) });
  for (const gosub of gosubs) {
    const leave = addStep(program, { kind: "return" }, [], gosub.origin);
    gosub.next = [
      addStep(
        program,
        { kind: "branch", condition: reference(variable) },
        [leave, ...gosub.next],
        gosub.origin,
      ),
    ];
  }
}

export interface Linking {
  graph: CallGraph;
  aliases: Aliases;
  procedureAt(step: Step): Procedure | undefined;
}

/** What these passes work with. Only a listing with scopes has more than its program. */
export interface ScopedState {
  program: Program;
  scopes?: Lowering;
  linking?: Linking;
}

function clearsOf({ steps }: Program): Step[] {
  return steps.filter(({ operation }) => operation.kind === "clear");
}

/** Makes each procedure a subroutine that sets up variables of its own, and finds who calls it. */
export function enterScopes(state: ScopedState): void {
  const { program, scopes: lowering } = state;
  if (!lowering) return;
  const refused = program.steps.find(
    ({ operation }) => operation.kind === "fail" && /^(syntax|type)$/.test(operation.fault.kind),
  );
  program.refusal = refused && { ...refused };
  const { procedures, outline, module } = lowering;
  const byHeading = new Map([...procedures.values()].map((one) => [one.heading.source.index, one]));
  const procedureAt = ({ origin }: Step): Procedure | undefined =>
    byHeading.get(outline.headings[origin.index]?.source.index ?? -1);
  const bodies = new Map<Procedure | undefined, Step[]>();
  for (const step of program.steps) append(bodies, procedureAt(step), step);
  for (const one of procedures.values()) leaveThroughGosubs(program, one, bodies.get(one) ?? []);

  // What a STATIC's first value does is no part of its procedure, so the module is set up last.
  const setUp = (step: Step, { setup }: Scope): void => {
    for (const { action, origin } of setup.toReversed()) {
      const isOwn = step === program.entry && !outline.headings[origin.index];
      insertAfter(program, step, action, isOwn ? origin : step.origin);
    }
  };
  for (const one of procedures.values()) setUp(startOf(lowering, one), one.scope);
  const interruptions = interruptionsOf(program, lowering.context);
  const graph = new CallGraph(lowering, program.steps, procedureAt, interruptions);
  for (const clear of clearsOf(program)) setUp(clear, module);

  state.linking = { graph, aliases: new Aliases(graph), procedureAt };
}

/** Moves into cells the variables that a call gives two names, and sees to what can then overlap. */
export function shareStorage({ program, scopes: lowering, linking }: ScopedState): void {
  if (!lowering || !linking) return;
  const { graph, aliases } = linking;
  const clears = clearsOf(program);
  pinSubscripts(program, lowering, aliases);
  moveIntoCells(program.steps, aliases.cells);
  findOverlaps(program.steps, aliases);
  for (const cell of aliases.cells) {
    const owner = graph.owners.get(cell);
    if (owner && parametersOf(owner).includes(cell)) continue;
    for (const step of owner ? [startOf(lowering, owner)] : clears)
      insertAfter(program, step, assigning(cell, newCell(cell)), step.origin);
  }
}

/** Makes each call of a procedure the steps that pass its arguments, enter it and take its results. */
export function expandCalls({ program, scopes, linking }: ScopedState): void {
  if (!scopes || !linking || scopes.sites.size === 0) return;
  const expander = new CallExpander(scopes, linking.graph, linking.aliases);
  for (const step of [...program.steps]) expander.expand(program, step, linking.procedureAt(step));
}
