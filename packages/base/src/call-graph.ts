import { Edges } from "./edges.ts";
import { reach } from "./search.ts";
import { solve } from "./solve.ts";

/** Which functions call which, whatever stands for a function. */
export class CallGraph<Node> {
  /** Those given, and then any others that they lead to. */
  readonly nodes: Node[];
  private readonly numbers = new Map<Node, number>();
  private readonly callees: Node[][] = [];
  private readonly callers: Node[][];
  private readonly edges: Edges;
  private recursive: Set<Node> | undefined;

  constructor(nodes: Iterable<Node>, calleesOf: (caller: Node) => Iterable<Node>) {
    const found = reach(nodes, (caller) => {
      const callees = [...new Set(calleesOf(caller))];
      this.numbers.set(caller, this.callees.push(callees) - 1);
      return callees;
    });
    this.nodes = [...found];
    this.callers = this.nodes.map(() => []);
    this.edges = Edges.of(found.size, (caller, targets) => {
      for (const callee of this.callees[caller]) {
        targets.push(this.numberOf(callee));
        this.callers[this.numberOf(callee)].push(this.nodes[caller]);
      }
    });
  }

  /** Each once, in the order given. */
  readonly calleesOf = (caller: Node): readonly Node[] => this.callees[this.numberOf(caller)] ?? [];

  /** Each once, in the order of `nodes`. */
  readonly callersOf = (callee: Node): readonly Node[] => this.callers[this.numberOf(callee)] ?? [];

  /** The groups that call each other in a ring, as `cyclesIn` gives them. */
  rings(): Node[][] {
    return this.edges.cycles().map((ring) => ring.map((number) => this.nodes[number]));
  }

  isRecursive(node: Node): boolean {
    return (this.recursive ??= new Set(this.rings().flat())).has(node);
  }

  /**
   * Works out a summary of each function, callees first. `summarise` runs once for each, and again
   * for the callers of any of which it says that its summary has changed.
   */
  settle(summarise: (node: Node) => boolean): void {
    const { nodes, callers } = this;
    // A node's fact is the time of the latest change among its callees.
    let time = 0;
    solve<number>({
      size: nodes.length,
      order: this.edges.postorder(),
      start: (send) => nodes.forEach((_, number) => send(number, time)),
      visit: (number, _, send) => {
        if (!summarise(nodes[number])) return;
        time++;
        for (const caller of callers[number]) send(this.numberOf(caller), time);
      },
      join: Math.max,
    });
  }

  /** For each function, its `own` set of `Bits` with those of all that it can lead to. */
  gather(own: (node: Node) => bigint): (node: Node) => bigint {
    const sets = new Map(this.nodes.map((node) => [node, own(node)]));
    const setOf = (node: Node): bigint => sets.get(node) ?? 0n;
    this.settle((node) => {
      const old = setOf(node);
      sets.set(
        node,
        this.calleesOf(node).reduce((set, callee) => set | setOf(callee), old),
      );
      return setOf(node) !== old;
    });
    return setOf;
  }

  private numberOf(node: Node): number {
    return this.numbers.get(node) ?? this.nodes.length;
  }
}
