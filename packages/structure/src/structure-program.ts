import { findHeadTests } from "@ungoto/flow/loops/counted-loops";
import type { Program, SourceStatement, Step } from "@ungoto/lower/ir";
import { blocksOf, type Block, type Graph } from "./blocks/block.ts";
import { buildGraphs } from "./blocks/build-graphs.ts";
import { simplify } from "./blocks/simplify.ts";
import { render } from "./render/render.ts";
import { dispatchOverlaps, dispatchThickets } from "./repair/dispatch.ts";
import { removeLabels } from "./repair/remove-labels.ts";
import { giveLoopsOneEntry } from "./repair/single-entry-loops.ts";
import { thinOut } from "./repair/thin-out.ts";
import { cutAtSeams, isVast } from "./seams/cut-at-seams.ts";
import { cutDeepLoops } from "./seams/deep-loops.ts";
import { cutBetweenTangles, cutLongChains } from "./seams/long-chains.ts";
import { outlineCommands } from "./seams/menu-commands.ts";
import { tidy } from "./tidy/tidy.ts";
import type { StructuredFunction, StructuredProgram } from "./tree.ts";

/** Blocks that may be written on trial for one program; about a second's work. */
const TRIAL_BUDGET = 120_000;

/**
 * Turns a program whose loops are paired into functions of nested statements. With `keepsWhole`,
 * no function is cut merely for being long, unless it is vast.
 */
export function structureProgram(
  program: Program,
  { keepsWhole = program.machine.hasProcedures ?? false } = {},
): StructuredProgram {
  const headTests = findHeadTests(program);
  const budget = { blocks: TRIAL_BUDGET };
  const graphs = buildGraphs(program);
  const functions: StructuredFunction[] = [];
  const queue = (more: Graph[]): void => more.forEach((graph) => graphs.push(graph));
  for (const graph of graphs) {
    simplify(graph);
    queue(cutBetweenTangles(graph));
    const thickets = dispatchThickets(graph);
    const { outlined, dispatchers } = giveLoopsOneEntry(graph);
    queue(outlined);
    queue(cutDeepLoops(graph));
    for (const head of [...thickets, ...dispatchers, ...dispatchOverlaps(graph)])
      reportDispatch(program, head);
    queue(cutLongChains(graph));
    if (!keepsWhole) queue(outlineCommands(graph));
    queue(thinOut(graph, headTests));
    queue(removeLabels(graph, headTests, budget));
    const body = render(graph, headTests).code.statements;
    tidy(body);
    const whole = { routine: graph.routine, body };
    const isKept = keepsWhole && !isVast(body);
    for (const each of isKept ? [whole] : cutAtSeams(whole, program.statements))
      functions.push(each);
  }
  const [main, ...others] = functions;
  others.sort((first, second) => first.routine.origin.index - second.routine.origin.index);
  return {
    program,
    functions: [main, ...others],
    shared: [],
    copiedStatements: countCopies(graphs),
  };
}

function reportDispatch(program: Program, { origin, next }: Block): void {
  program.diagnostics.push({
    rule: "dispatch-loop",
    severity: "info",
    line: origin.line.number,
    place: origin.line.locate(origin.start, origin.end),
    message: `Jumps reach ${next.length} places here too freely to nest, so they are written as a switch in a loop.`,
  });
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
