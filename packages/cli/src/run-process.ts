import { EXIT, fileError } from "./failure.ts";
import { sayFailure } from "./messages.ts";

/** Makes the exit status of what `main` gives or throws, so that no stack trace is shown for bad input. */
export async function runProcess(main: () => Promise<number>): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, like `head`, is no error. A full disk is one.
    if (error.code === "EPIPE") process.exit(process.exitCode ?? EXIT.done);
    process.exit(sayFailure(fileError("write to standard output", error)).status);
  });
  // Messages that cannot be delivered are no reason to lose the result.
  process.stderr.on("error", () => {});
  process.exitCode = await main().catch((error) => sayFailure(error).status);
}
