import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { mapOfStripping } from "./strip-types.ts";

/** As source maps count: lines from 1, columns from 0. */
export interface Position {
  line: number;
  column: number;
}

/** Where a stack passes through the module at `url`, innermost first, as places in its TypeScript. */
export function framesIn(stack: string, url: string, code: string): Position[] {
  const stripping = new TraceMap(mapOfStripping(code));
  return stack.split("\n").flatMap((frame) => {
    const [, start, line, column] = /^(.*):(\d+):(\d+)\)?$/.exec(frame) ?? [];
    if (!start?.endsWith(url)) return [];
    const position = originalPositionFor(stripping, {
      line: Number(line),
      column: Number(column) - 1,
    });
    return position.line === null ? [] : [{ line: position.line, column: position.column }];
  });
}

/** A mapping's name is its BASIC line. The body of a DEF FN has none, so its caller is named. */
export function basicLineOf(frames: Position[], sourceMap: string): number | undefined {
  const map = new TraceMap(sourceMap);
  for (const frame of frames) {
    const { name } = originalPositionFor(map, frame);
    if (name) return /^\d/.test(name) ? Number(name) : undefined;
  }
  return undefined;
}
