/** One of many that are numbered from 0 with few gaps, so that a side table can be an array. */
export interface Numbered {
  readonly id: number;
}

/**
 * A set that keeps the order of adding, with a byte for each id in place of a hash table. For many
 * small searches of one large graph, `clear` one set and use it again.
 */
export class IdSet<Item extends Numbered> {
  readonly items: Item[] = [];
  private marks: Uint8Array;

  /** It grows if an id is not below `room`. */
  constructor(room: number, items?: readonly Item[]) {
    this.marks = new Uint8Array(room);
    if (items) this.addAll(items);
  }

  get size(): number {
    return this.items.length;
  }

  has({ id }: Item): boolean {
    return id < this.marks.length && this.marks[id] === 1;
  }

  /** Whether it was new. */
  add(item: Item): boolean {
    const { id } = item;
    if (id >= this.marks.length) {
      const marks = new Uint8Array(id * 2 + 1);
      marks.set(this.marks);
      this.marks = marks;
    } else if (this.marks[id] === 1) return false;
    this.marks[id] = 1;
    this.items.push(item);
    return true;
  }

  addAll(items: readonly Item[]): this {
    for (let at = 0; at < items.length; at++) this.add(items[at]);
    return this;
  }

  /** Adds all that its items lead to through those that it `allows`, in the order of `reach`. */
  spread(successors: (item: Item) => readonly Item[], allows?: (item: Item) => boolean): this {
    const { items } = this;
    for (let done = 0; done < items.length; done++) {
      const onward = successors(items[done]);
      for (let at = 0; at < onward.length; at++) {
        if (!allows || allows(onward[at])) this.add(onward[at]);
      }
    }
    return this;
  }

  clear(): this {
    for (let item; (item = this.items.pop());) this.marks[item.id] = 0;
    return this;
  }

  [Symbol.iterator](): Iterator<Item> {
    return this.items.values();
  }
}
