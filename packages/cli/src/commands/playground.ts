import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { defineCommand } from "../command.ts";
import { EXIT, fileError, UserError } from "../failure.ts";
import { say } from "../messages.ts";
import { printResult, statOf } from "../write-files.ts";

const LOOPBACK = "127.0.0.1";
/** A browser keeps the saved listing by port, so the same one is used whenever it is free. */
const USUAL_PORT = 6502;
const ANY_PORT = 0;

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    throw fileError(`listen on port ${port}`, error);
  }
}

export const playgroundCommand = defineCommand({
  name: "playground",
  summary: "Edit, convert and play listings in a browser",
  files: "none",
  flags: {
    port: {
      type: "number",
      describe: `Port to listen on (default: ${USUAL_PORT} if it is free)`,
      coerce(port: number): number {
        if (Number.isInteger(port) && port >= 0 && port <= 65535) return port;
        throw new Error("--port must be a whole number from 0 to 65535");
      },
    },
  },
  async run(_, { port }) {
    const folder = fileURLToPath(new URL("playground", import.meta.url));
    if (!statOf(folder)) throw new UserError("this build has no playground; run npm run build");
    const { serveFiles } = await import("../playground/serve-files.ts");
    const server = serveFiles(folder);
    await listen(server, port ?? USUAL_PORT).catch((error) => {
      if (port !== undefined) throw error;
      return listen(server, ANY_PORT);
    });
    printResult(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/\n`);
    say("Open that address in a browser. Ctrl-C stops the server.");
    await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
    server.close().closeAllConnections();
    return EXIT.done;
  },
});
