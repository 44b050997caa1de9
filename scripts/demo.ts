// Shows the main job on examples/maze.bas, through the built command.
import { execFileSync } from "node:child_process";

const LISTING = "examples/maze.bas";

/** Shows a command as if typed, then what it prints. */
function show(caption: string, args: string[], typed = ""): void {
  const pipe = typed && `echo ${typed} | `;
  console.log(`\n=== ${caption}\n$ ${pipe}npx ungoto ${args.join(" ")}\n`);
  execFileSync(process.execPath, ["dist/cli.cjs", ...args], {
    input: typed && `${typed}\n`,
    stdio: ["pipe", "inherit", "inherit"],
  });
}

show("A maze program in the BASIC of 1976", ["list", LISTING]);
show("The same program as structured TypeScript", ["convert", LISTING]);
show("That TypeScript, running", ["run", LISTING], "16,7");
console.log(`\nTo play it yourself: npx ungoto run ${LISTING}`);
