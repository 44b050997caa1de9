import { declaredBy, statementsIn } from "@ungoto/structure/tree";
import type { Draft } from "../draft.ts";

const MOST_WRITTEN_OUT = 3;

/** Gives a name to each long union of words. Unions of the same words share one. */
export function nameUnions({ functions, shared, unions }: Draft): void {
  const holders = functions.flatMap(({ routine, body }) => [
    routine,
    ...routine.parameters,
    ...statementsIn(body).flatMap(declaredBy),
  ]);
  const names = new Map<string, string>();
  for (const { words } of [...holders, ...shared.map(({ variable }) => variable)]) {
    if (!words || words.length <= MOST_WRITTEN_OUT) continue;
    const key = words.map(({ value }) => value).join();
    if (!names.has(key)) names.set(key, `Outcome${names.size > 0 ? names.size + 1 : ""}`);
    unions.set(words, names.get(key) as string);
  }
}
