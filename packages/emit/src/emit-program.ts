import type { Diagnostic } from "@ungoto/base";
import type { StructuredProgram } from "@ungoto/structure/tree";
import { placeComments, type CommentOptions } from "./comments/place-comments.ts";
import { formatCode } from "./format/format-code.ts";
import { Marks, unmarked } from "./format/marks.ts";
import { makeSourceMap } from "./format/source-map.ts";
import { nameProgram } from "./names/name-program.ts";
import type { NamesFile } from "./names/names-file.ts";
import { makeDraft } from "./prepare/draft.ts";
import { dropUnreachable } from "./prepare/drop-unreachable.ts";
import { dropUnused } from "./prepare/drop-unused.ts";
import { inlineResults } from "./prepare/inline-results.ts";
import { tidyDeclarations } from "./prepare/tidy-declarations.ts";
import { analyseCalls } from "./typing/calls.ts";
import { findNestedCalls } from "./typing/recursion.ts";
import { findTypeHints } from "./typing/type-hints.ts";
import { writeModule } from "./write/module.ts";
import type { Writer } from "./write/writer.ts";

export interface EmitOptions extends CommentOptions {
  names?: NamesFile;
}

export interface Emitted {
  code: string;
  /** Version 3, as JSON, with the fields of `BasicFields`. */
  sourceMap: string;
  diagnostics: Diagnostic[];
  /** The text of a names file that lists every name. */
  starterNames: string;
}

/** Writes a program as a TypeScript module. Throws an InputError if a chosen name clashes. */
export async function emitProgram(
  structured: StructuredProgram,
  options: EmitOptions = {},
): Promise<Emitted> {
  const { names, locals, starter, diagnostics } = nameProgram(structured, options.names);
  const draft = makeDraft(structured);
  for (const [variable, { original, routine }] of draft.originals) {
    names.set(variable, locals.get(routine)?.get(original) ?? variable.name);
  }
  inlineResults(draft);
  const calls = analyseCalls(draft);
  const cutOff = dropUnreachable(draft, calls.never);
  const usage = dropUnused(draft, calls.never);
  for (const { body } of draft.functions) tidyDeclarations(body, usage);
  const writer: Writer = {
    ...usage,
    ...calls,
    ...findTypeHints(draft, calls),
    nested: findNestedCalls(draft, calls),
    program: draft.program,
    names,
    takenNames: new Set(names.values()),
    comments: placeComments(draft, cutOff, options),
    marks: new Marks(),
    imports: new Set(),
    typesRead: new Set(),
  };
  const sections = writeModule(writer, draft, structured.program.listing.columns);
  const code = await formatCode(sections.map(unmarked));
  const marks = writer.marks.ofWords(sections.join("\n"));
  const sourceMap = makeSourceMap(code, marks, draft.program.listing);
  return { code, sourceMap, diagnostics, starterNames: starter };
}
