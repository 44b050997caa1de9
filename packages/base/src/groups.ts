/** Union-find. */
export class Groups<Item> {
  private readonly parents = new Map<Item, Item>();

  find(item: Item): Item {
    let root = item;
    for (let parent; (parent = this.parents.get(root)) !== undefined;) root = parent;
    for (let each = item; each !== root;) {
      const parent = this.parents.get(each) as Item;
      this.parents.set(each, root);
      each = parent;
    }
    return root;
  }

  /** The group is then known by what `second` was known by. */
  join(first: Item, second: Item): void {
    const one = this.find(first);
    const other = this.find(second);
    if (one !== other) this.parents.set(one, other);
  }
}
