const READS_BEFORE_MOVING = 1000;
/** A program that prints while it watches the clock must also get to its end. */
const BUSY_READS_BEFORE_MOVING = 20_000;
const TICK = 1000 / 60;

export interface StillClock {
  now(): number;
  /** Tells the clock of input or output, which shows that the program is not just waiting. */
  noteActivity(): void;
}

/** A clock for repeatable runs: it starts at 0, and moves only while a program sits waiting on it. */
export function stillClock(): StillClock {
  let ticks = 0;
  let idleReads = 0;
  let reads = 0;
  return {
    now() {
      if (++reads > BUSY_READS_BEFORE_MOVING || ++idleReads > READS_BEFORE_MOVING) ticks++;
      return ticks * TICK;
    },
    noteActivity() {
      idleReads = 0;
    },
  };
}
