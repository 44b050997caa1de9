import type { Expression } from "../ir/expression.ts";
import type { Program } from "../ir/program.ts";
import type { SourceStatement } from "../ir/source.ts";
import { operandsOf } from "../ir/walk.ts";
import type { Site, Sources } from "./sources.ts";
import { isVarptr } from "./variable-pointers.ts";

const DEEPEST = 3;

/**
 * In a dialect with no map of memory, every PEEK and POKE has been warned of. Takes that back for
 * those whose address comes from VARPTR, which the runtime deals with itself.
 */
export function excuseVarptr(program: Program, sites: Site[], sources: Sources): void {
  function isPointer(value: Expression, origin: SourceStatement, depth: number): boolean {
    if (value.kind !== "variable") {
      return isVarptr(value) || operandsOf(value).some((part) => isPointer(part, origin, depth));
    }
    const given = depth < DEEPEST ? sources.of(value.variable, origin).slice(0, DEEPEST) : [];
    return given.some((one) => one.value && isPointer(one.value, one.origin, depth + 1));
  }

  const excused = new Set<string>();
  for (const { expression: call, origin } of sites) {
    if (call.kind !== "builtin" || !/^(peek|poke)$/.test(call.builtin.name)) continue;
    const { start, end } = (call.builtin.name === "peek" && call.span) || origin;
    if (isPointer(call.args[0], origin, 0))
      excused.add(JSON.stringify(origin.line.locate(start, end)));
  }
  program.diagnostics = program.diagnostics.filter(
    ({ rule, place }) => rule !== "needs-host" || !excused.has(JSON.stringify(place)),
  );
}
