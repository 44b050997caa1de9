import { append, reach } from "@ungoto/base";
import { addControl, assigning, constant, setting } from "../build.ts";
import type { Action } from "../ir/action.ts";
import { calleeOf } from "../ir/calls.ts";
import { reference } from "../ir/expression.ts";
import { addStep, insertBefore, type Program, type Step } from "../ir/program.ts";
import type { SourceStatement } from "../ir/source.ts";
import { stepsOfKind } from "../steps.ts";
import type { Entry } from "../survey/layout.ts";
import { Aliases, moveIntoCells, newCell } from "./aliases.ts";
import { CallExpander } from "./calls.ts";
import { Effects, interruptionsOf, parametersOf } from "./effects.ts";
import { findOverlaps, pinSubscripts } from "./overlaps.ts";
import { startOf, type Lowering, type Procedure, type Scope } from "./scope.ts";

function insertAfter(program: Program, step: Step, action: Action, origin: SourceStatement): void {
  // A heading that is itself in error leads nowhere.
  if (step.operation.kind === "fail") return;
  step.next = [addStep(program, { kind: "act", action }, step.next, origin)];
}

/** EXIT SUB with a GOSUB pending returns through that GOSUB, which then returns too. */
function leaveThroughGosubs(program: Program, { scope, heading }: Procedure, gosubs: Step[]): void {
  const entries = gosubs.flatMap((step) => calleeOf(step) ?? []);
  const exits = [...reach(entries, ({ next }) => next)].filter(
    ({ operation, origin }) => operation.kind === "return" && origin.keyword !== "RETURN",
  );
  if (exits.length === 0) return;
  const variable = addControl(program, "isLeaving", "boolean");
  scope.variables.push(variable);
  scope.setup.push({ action: assigning(variable, constant(false)), origin: heading.source });
  for (const exit of exits) insertBefore(program, exit, setting(variable, true));
  for (const gosub of gosubs) {
    const leave = addStep(program, { kind: "return" }, [], gosub.origin);
    const branch = { kind: "branch", condition: reference(variable) } as const;
    gosub.next = [addStep(program, branch, [leave, ...gosub.next], gosub.origin)];
  }
}

export interface Linking {
  effects: Effects;
  aliases: Aliases;
  procedureAt(step: Step): Procedure | undefined;
}

/** What these passes work with. Only a listing with scopes has more than its program. */
export interface ScopedState {
  program: Program;
  scopes?: Lowering;
  linking?: Linking;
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
  const byHeading = new Map<Entry | undefined, Procedure>();
  for (const one of procedures.values()) byHeading.set(one.heading, one);
  const procedureAt = ({ origin }: Step): Procedure | undefined =>
    byHeading.get(outline.headings[origin.index]);
  const gosubs = new Map<Procedure | undefined, Step[]>();
  for (const step of stepsOfKind(program, "call")) append(gosubs, procedureAt(step), step);
  for (const one of procedures.values())
    if (gosubs.has(one)) leaveThroughGosubs(program, one, gosubs.get(one) ?? []);

  // What a STATIC's first value does is no part of its procedure, so the module is set up last.
  const setUp = (step: Step, { setup }: Scope): void => {
    for (const { action, origin } of setup.toReversed()) {
      const isOwn = step === program.entry && !outline.headings[origin.index];
      insertAfter(program, step, action, isOwn ? origin : step.origin);
    }
  };
  for (const one of procedures.values()) setUp(startOf(lowering, one), one.scope);
  const interruptions = interruptionsOf(program, lowering.context);
  const effects = new Effects(
    lowering,
    lowering.sites.size > 0 ? program.steps : [],
    procedureAt,
    interruptions,
  );
  for (const clear of stepsOfKind(program, "clear")) setUp(clear, module);

  state.linking = { effects, aliases: new Aliases(effects), procedureAt };
}

/** Moves into cells the variables that a call gives two names, and sees to what can then overlap. */
export function shareStorage({ program, scopes: lowering, linking }: ScopedState): void {
  if (!lowering || !linking) return;
  const { effects, aliases } = linking;
  const clears = stepsOfKind(program, "clear");
  pinSubscripts(program, lowering, aliases);
  moveIntoCells(program, aliases.cells);
  if (lowering.context.layout.byKind.has("update")) findOverlaps(lowering.context, aliases);
  for (const cell of aliases.cells) {
    const owner = effects.owners.get(cell);
    if (owner && parametersOf(owner).includes(cell)) continue;
    for (const step of owner ? [startOf(lowering, owner)] : clears)
      insertAfter(program, step, assigning(cell, newCell(cell)), step.origin);
  }
}

/** Makes each call of a procedure the steps that pass its arguments, enter it and take its results. */
export function expandCalls({ program, scopes, linking }: ScopedState): void {
  if (!scopes || !linking || scopes.sites.size === 0) return;
  const expander = new CallExpander(scopes, linking.effects, linking.aliases);
  for (const step of [...program.steps]) expander.expand(program, step, linking.procedureAt(step));
}
