// SWAP, VARPTR, ERASE and OPTION BASE ask whether a variable has come into being yet.
import { procedure, total } from "@ungoto/syntax/dialects";

/** Stands for the answer until `trackExistence`. With no variable it asks after any array. */
export const EXISTS = total("exists", "boolean");
export const MUST_EXIST = procedure("mustExist");
