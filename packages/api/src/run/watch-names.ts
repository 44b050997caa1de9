import type { Plan } from "@ungoto/flow";
import { isTelling } from "@ungoto/names";
import type { Listing } from "@ungoto/syntax";
import { Analysis } from "../analysis.ts";
import { namesFileOf } from "../names-option.ts";
import type { Options } from "../options.ts";

/** Lets a watch name a variable as the converted code does. */
export class WatchNames {
  /** The watches, as the listing spells them. */
  readonly labels: string[];
  /** For each that was renamed, by its place, the name that it was asked for by. */
  private readonly asked = new Map<number, string>();

  constructor(watches: string[], listing: Listing, options: Options) {
    let stems: Map<string, string> | undefined;
    this.labels = watches.map((label, at) => {
      const [, name = "", subscripts] = /^([\w$]+)\s*(\(.*\))?$/.exec(label) ?? [];
      if (!/[a-z]/.test(name) || (name.length < 3 && options.names === undefined)) return label;
      stems ??= stemsByName(listing, options);
      const stem = stems.get(name);
      if (stem === undefined) return label;
      this.asked.set(at, name);
      return subscripts ? stem.replace("()", "") + subscripts : stem;
    });
  }

  /** Has the changes shown under the names that were asked for. */
  show({ watches, variables }: Plan): void {
    this.asked.forEach((name, at) => {
      for (const index of watches[at].variables) variables[index].name = name;
    });
  }
}

/** Of several variables with one name, the one that is mentioned most. */
function stemsByName(listing: Listing, options: Options): Map<string, string> {
  const analysis = new Analysis(listing, { endsWithStructure: true });
  const { entries } = analysis.converted(namesFileOf(options)).naming;
  const own = entries.filter(
    (entry) => "role" in entry.thing && entry.thing.role === "listing" && isTelling(entry),
  );
  return new Map(
    own.sort((a, b) => a.lines.length - b.lines.length).map(({ name, stem }) => [name, stem]),
  );
}
