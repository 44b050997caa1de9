export { isTelling, type Entry } from "./entries.ts";
export { parseNames, type NamesFile, type Section } from "./file/names-file.ts";
export { accountForNames } from "./file/starter.ts";
export { nameProgram, type Naming } from "./name-program.ts";
export { remarksAt, remarkText } from "./remarks.ts";
export { capitalised, isFromListing } from "./spelling.ts";
