export { remarksAt, remarkText } from "../comments/remarks.ts";
export { applyChoices, type Entry } from "./entries.ts";
export { parseNames, type NamesFile, type Section } from "./names-file.ts";
export { surveyProgram } from "./survey.ts";
export { isFromListing } from "./variable-name.ts";
