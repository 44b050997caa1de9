import type { Diagnostic } from "@ungoto/base";
import type { Expression, Routine, UserFunction, Variable, Word } from "@ungoto/lower/ir";
import type { Label, StructuredProgram } from "@ungoto/structure/tree";
import { findChoices } from "./code/choices.ts";
import { findConstants } from "./code/constants.ts";
import { Context } from "./code/context.ts";
import { nameAuthored, nameFunctions } from "./code/functions.ts";
import { nameLabels } from "./code/labels.ts";
import { nameFlags, nameOutcomes, surveyOutcomes } from "./code/outcomes.ts";
import { Places } from "./code/places.ts";
import { nameTables } from "./code/tables.ts";
import { isTelling, type Entry } from "./entries.ts";
import { gatherEvidence } from "./evidence/gather.ts";

import type { NamesFile } from "./file/names-file.ts";
import { nameVariables } from "./name-variables.ts";
import { Registry } from "./registry.ts";
import { isFromListing } from "./spelling.ts";
import { surveyProgram } from "./survey.ts";

/** Every name in a converted program. */
export interface Naming {
  entries: Entry[];
  names: Map<Variable | Routine | UserFunction, string>;
  /** What BASIC called each variable whose name does not show it. */
  formerNames: Map<Variable, string>;
  /** The labels that jumps use. */
  labels: Map<Label, string>;
  /** How each `Word` is spelled, by its `value`. Within one union, no two are spelled alike. */
  words: Map<string, string>;
  /** The name of each union of words that is too long to write out where it is used. */
  unions: Map<Word[], string>;
  /** The number literals that are written as named constants. */
  constants: Map<Expression, string>;
  diagnostics: Diagnostic[];
}

function namesOf<Key>(entries: Iterable<readonly [Key, Entry]>): Map<Key, string> {
  return new Map(Array.from(entries, ([key, { name }]) => [key, name]));
}

/** Throws an InputError if a name that the user chose clashes. */
export function nameProgram(structured: StructuredProgram, file?: NamesFile): Naming {
  const { entries, builtins, module } = surveyProgram(structured);
  const registry = new Registry(builtins, file);
  const [variables, functions, flags] = (["variables", "functions", "flags"] as const).map(
    (section) => {
      const own = entries.filter((entry) => entry.section === section);
      registry.admit(section, own);
      return own;
    },
  );
  const holders = entries.flatMap(({ thing }) => ("words" in thing && thing.words ? thing : []));
  const outcomes = surveyOutcomes(holders, module);
  registry.admit("outcomes", [...outcomes.words.values(), ...new Set(outcomes.unions.values())]);

  const evidence = gatherEvidence(structured, variables);
  nameAuthored(functions, registry);
  const isSelector = ({ thing }: Entry): boolean => (thing as Variable).words !== undefined;
  const isTable = ({ thing }: Entry): boolean =>
    evidence.facts.constants.get(thing as Variable)?.kind === "object";
  nameVariables(
    variables.filter((entry) => !isTable(entry) && !isSelector(entry)),
    evidence,
    registry,
  );
  const context = new Context(evidence, entries);
  nameTables(variables.filter(isTable), context, registry);
  const choices = findChoices(context);
  nameFunctions(functions, context, choices, registry);
  const places = new Places(context);
  nameOutcomes(holders, outcomes, context, places, registry);
  const words = namesOf(outcomes.words);
  nameFlags([...flags, ...variables.filter(isSelector)], context, places, words, registry);
  const labels = nameLabels(context, places, registry);
  const constants = findConstants(context, choices, module);
  registry.admit(
    "constants",
    constants.map(({ entry }) => entry),
  );
  registry.settle(constants.map(({ entry }) => entry));

  const renamed = variables.filter(
    (entry) => isFromListing(entry.thing as Variable) && isTelling(entry),
  );
  return {
    entries: registry.entries,
    names: namesOf(entries.map((entry) => [entry.thing as Variable, entry])),
    formerNames: new Map(renamed.map(({ thing, stem }) => [thing as Variable, stem])),
    labels: namesOf(labels),
    words,
    unions: namesOf(outcomes.unions),
    constants: namesOf(
      constants.flatMap(({ entry, literals }) => literals.map((one) => [one, entry] as const)),
    ),
    diagnostics: registry.diagnostics,
  };
}
