import { listed } from "@ungoto/base";
import type { Traits } from "../../dialects/profile.ts";
import { RECORDS } from "../../dialects/registry.ts";
import type { DialectName } from "../../listing.ts";
import { speaksFor, type Finding } from "./evidence.ts";
import type { SampleLine } from "./sample.ts";

const MOST_NAMED = 3;

/** What a program must use, and the trait that must differ, for two dialects to behave differently. */
const DIFFERENCES: readonly [what: string, use: RegExp, trait?: (traits: Traits) => unknown][] = [
  ["random numbers", /RND/],
  ["rounding", /[/^[]|SQR|SIN|COS|TAN|ATN|LOG|EXP|\.\d|\d{7}/, ({ arithmetic }) => arithmetic],
  ["layout", /(?:PRINT|\?)[^:]*(?:TAB ?\(|@|,)/, ({ columns, zone }) => `${columns} ${zone}`],
  [
    "the blanks around numbers",
    /(?:PRINT|\?)[^:]*[A-Z\d)] ?(?:[;:]|$)/,
    ({ padsNumbers }) => padsNumbers,
  ],
  ["loops that start past their end", /FOR.*TO ?[A-Z(]/, ({ testsFirst }) => testsFirst],
  ["waiting for a key", /GET/, ({ meanings }) => meanings.GET],
  ["sound", /SOUND/, ({ meanings }) => meanings.SOUND],
  ["memory", /PEEK|POKE/],
];

export function describeChoice(dialect: DialectName, findings: Finding[]): string {
  const strongest = findings.toSorted(
    (first, second) =>
      second.weight / second.dialects.length - first.weight / first.dialects.length,
  );
  const name = (some: Finding[]): string =>
    listed(some.slice(0, MOST_NAMED).map((finding) => `${finding.name} (line ${finding.line})`));
  const agreeing = strongest.filter((finding) => speaksFor(finding, dialect));
  const opposing = strongest.filter((finding) => !speaksFor(finding, dialect));
  if (agreeing.length === 0 || (dialect === "altair" && opposing.length === 0)) {
    return "nothing in it points elsewhere";
  }
  return `it has ${name(agreeing)}${opposing.length > 0 ? `, though also ${name(opposing)}` : ""}`;
}

/** Nothing, if the program would behave the same in all of them. */
export function describeRivals(
  dialect: DialectName,
  rivals: DialectName[],
  sample: SampleLine[],
): string {
  const used = DIFFERENCES.filter(([, use]) => sample.some(({ code }) => use.test(code)));
  const differencesIn = (rival: DialectName): string[] =>
    used.flatMap(([what, , trait]) =>
      trait && trait(RECORDS[rival].traits) === trait(RECORDS[dialect].traits) ? [] : what,
    );
  const differing = rivals.filter((rival) => differencesIn(rival).length > 0);
  if (differing.length === 0) return "";
  const what = [...new Set(differing.flatMap(differencesIn))].slice(0, MOST_NAMED);
  return `; ${listed(differing)} would fit as well, but may differ in ${listed(what)}`;
}
