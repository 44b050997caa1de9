import { findHeadTests } from "@ungoto/flow/loops/counted-loops";
import type { Program, Step } from "@ungoto/lower/ir";
import { passVariables, startConstants } from "./bind/bind-variables.ts";
import { declareLocals } from "./bind/scopes.ts";
import { handOverValues } from "./bind/signatures.ts";
import { buildGraphs } from "./blocks/build-graphs.ts";
import type { Graph } from "./blocks/graph.ts";
import { simplifyBlocks } from "./blocks/simplify.ts";
import { surveyOf } from "./blocks/survey.ts";
import { restIdleLoops } from "./idle-loops.ts";
import { render } from "./render/render.ts";
import { dispatchOverlaps, dispatchThickets, reportDispatches } from "./repair/dispatch.ts";
import { removeLabels } from "./repair/remove-labels.ts";
import { giveLoopsOneEntry } from "./repair/single-entry-loops.ts";
import { thinOut } from "./repair/thin-out.ts";
import { cutAtSeams } from "./seams/cut-at-seams.ts";
import { cutDeepLoops } from "./seams/deep-loops.ts";
import { cutBetweenTangles, cutLongChains } from "./seams/long-chains.ts";
import { outlineCommands } from "./seams/menu-commands.ts";
import type { Structuring } from "./structuring.ts";
import { chainsToSwitches } from "./tidy/switches.ts";
import { tidyLists } from "./tidy/tidy.ts";
import type { StructuredProgram } from "./tree.ts";

/** Blocks that may be written on trial for one program. */
const TRIAL_BUDGET = 120_000;

export const BLOCK_PASSES = {
  simplifyBlocks,
  cutBetweenTangles,
  dispatchThickets,
  giveLoopsOneEntry,
  cutDeepLoops,
  dispatchOverlaps,
  reportDispatches,
  cutLongChains,
  outlineCommands,
  thinOut,
  removeLabels,
};

export const TREE_PASSES = { chainsToSwitches, tidyLists, cutAtSeams };

/** For code that is to run, and not only to be read. */
export const BINDING_PASSES = {
  restIdleLoops,
  passVariables,
  startConstants,
  handOverValues,
  declareLocals,
};

/** Makes functions of a program whose loops are paired, takes each through `passes`, and nests it. */
export function nestFunctions(
  program: Program,
  passes: (structuring: Structuring) => void,
  keepsWhole = program.machine.keepsFunctionsWhole ?? false,
): StructuredProgram {
  const headTests = findHeadTests(program);
  const graphs: Graph[] = [];
  const functions: StructuredProgram["functions"] = [];
  const uses = new Int32Array(program.steps.length);
  let budget = TRIAL_BUDGET;
  const nest = (graph: Graph): void => {
    const structuring = { program, graph, graphs, headTests, keepsWhole, budget, dispatchers: [] };
    passes(structuring);
    budget = structuring.budget;
    functions.push({ routine: graph.routine, body: render(graph, headTests) });
    countUses(graph, uses);
  };
  for (const graph of buildGraphs(program)) nest(graph);
  while (graphs.length > 0) graphs.splice(0).forEach(nest);
  return {
    program,
    functions,
    keepsWhole,
    shared: [],
    copiedStatements: countCopies(program, uses),
  };
}

function countUses(graph: Graph, uses: Int32Array): void {
  const count = (step?: Step): unknown => step && uses[step.id]++;
  surveyOf(graph).order.forEach(({ items, exit }) => {
    exit.steps.forEach(count);
    for (const { step } of exit.kind === "attempt" ? items.concat(exit.items) : items) count(step);
  });
}

/** A statement is copied as often as the most copied of its steps. */
function countCopies({ steps, statements }: Program, uses: Int32Array): number {
  const copies = new Int32Array(statements.length);
  steps.forEach(
    ({ id, origin }) => (copies[origin.index] = Math.max(copies[origin.index], uses[id] - 1)),
  );
  return copies.reduce((sum, count) => sum + count, 0);
}
