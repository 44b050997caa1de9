/** The search's own random choices, which are the same every time. */
export class Dice {
  private state = 0x2545f491;

  /** From 0 up to 1, by Marsaglia's xorshift. */
  fraction(): number {
    let bits = this.state;
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    this.state = bits ^= bits << 5;
    return (bits >>> 0) / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** A whole number; both ends are possible. */
  between(low: number, high: number): number {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }

  /** From 1 to `most`, with each doubling as likely as the next. */
  scale(most: number): number {
    const top = 2 << this.between(0, 31 - Math.clz32(most));
    return Math.min(this.between(top / 2, top - 1), most);
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.between(0, items.length - 1)];
  }

  /** Of a few picks, the one that costs least. */
  best<Item>(items: Item[], picks: number, costOf: (item: Item) => number): Item {
    let best = this.pick(items);
    for (let done = 1; done < picks; done++) {
      const other = this.pick(items);
      if (costOf(other) < costOf(best)) best = other;
    }
    return best;
  }
}
