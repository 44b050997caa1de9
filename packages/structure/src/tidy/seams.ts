import type { StructuredFunction } from "../tree.ts";

export function cutAtSeams(whole: StructuredFunction): StructuredFunction[] {
  return [whole];
}
