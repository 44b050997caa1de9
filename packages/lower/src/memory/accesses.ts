import { unsigned } from "@ungoto/syntax/dialects";
import type { ExpressionOf } from "../ir/expression.ts";
import type { SourceStatement } from "../ir/source.ts";
import type { Site } from "./sources.ts";
import type { Stretch, Trace, Tracer } from "./trace-numbers.ts";

/** A PEEK, a POKE, a WAIT or a call of machine code. */
export interface Access {
  kind: "peek" | "poke" | "wait" | "call";
  call: ExpressionOf<"builtin">;
  origin: SourceStatement;
  address: Trace;
  /** What is POKEd. */
  value?: Trace;
}

const KINDS: Record<string, Access["kind"] | undefined> = {
  peek: "peek",
  poll: "peek",
  poke: "poke",
  wait: "wait",
  sys: "call",
  call: "call",
};

function inMemory([first, last]: Stretch): Stretch {
  return [unsigned(first), Math.min(unsigned(first) + Math.floor(last) - Math.floor(first), 65535)];
}

export function accessesAt(sites: Site[], trace: Tracer): Access[] {
  return sites.flatMap(({ expression: call, origin }) => {
    const kind = call.kind === "builtin" ? KINDS[call.builtin.name] : undefined;
    if (!kind || call.kind !== "builtin") return [];
    const written = trace(call.args[0], origin);
    const address = { ...written, stretches: written.stretches.map(inMemory) };
    const value = kind === "poke" ? trace(call.args[1], origin) : undefined;
    return { kind, call, origin, address, value };
  });
}

export function reaches({ address }: Access, from: number, to = from): boolean {
  return address.stretches.some(([first, last]) => first <= to && last >= from);
}

/** Whether the number is known, and the test holds for all that it can be. */
export function isAlways({ stretches, isExact }: Trace, test: (value: number) => boolean): boolean {
  return (
    isExact &&
    stretches.every(([first, last]) => {
      let value = Math.floor(first);
      while (value <= last && value - first < 65536 && test(value)) value++;
      return value > last;
    })
  );
}
