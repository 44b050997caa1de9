import { convert, run } from "@ungoto/api";
import { expect, test } from "vitest";

/** In these listings a bar stands for the end of a row. */
export function rows(listing: string) {
  return listing.replaceAll(/ *\| */g, "\n");
}

export async function outcomeOf(listing: string, input: string[] = []) {
  const { output, error } = await run(rows(listing), { dialect: "qbasic", input });
  return error
    ? `${output}?${error.message}${error.line === undefined ? "" : ` in ${error.line}`}`
    : output;
}

export async function codeOf(listing: string) {
  return (await convert(rows(listing), { dialect: "qbasic" })).code;
}

export function prints(cases: [title: string, listing: string, output: string][]) {
  test.each(cases)("%s", async (_, listing, output) =>
    expect(await outcomeOf(listing)).toBe(output),
  );
}
