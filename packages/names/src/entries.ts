import type { Routine, UserFunction, Variable, Word } from "@ungoto/lower/ir";
import type { Label } from "@ungoto/structure/tree";
import type { Section } from "./file/names-file.ts";
import type { Scope } from "./scope.ts";

/** A number that the listing has a word for. */
export interface Constant {
  value: number;
}

/** One thing that needs a name. */
export interface Entry {
  thing: Variable | Routine | UserFunction | Label | Word | Word[] | Constant;
  section: Section;
  /** Its key in a names file, less the `@line` that tells it from others with the same one. */
  stem: string;
  /** The BASIC lines that mention it, in order, once for each mention. */
  lines: number[];
  /** Where its name must be free. */
  scopes: Scope<Entry>[];
  /** What it is called if nothing says what it means: `h`, `sub710`. */
  plain: string;
  /** Better names, the best first. */
  wanted: string[];
  /** Why they are wanted, for the user. */
  evidence: string;
  /** Of those that want one name, the heaviest gets it. */
  weight: number;
  chosen: { key: string; name: string } | undefined;
  /** Empty until it has been given one. */
  name: string;
}

export function newEntry(thing: Entry["thing"], section: Section, stem: string, plain = ""): Entry {
  return {
    thing,
    section,
    stem,
    lines: [],
    scopes: [],
    plain,
    wanted: [],
    evidence: "",
    weight: 0,
    chosen: undefined,
    name: "",
  };
}

/** Whether its name says more than its spelling in the listing, or its line, does. */
export function isTelling({ name, plain }: Entry): boolean {
  const use = name.startsWith(plain)
    ? name.slice(plain.length)
    : name.replace(/^new/, "").toLowerCase() === plain.toLowerCase()
      ? ""
      : undefined;
  return (
    use === undefined || !/^(Value|At\d+_?|Index|Input|Roll|Sum|Copy|Item|Result)?\d*$/.test(use)
  );
}
