import { parseNames, type NamesFile } from "@ungoto/names";
import { asFile, type Options } from "./options.ts";

export function namesFileOf({ names }: Pick<Options, "names">): NamesFile | undefined {
  return names === undefined ? undefined : parseNames(asFile(names, "names"));
}
