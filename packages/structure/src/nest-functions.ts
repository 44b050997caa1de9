import { findHeadTests } from "@ungoto/flow";
import type { Program, Step } from "@ungoto/lower/ir";
import { buildGraphs } from "./blocks/build-graphs.ts";
import type { Graph } from "./blocks/graph.ts";
import { surveyOf } from "./blocks/survey.ts";
import { Traffic } from "./functions/traffic.ts";
import { render } from "./render/render.ts";
import type { Structuring, Wishes } from "./structuring.ts";
import type { StructuredProgram } from "./tree.ts";

/** Blocks that may be written on trial for one program. */
const TRIAL_BUDGET = 120_000;

/** Makes functions of a program whose loops are paired, takes each through `passes`, and nests it. */
export function nestFunctions(
  program: Program,
  passes: (structuring: Structuring) => void,
  wishes: Wishes = { functions: [], inline: [] },
): StructuredProgram {
  const keepsWhole = program.statements.some(({ isHeading }) => isHeading);
  const traffic = new Traffic(program);
  const headTests = findHeadTests(program);
  const graphs: Graph[] = [];
  const functions: StructuredProgram["functions"] = [];
  const uses = new Int32Array(program.steps.length);
  let budget = TRIAL_BUDGET;
  const nest = (graph: Graph): void => {
    const structuring = {
      program,
      graph,
      graphs,
      headTests,
      traffic,
      wishes,
      keepsWhole,
      budget,
      dispatchers: [],
    };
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
    shared: [],
    copiedStatements: countCopies(program, uses),
  };
}

/** The main routine stays first, and the others follow in the listing's order. */
export function sortFunctions(structured: StructuredProgram): void {
  const [main, ...others] = structured.functions;
  others.sort((first, second) => first.routine.origin.index - second.routine.origin.index);
  structured.functions = [main, ...others];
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
