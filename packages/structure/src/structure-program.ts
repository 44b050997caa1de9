import { findHeadTests } from "@ungoto/flow/loops/counted-loops";
import type { Program, SourceStatement, Step } from "@ungoto/lower/ir";
import { passVariables, startConstants } from "./bind/bind-variables.ts";
import { declareLocals } from "./bind/scopes.ts";
import { handOverValues } from "./bind/signatures.ts";
import { blocksOf, type Graph } from "./blocks/block.ts";
import { buildGraphs } from "./blocks/build-graphs.ts";
import { simplifyBlocks } from "./blocks/simplify.ts";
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
  const graphs = buildGraphs(program);
  const structuring: Structuring = {
    program,
    graph: graphs[0],
    graphs,
    headTests,
    keepsWhole,
    budget: TRIAL_BUDGET,
    dispatchers: [],
  };
  const functions: StructuredProgram["functions"] = [];
  for (const graph of graphs) {
    structuring.graph = graph;
    passes(structuring);
    functions.push({ routine: graph.routine, body: render(graph, headTests).code.statements });
  }
  return { program, functions, keepsWhole, shared: [], copiedStatements: countCopies(graphs) };
}

function countCopies(graphs: Graph[]): number {
  const uses = new Map<Step, number>();
  const copies = new Map<SourceStatement, number>();
  for (const { items, exit } of graphs.flatMap((graph) => [...blocksOf(graph)])) {
    const acts = exit.kind === "attempt" ? [...items, ...exit.items] : items;
    for (const step of [...acts.flatMap((item) => item.step ?? []), ...exit.steps]) {
      const before = uses.get(step) ?? 0;
      uses.set(step, before + 1);
      copies.set(step.origin, Math.max(copies.get(step.origin) ?? 0, before));
    }
  }
  return [...copies.values()].reduce((sum, count) => sum + count, 0);
}
