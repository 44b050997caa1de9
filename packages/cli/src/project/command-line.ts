import { parseArgs, type ParseArgsConfig } from "node:util";
import { UserError } from "../failure.ts";

/** The flags and files of one of a project's scripts, which do without yargs. */
export function readCommandLine<const Options extends ParseArgsConfig["options"]>(
  options: Options,
  wanted: string[],
): ReturnType<typeof parseArgs<{ options: Options; allowPositionals: true }>> {
  try {
    const parsed = parseArgs({ options, allowPositionals: true });
    if (parsed.positionals.length === wanted.length) return parsed;
  } catch (error) {
    throw new UserError((error as Error).message);
  }
  throw new UserError(`name ${wanted.join(" and ")}`);
}
