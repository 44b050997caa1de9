import { run } from "@ungoto/api";
import type { DialectName } from "../../packages/syntax/src/listing.ts";
import { expect, test } from "vitest";

/** A format, a value, and what the original prints. */
const FACTS: Partial<Record<DialectName, [string, string, string][]>> = {
  gwbasic: [
    ["#^^^^", "1", " E+01"],
    ["#^^^^", "1#", "0D+01"],
    ["#^^^^", "-.5", "-E+01"],
    ["##^^^^", "0", "  E+00"],
    ["+#^^^^", "0", " +E+00"],
    ["#.^^^^", "-.5", "%-0.E+01"],
    ["##.##", "1E17", "% 1E+17"],
    ["##.##", "-2.5D30", "% 2.5D+30"],
    ["#.###", "9.999999E15", "% 9.999999E+15"],
    ["$$", "-9999999!", "%$9999999"],
    ["$$", "-9999999#", "%-$9999999"],
    [".############", "-.5", ".500000000000"],
  ],
  trs80: [
    ["##.##[[[[", "9.996", "10.00E+00"],
    ["+#[[[[", "95", "%+10E+01"],
    [".##[[[[", "1", ".01E+02"],
    [".#########[[[[", "-1", "%-10000000E+02"],
    ["########.[[[[", "-9.95", "%-9950000E-06"],
    ["**.#-", "1", "*1.0*"],
    ["**.#-", "-1", "*1.0-"],
    ["##", "-2.5E30", "% 2.5E+30"],
    ["##", "9999999900000000#", "%9999999900000000"],
  ],
  qbasic: [
    ["#^^^^", "95", "1E+02"],
    ["#^^^^", "-1", "%-1E+00"],
    ["$$#.#^^^^", "95", " $9.5E+01"],
    ["#", "32767", "%32767"],
    [".#", "32767", "%.3E+05"],
    ["#", "-9999999!", "%%-1E+07"],
    ["##-", "1234567!", "%12E+05 "],
    ["#", "-.004", "-"],
    ["##.#", "1234567.891#", "% 1.2D+04"],
    ["##.##^^^^", "1D+200", " 1.00D+%0"],
    ["###.##^^^^", ".00012345#", " 12.35D-05"],
  ],
};

test.each(Object.entries(FACTS))("the odd fields of PRINT USING in %s", async (dialect, facts) => {
  const listing = facts.map(
    ([format, value], index) => `${index + 1} PRINT USING "${format}|";${value}`,
  );
  const { output } = await run(listing.join("\n"), { dialect: dialect as DialectName });
  expect(output.split("|\n").slice(0, -1)).toEqual(facts.map(([, , printed]) => printed));
});
