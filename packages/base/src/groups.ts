/** Union-find. */
export class Groups<Item> {
  private readonly parents = new Map<Item, Item>();

  find(item: Item): Item {
    let root = item;
    while (this.parents.has(root)) root = this.parents.get(root) as Item;
    for (let each = item; each !== root;) {
      const parent = this.parents.get(each) as Item;
      this.parents.set(each, root);
      each = parent;
    }
    return root;
  }

  /** The group is then known by what `second` was known by. */
  join(first: Item, second: Item): void {
    const [a, b] = [this.find(first), this.find(second)];
    if (a !== b) this.parents.set(a, b);
  }
}
