import { Graph } from "@dagrejs/graphlib";

export interface Shape {
  /** A `stub` stands for what is outside a cut; a `part` for a routine or a stretch of lines. */
  kind: "block" | "terminal" | "stub" | "part";
  heading?: string;
  rows: string[];
  /** The BASIC lines that it shows. */
  lines: number[];
  mark?: "entry" | "unreachable" | "data" | "fault";
  /** The place, in the drawing's list of parts, of the part that it leads to. */
  part?: number;
}

export interface Box {
  kind: "loop" | "ill-structured" | "subroutine";
  title: string;
}

export interface Arrow {
  /** An `order` arrow is not seen: it keeps a block that nothing reaches in its place. */
  kind: "flow" | "back" | "call" | "never" | "suspect" | "proposed" | "order";
  label: string;
  /** It points up the listing. */
  rises: boolean;
  /** It joins neighbours in the listing, which are best drawn one under the other. */
  isDirect?: boolean;
}

/** One picture in no particular format: shapes, nested in boxes and joined by arrows. */
export class Sheet {
  readonly title: string;
  private readonly graph = new Graph<undefined, Shape | Box, Arrow>({
    compound: true,
    multigraph: true,
  });

  constructor(title: string) {
    this.title = title;
  }

  has(id: string): boolean {
    return this.graph.hasNode(id);
  }

  add(id: string, item: Shape | Box, parent?: string): string {
    this.graph.setNode(id, item);
    if (parent) this.graph.setParent(id, parent);
    return id;
  }

  join(from: string, to: string, arrow: Arrow): void {
    this.graph.setEdge(from, to, arrow, String(this.graph.edgeCount()));
  }

  /** What lies directly in a box or, given none, on the sheet. */
  inside(box?: string): [id: string, item: Shape | Box][] {
    return this.graph.children(box).map((id) => [id, this.graph.node(id)]);
  }

  get items(): [id: string, item: Shape | Box][] {
    return this.graph.nodes().map((id) => [id, this.graph.node(id)]);
  }

  get arrows(): (Arrow & { from: string; to: string })[] {
    return this.graph
      .edges()
      .map((edge) => ({ ...this.graph.edge(edge), from: edge.v, to: edge.w }));
  }
}

export function isBox(item: Shape | Box): item is Box {
  return "title" in item;
}
