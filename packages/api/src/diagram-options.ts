// Kept apart from graph.ts and explain.ts, so that the command line can list them without loading those.

export const GRAPH_FORMATS = ["svg", "dot", "mermaid", "json", "html"] as const;
export const GRAPH_VIEWS = ["flow", "calls", "overview"] as const;
export const EXPLAIN_FORMATS = ["text", "markdown", "json"] as const;

export type GraphFormat = (typeof GRAPH_FORMATS)[number];
export type GraphView = (typeof GRAPH_VIEWS)[number];
export type ExplainFormat = (typeof EXPLAIN_FORMATS)[number];
