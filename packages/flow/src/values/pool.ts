import { join, type Contents } from "./value.ts";

/** Numbers all the contents that an analysis stores, from 1, so that equal ones are one. */
export class Pool {
  private readonly all: Contents[] = [];
  /** By each one's key, and by the thing itself. */
  private readonly ids = new Map<Contents | string | number, number>();
  private readonly joins = new Map<number, number>();

  get size(): number {
    return this.all.length;
  }

  at(id: number): Contents {
    return this.all[id - 1];
  }

  idOf(contents: Contents): number {
    const known = this.ids.get(contents);
    if (known !== undefined) return known;
    const key = keyOf(contents);
    let id = this.ids.get(key);
    if (id === undefined) this.ids.set(key, (id = this.all.push(contents))).set(contents, id);
    return id;
  }

  /** Each pair is worked out once. */
  readonly join = (first: number, second: number): number => {
    // Szudzik's pairing, which keeps the key a small integer for as long as can be.
    const pair = first < second ? second * second + first : first * first + first + second;
    let id = this.joins.get(pair);
    if (id === undefined)
      this.joins.set(pair, (id = this.idOf(join(this.at(first), this.at(second)))));
    return id;
  };
}

function keyOf(contents: Contents): string | number {
  if (contents.kind === "string")
    return `${keyOf(contents.length)}$${JSON.stringify(contents.members)}`;
  if (contents.kind === "array") {
    const { elements, bounds, bare } = contents;
    return `${keyOf(elements)}(${typeof bounds === "object" ? bounds.map(keyOf).join(";") : bounds})${bare}`;
  }
  const { min, max, grain, nonZero, members } = contents;
  if (min === max) return min;
  return members ? members.join() : `${min} ${max} ${grain} ${nonZero}`;
}
