/** Writes sets of items as `bigint`s, which `|`, `&` and `===` work on. An item's first use gives it a bit. */
export class Bits<Item> {
  private readonly bits = new Map<Item, bigint>();
  private readonly items: Item[] = [];

  of(item: Item): bigint {
    let bit = this.bits.get(item);
    if (bit === undefined) this.bits.set(item, (bit = 1n << BigInt(this.items.push(item) - 1)));
    return bit;
  }

  ofAll(items: Iterable<Item>): bigint {
    let set = 0n;
    for (const item of items) set |= this.of(item);
    return set;
  }

  has(set: bigint, item: Item): boolean {
    return (set & (this.bits.get(item) ?? 0n)) !== 0n;
  }

  /** In the order of their first use. */
  itemsIn(set: bigint): Item[] {
    const digits = set.toString(2);
    const items: Item[] = [];
    for (let at = digits.length; at > 0 && (at = digits.lastIndexOf("1", at - 1)) >= 0;) {
      items.push(this.items[digits.length - 1 - at]);
    }
    return items;
  }
}
