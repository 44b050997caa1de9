import { call } from "../build.ts";
import type { Context } from "../context.ts";
import type { Expression } from "../ir/expression.ts";
import { mapDeep, mapOperation } from "../ir/walk.ts";

const FILE_READERS = /^file(Bytes|Line|String|Number|Double)$/;

/** In a listing that names KYBD:, any read of a file may have to wait for keys. */
export function awaitKeyboardFiles({ program: { listing, steps } }: Context): void {
  if (!listing.lines.some(({ text }) => /KYBD/i.test(text))) return;
  const waiting = (part: Expression): Expression => {
    if (part.kind !== "builtin" || !FILE_READERS.test(part.builtin.name)) return part;
    const builtin = { ...part.builtin, name: "fromKeyboard", waits: true, domain: undefined };
    return { ...part, builtin, args: [call({ ...part.builtin, constant: true }), ...part.args] };
  };
  for (const step of steps)
    step.operation = mapOperation(step.operation, (value) => mapDeep(value, waiting));
}
