#!/usr/bin/env node
import yargs, { type Argv } from "yargs";
import manifest from "../../../package.json" with { type: "json" };
import type { Command, Flags } from "./command.ts";
import { convertCommand } from "./commands/convert.ts";
import { listCommand } from "./commands/list.ts";
import { runCommand } from "./commands/run.ts";
import { UserError } from "./failure.ts";
import { sayFailure } from "./messages.ts";
import { handleStreamErrors } from "./standard-streams.ts";

const COMMANDS: Command[] = [convertCommand, runCommand, listCommand];

const FILES = {
  none: { usage: "", least: 0, most: 0, rule: "takes no file" },
  one: { usage: " FILE", least: 1, most: 1, rule: "takes one file (or - for standard input)" },
  many: { usage: " FILE...", least: 1, most: Infinity, rule: "needs a file or a folder" },
};

function checkValues(flags: Flags, values: Record<string, unknown>): true {
  for (const [name, { array }] of Object.entries(flags)) {
    const value = values[name];
    if (Array.isArray(value) && !array) throw new Error(`--${name} is given more than once`);
    const given = [value].flat();
    if (given.length === 0 || given.includes("")) throw new Error(`--${name} needs a value`);
  }
  return true;
}

/** Files are taken from the leftover arguments, since yargs drops "-" from a declared positional. */
function describeCommand(parser: Argv, { name, summary, files, flags, examples }: Command): Argv {
  const { usage, least, most, rule } = FILES[files];
  return parser
    .options(flags)
    .usage(`ungoto ${name}${usage} [options]\n\n${summary}`)
    .example((examples ?? []).map(([typed, effect]) => [`ungoto ${name} ${typed}`, effect]))
    .strictCommands(false)
    .demandCommand(least, most, `${name} ${rule}`, `${name} ${rule}`)
    .check((values) => checkValues(flags, values));
}

async function main(args: string[]): Promise<void> {
  const parser = yargs(args)
    .scriptName("ungoto")
    .usage(`ungoto COMMAND [options]\n\n${manifest.description}`)
    .parserConfiguration({
      "greedy-arrays": false,
      "parse-positional-numbers": false,
      "camel-case-expansion": false,
      "dot-notation": false,
      "boolean-negation": false,
    })
    .locale("en")
    .version(manifest.version)
    .alias("help", "h")
    .wrap(Math.min(process.stdout.columns || 100, 100))
    .demandCommand(1, `name a command: ${COMMANDS.map(({ name }) => name).join(", ")}`)
    .strictCommands()
    .strictOptions()
    .recommendCommands()
    .exitProcess(false)
    .fail((message, error) => {
      if (!message) throw error;
      const topic = COMMANDS.some(({ name }) => name === args[0]) ? `${args[0]} ` : "";
      throw new UserError(`${message.replace(/\s*\n\s*/g, " ")} (see ungoto ${topic}--help)`);
    });
  for (const command of COMMANDS) {
    parser.command(
      command.name,
      command.summary,
      (inner) => describeCommand(inner, command),
      async (values) => {
        process.exitCode = await command.run(values._.slice(1).map(String), values);
      },
    );
  }
  await parser.parseAsync();
}

handleStreamErrors();
try {
  await main(process.argv.slice(2));
} catch (error) {
  process.exitCode = sayFailure(error);
}
