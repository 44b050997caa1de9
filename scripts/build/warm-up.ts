// V8 compiles a function when it is first called. This calls the usual ones, and saves their code.
import { loadedScripts, loadScript } from "@ungoto/api/node";
import { EXIT } from "@ungoto/cli/failure";
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

interface Engine {
  cli(): typeof import("@ungoto/cli/dispatch");
  index(): typeof import("@ungoto/api");
}

const engine = loadScript<Engine>(pathToFileURL("dist/engine.js"));
// Each command listens on these.
process.stdout.setMaxListeners(0);
process.stderr.setMaxListeners(0);

async function warmUp(command: string): Promise<void> {
  for (const name of readdirSync("examples").filter((file) => file.endsWith(".bas"))) {
    await engine.cli().main([command, `examples/${name}`]);
    if (Number(process.exitCode) > EXIT.listingAtFault) process.exit();
  }
  process.exitCode = EXIT.done;
}

await warmUp("check");
for (const script of loadedScripts.values()) script.saveCache("check");
await warmUp("convert");
await engine.index().run(readFileSync("examples/maze.bas"));
for (const script of loadedScripts.values()) script.saveCache("all");
