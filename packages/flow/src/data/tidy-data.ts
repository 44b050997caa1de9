import { inlineLoopBounds } from "../loops/counted-loops.ts";
import { makeBooleans } from "./booleans.ts";
import { removeDeadStores } from "./dead-stores.ts";
import { leaveClosedLoops, nameDelays } from "./loop-idioms.ts";
import { forgetPauses } from "./pauses.ts";
import { makeArraysAtDim } from "./plain-arrays.ts";
import { spellOutClears } from "./power-on.ts";
import { splitVariables } from "./split-variables.ts";
import { makeTables } from "./tables.ts";
import { findWebs, type DataState } from "./webs.ts";

/** They give the listing's variables the forms that a person would have chosen. */
export const DATA_PASSES = {
  inlineLoopBounds: ({ program }: DataState): void => inlineLoopBounds(program),
  leaveClosedLoops,
  nameDelays,
  makeArraysAtDim,
  makeTables,
  findWebs,
  forgetPauses,
  removeDeadStores,
  splitVariables,
  spellOutClears,
  makeBooleans,
};
