import { actionOf, type Operation } from "@ungoto/lower/ir";
import { Evaluation } from "./evaluate.ts";
import type { Possible, Store } from "./store.ts";
import { resultOf } from "./transfer.ts";
import type { World } from "./world.ts";

/** The fields that a row starts with. */
const EARLIER = 0;
const HOLDS_FOR = 1;
const VALUE = 2;
const LANDMARKS = 3;
const INPUTS = 4;

/** For which draws a row holds. */
const ANY = 0;
const IDEAL = 1;
const REAL = 2;

/**
 * What each step has done with each set of inputs that it has met. Most visits to a step bring news
 * only of other variables, and later rounds and analyses repeat most of the first, so each is worked
 * out once. There can be millions, so they are rows in one table of the pool's numbers.
 *
 * After its fields a row has the slots that the step reads. Then for each successor it has 1 if
 * control can go there, and those slots as they are there, since tests and checks narrow them.
 */
export class Outcomes {
  private table = new Int32Array(1024);
  private end = 1;
  /** For each step, the first of a chain of its rows. */
  private latest: number[] = [];
  private operations: Operation[] = [];

  /** Forgets the steps that no longer do as they did. */
  keepFor(operations: Operation[]): void {
    const earlier = this.operations;
    this.latest = operations.map((operation, id) =>
      id < earlier.length && workOf(earlier[id]) === workOf(operation) ? this.latest[id] : 0,
    );
    this.operations = operations;
  }

  /** The row for a step that is reached with this store. `last` is the likeliest, or 0. */
  find(id: number, before: Store, last: number, world: World): number {
    if (last !== 0 && this.fits(last, id, before, world)) return last;
    const unfit = world.isIdeal ? REAL : IDEAL;
    for (let row = this.latest[id]; row !== 0; row = this.table[row + EARLIER]) {
      if (row === last || this.table[row + HOLDS_FOR] === unfit) continue;
      if (this.fits(row, id, before, world)) return row;
    }
    return (this.latest[id] = this.add(id, before, world));
  }

  /** What `before` becomes on the way to one successor, but for the value that is assigned. */
  after(row: number, id: number, way: number, before: Store, { reads, layout }: World): Possible {
    const { table } = this;
    const slots = reads[id];
    const outputs = row + INPUTS + (slots.length + 1) * (way + 1);
    if (table[outputs - 1] === 0) return undefined;
    let store = before;
    for (let at = 0; at < slots.length; at++) {
      const output = table[outputs + at];
      if (output !== table[row + INPUTS + at]) store = layout.put(store, slots[at], output);
    }
    return store;
  }

  /** What is assigned to a plain variable or an element, or 0. */
  valueIn(row: number): number {
    return this.table[row + VALUE];
  }

  dependsOnDraws(row: number): boolean {
    return this.table[row + HOLDS_FOR] !== ANY;
  }

  /** Each slot that was tested for equality with a constant, and that constant. */
  eachLandmark(row: number, note: (slot: number, constant: number) => void): void {
    const { table } = this;
    for (let at = table[row + LANDMARKS]; table[at + 1] !== 0; at += 2)
      note(table[at], table[at + 1]);
  }

  private fits(row: number, id: number, before: Store, { reads, layout }: World): boolean {
    const slots = reads[id];
    for (let at = 0; at < slots.length; at++) {
      if (this.table[row + INPUTS + at] !== layout.at(before, slots[at])) return false;
    }
    return true;
  }

  private add(id: number, before: Store, world: World): number {
    const { reads, layout } = world;
    const landmarks: number[] = (world.landmarks = []);
    world.drawsDiffer = false;
    const { after, value } = resultOf(this.operations[id], new Evaluation(before, world));
    world.landmarks = undefined;

    const slots = reads[id];
    const row = this.end;
    const tail = row + INPUTS + (slots.length + 1) * (after.length + 1) - 1;
    const table = this.upTo(tail + landmarks.length + 2);
    table[row + EARLIER] = this.latest[id];
    table[row + HOLDS_FOR] = !world.drawsDiffer ? ANY : world.isIdeal ? IDEAL : REAL;
    table[row + VALUE] = value ? layout.pool.idOf(value) : 0;
    table[row + LANDMARKS] = tail;
    for (let way = -1; way < after.length; way++) {
      const store = way < 0 ? before : after[way]?.store;
      if (!store) continue;
      const start = row + INPUTS + (slots.length + 1) * (way + 1);
      if (way >= 0) table[start - 1] = 1;
      for (let at = 0; at < slots.length; at++) table[start + at] = layout.at(store, slots[at]);
    }
    if (landmarks.length > 0) table.set(landmarks, tail);
    return row;
  }

  private upTo(end: number): Int32Array {
    this.end = end;
    if (end > this.table.length) {
      const table = new Int32Array(end * 2);
      table.set(this.table);
      this.table = table;
    }
    return this.table;
  }
}

/** Copies of a program share this, though not the operation that holds it. */
function workOf(operation: Operation): unknown {
  return operation.kind === "branch" ? operation.condition : (actionOf(operation) ?? operation);
}
