/**
 * A graph of the numbers below `size`, in two flat arrays. Node `n` leads to the `targets` from
 * `starts[n]` up to `starts[n + 1]`.
 */
export class Edges {
  readonly size: number;
  readonly starts: Int32Array;
  readonly targets: Int32Array;

  private constructor(starts: Int32Array, targets: Int32Array) {
    this.size = starts.length - 1;
    this.starts = starts;
    this.targets = targets;
  }

  /** `list` pushes one node's targets. */
  static of(size: number, list: (node: number, targets: number[]) => void): Edges {
    const starts = new Int32Array(size + 1);
    const targets: number[] = [];
    for (let node = 0; node < size; node++) {
      list(node, targets);
      starts[node + 1] = targets.length;
    }
    return new Edges(starts, new Int32Array(targets));
  }

  /** Each node's predecessors, rising, once for each edge. */
  reversed(): Edges {
    const { size, starts, targets } = this;
    const ends = new Int32Array(size + 1);
    const sources = new Int32Array(targets.length);
    for (let edge = 0; edge < targets.length; edge++) ends[targets[edge]]++;
    for (let node = 0; node < size; node++) ends[node + 1] += ends[node];
    for (let node = size - 1; node >= 0; node--) {
      for (let edge = starts[node]; edge < starts[node + 1]; edge++) {
        sources[--ends[targets[edge]]] = node;
      }
    }
    return new Edges(ends, sources);
  }

  /** Each node after its successors, back edges aside, searching `from` one node or else from all. */
  postorder(from?: number): number[] {
    const { size, starts, targets } = this;
    const order: number[] = [];
    /** For a node that has been met, one more than the edge to follow next. */
    const cursors = new Int32Array(size);
    const path: number[] = [];
    for (let root = from ?? 0; root <= (from ?? size - 1); root++) {
      if (cursors[root] !== 0) continue;
      cursors[root] = starts[root] + 1;
      for (let node: number | undefined = root; node !== undefined;) {
        if (cursors[node] > starts[node + 1]) {
          order.push(node);
          node = path.pop();
          continue;
        }
        const next: number = targets[cursors[node]++ - 1];
        if (cursors[next] !== 0) continue;
        cursors[next] = starts[next] + 1;
        path.push(node);
        node = next;
      }
    }
    return order;
  }

  /** The strongly connected parts that hold a cycle, by Kosaraju's method. None leads to an earlier. */
  cycles(): number[][] {
    const order = this.postorder();
    const { starts, targets: sources } = this.reversed();
    const taken = new Uint8Array(this.size);
    const cycles: number[][] = [];
    const part: number[] = [];
    for (let root; (root = order.pop()) !== undefined;) {
      if (taken[root] === 1) continue;
      taken[root] = 1;
      part[0] = root;
      let count = 1;
      let isCycle = false;
      for (let done = 0; done < count; done++) {
        for (let edge = starts[part[done]]; edge < starts[part[done] + 1]; edge++) {
          const source = sources[edge];
          isCycle ||= source === root;
          if (taken[source] === 0) part[count++] = source;
          taken[source] = 1;
        }
      }
      if (isCycle) cycles.push(part.slice(0, count));
    }
    return cycles;
  }
}
