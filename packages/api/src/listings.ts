export { Analysis } from "./analysis.ts";
export {
  EXPLAIN_FORMATS,
  GRAPH_FORMATS,
  GRAPH_VIEWS,
  type GraphFormat,
} from "./diagram-options.ts";
export { loadListing, type Reading } from "./load-listing.ts";
export { DIALECTS, isWidth, NUMBER_MODES, WIDTHS, type Options } from "./options.ts";
export { watchers, type Form } from "./run-passes.ts";
