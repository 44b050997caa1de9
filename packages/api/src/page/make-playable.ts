import { eachMapping, originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { asDataUrl, linkProgram } from "../run/link-program.ts";
import { mapOfStripping } from "../run/strip-types.ts";
import { changesOf, type Origin, type Playable } from "./playable.ts";

/** Joins a converted program to the code of its runtime. */
export function makePlayable(
  { code, sourceMap }: { code: string; sourceMap: string },
  runtime: string,
): Playable {
  const toListing = new TraceMap(sourceMap);
  const origins: Origin[] = [];
  eachMapping(new TraceMap(mapOfStripping(code)), (mapping) => {
    if (mapping.originalLine === null) return;
    const position = { line: mapping.originalLine, column: mapping.originalColumn };
    const { name } = originalPositionFor(toListing, position);
    origins.push([mapping.generatedLine, mapping.generatedColumn, name ? `line ${name}` : ""]);
  });
  return {
    url: linkProgram(code, asDataUrl(runtime, "ungoto:runtime")),
    origins: changesOf(origins),
  };
}
