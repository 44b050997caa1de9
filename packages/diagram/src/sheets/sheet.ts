import { append } from "@ungoto/base";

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
  readonly items = new Map<string, Shape | Box>();
  readonly arrows: (Arrow & { from: string; to: string })[] = [];
  private readonly contents = new Map<string | undefined, [id: string, item: Shape | Box][]>();

  constructor(title: string) {
    this.title = title;
  }

  add(id: string, item: Shape | Box, box?: string): string {
    this.items.set(id, item);
    append(this.contents, box, [id, item]);
    return id;
  }

  join(from: string, to: string, { kind, label, rises, isDirect }: Arrow): void {
    this.arrows.push({ from, to, kind, label, rises, isDirect });
  }

  /** Keeps one shape under another, with no arrow seen. */
  hold(above: string, below: string): void {
    this.join(above, below, { kind: "order", label: "", rises: false });
  }

  /** What lies directly in a box or, given none, on the sheet. */
  inside(box?: string): [id: string, item: Shape | Box][] {
    return this.contents.get(box) ?? [];
  }
}

export function isBox(item: Shape | Box): item is Box {
  return "title" in item;
}
