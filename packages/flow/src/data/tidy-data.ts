import type { Program } from "@ungoto/lower/ir";
import { inlineLoopBounds } from "../loops/counted-loops.ts";
import { makeBooleans } from "./booleans.ts";
import { removeDeadStores } from "./dead-stores.ts";
import { leaveClosedLoops, nameDelays } from "./loop-idioms.ts";
import { forgetPauses } from "./pauses.ts";
import { makeArraysAtDim } from "./plain-arrays.ts";
import { spellOutClears } from "./power-on.ts";
import { splitVariables } from "./split-variables.ts";
import { makeTables } from "./tables.ts";
import { findWebs } from "./webs.ts";

/** Gives the listing's variables the forms that a person would have chosen. */
export function tidyData(program: Program): void {
  inlineLoopBounds(program);
  leaveClosedLoops(program);
  nameDelays(program);
  makeArraysAtDim(program);
  makeTables(program);
  const all = findWebs(program);
  forgetPauses(all);
  const webs = removeDeadStores(all);
  splitVariables(program, webs);
  spellOutClears(program, webs);
  makeBooleans(program, webs);
}
