import type { DataItem } from "./data.ts";
import type { Dialect } from "./dialect.ts";
import type { Host } from "./host.ts";
import type { TextScreen } from "./screen.ts";

/** What RUN makes afresh. */
export interface Session {
  readonly data: Readonly<Record<number, readonly DataItem[]>>;
  /** The lowest subscript of arrays dimensioned from now on. */
  arrayBase: number;
}

/** What lasts from power-on to the end of `main`. */
export interface Machine {
  readonly dialect: Dialect;
  readonly host: Host;
  readonly native: boolean;
  readonly screen: TextScreen | undefined;
  session: Session;
  /** Printed text that the host has not had yet. */
  unsent: string;
}

/** The machine that is running. Before the first run there is just enough to make arrays. */
export let machine = { session: { arrayBase: 0 } } as Machine;

export function switchOn(fresh: Machine): void {
  machine = fresh;
}

/** Thrown to unwind a program that has not failed. Known by name: a host may have its own copy. */
export class Halt {
  readonly name = "Halt";
  readonly end: "end" | "input" | "stopped";

  constructor(end: Halt["end"]) {
    this.end = end;
  }
}

function stateOf<State>(owner: () => object, create: () => State): () => State {
  let madeFor: object | undefined;
  let state: State;
  return () => {
    if (madeFor !== owner()) {
      state = create();
      madeFor = owner();
    }
    return state;
  };
}

/** State made on first use in each call of `main`. Mark the call as pure, so that it can be shaken out. */
export function perMachine<State>(create: () => State): () => State {
  return stateOf(() => machine, create);
}

/** The same, but RUN and CHAIN also make it afresh. */
export function perSession<State>(create: () => State): () => State {
  return stateOf(() => machine.session, create);
}

/** Every wait on the host goes through here, so that a run which was replaced never goes on. */
export async function waitFor<Value>(pending: Value | Promise<Value>): Promise<Value> {
  const waiting = machine;
  const value = await pending;
  if (machine !== waiting) throw new Halt("stopped");
  return value;
}
