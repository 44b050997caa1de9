import { buildModel, draw, type Drawing, type LineRange } from "@ungoto/diagram";
import { Analysis } from "./analysis.ts";
import { loadListing, type Reading } from "./load-listing.ts";
import { checkChoice, GRAPH_FORMATS, GRAPH_VIEWS } from "./options.ts";
import type { GraphFormat, GraphView, Options, Source } from "./options.ts";
import { spellListing, suspicionsOf, withFaults } from "./spell-listing.ts";

export interface GraphOptions extends Options {
  /** "svg" if left out. */
  format?: GraphFormat;
  /** "flow" if left out, which for a large program gives the overview. */
  view?: GraphView;
  /** Draws only the blocks that have a line in this range. */
  lines?: LineRange;
  /** Draws only the routine that starts at this line, or holds it. */
  routine?: number;
  /** Gives each of an overview's parts its own `text`. A page or JSON holds them all anyway. */
  drawParts?: boolean;
}

export interface GraphResult extends Reading, Drawing {
  format: GraphFormat;
}

/** Draws a listing's flow, or which of its subroutines call which. */
export async function graph(source: Source, options: GraphOptions = {}): Promise<GraphResult> {
  return graphAnalysed(new Analysis(loadListing(source, options)), options);
}

/** @internal */
export async function graphAnalysed(
  analysis: Analysis,
  options: GraphOptions,
): Promise<GraphResult> {
  const { format = "svg", view = "flow", lines, routine, drawParts } = options;
  checkChoice("format", format, GRAPH_FORMATS);
  checkChoice("view", view, GRAPH_VIEWS);
  if (lines !== undefined && !(lines.from <= lines.to)) {
    throw new TypeError("lines must be { from, to }, with from no greater than to");
  }
  if (routine !== undefined && !Number.isInteger(routine)) {
    throw new TypeError("routine must be a line number");
  }
  const { spelling, reading } = spellListing(analysis, options);
  const suspicions = suspicionsOf(analysis);
  const model = buildModel(
    analysis.followed,
    spelling,
    suspicions.flatMap(({ proposed }) => proposed ?? []),
  );
  const drawing = await draw(model, suspicions, { format, view, lines, routine, drawParts });
  const read = withFaults(reading, model);
  return {
    ...read,
    ...drawing,
    diagnostics: [...read.diagnostics, ...drawing.diagnostics],
    format,
  };
}
