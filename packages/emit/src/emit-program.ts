import { placeComments } from "./comments/place-comments.ts";
import { nameProgram } from "./names/name-program.ts";
import { copyTree } from "./prepare/copy-tree.ts";
import { dropUnreachable } from "./prepare/drop-unreachable.ts";
import { dropUnused } from "./prepare/drop-unused.ts";
import { inlineResults } from "./prepare/inline-results.ts";
import { tidyDeclarations } from "./prepare/tidy-declarations.ts";
import { analyseCalls, findNestedCalls } from "./typing/calls.ts";
import { findTypeHints } from "./typing/type-hints.ts";
import { writeModule } from "./write/module.ts";

export { Draft, type EmitOptions, type Emitted } from "./draft.ts";

/** Each takes the draft. After the last, its `emitted` is whole. */
export const EMIT_PASSES = {
  nameProgram,
  copyTree,
  inlineResults,
  analyseCalls,
  dropUnreachable,
  dropUnused,
  tidyDeclarations,
  findTypeHints,
  findNestedCalls,
  placeComments,
  writeModule,
};
