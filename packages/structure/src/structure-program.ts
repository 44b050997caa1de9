import { findHeadTests } from "@ungoto/flow/loops/counted-loops";
import type { Program } from "@ungoto/lower/ir";
import { passVariables, startConstants } from "./bind/bind-variables.ts";
import { declareLocals } from "./bind/scopes.ts";
import { handOverValues } from "./bind/signatures.ts";
import { buildGraphs } from "./blocks/build-graphs.ts";
import type { Graph } from "./blocks/graph.ts";
import { simplifyBlocks } from "./blocks/simplify.ts";
import { Copies } from "./copies.ts";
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
  const copies = new Copies(program);
  let budget = TRIAL_BUDGET;
  const nest = (graph: Graph): void => {
    const structuring = { program, graph, graphs, headTests, keepsWhole, budget, dispatchers: [] };
    passes(structuring);
    budget = structuring.budget;
    functions.push({ routine: graph.routine, body: render(graph, headTests) });
    copies.countIn(graph);
  };
  for (const graph of buildGraphs(program)) nest(graph);
  while (graphs.length > 0) graphs.splice(0).forEach(nest);
  return { program, functions, keepsWhole, shared: [], copiedStatements: copies.total };
}
