/** Union-find over the numbers below a size. */
export class Groups {
  /** One more than each number's parent, or 0 if it has none. */
  private readonly parents: Int32Array;
  private readonly children: Int32Array;
  private childCount = 0;

  constructor(size: number) {
    this.parents = new Int32Array(size);
    this.children = new Int32Array(size);
  }

  find(item: number): number {
    const { parents } = this;
    let root = item;
    while (parents[root] !== 0) root = parents[root] - 1;
    for (let each = item; each !== root;) {
      const parent = parents[each] - 1;
      parents[each] = root + 1;
      each = parent;
    }
    return root;
  }

  /** The group is then known by what `second` was known by. */
  join(first: number, second: number): void {
    const one = this.find(first);
    const other = this.find(second);
    if (one === other) return;
    this.parents[one] = other + 1;
    this.children[this.childCount++] = one;
  }

  /** Parts them all again, in the time that it took to join them. */
  clear(): void {
    while (this.childCount > 0) this.parents[this.children[--this.childCount]] = 0;
  }
}
