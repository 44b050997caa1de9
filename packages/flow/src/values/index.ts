export { analyseValues, type Values } from "./analyse-values.ts";
export { highest } from "./checks.ts";
export type { Facts } from "./facts.ts";
export { canBe, isWhole, liesIn, magnitudeOf, membersOf, type Numbers } from "./numbers.ts";
export { callOf, operationOf } from "./patterns.ts";
export { possibleSubscripts } from "./subscripts.ts";
export { includes, join, powerOnValue, type Value } from "./value.ts";
