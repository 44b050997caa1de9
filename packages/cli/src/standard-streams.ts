import { EXIT, fileError } from "./failure.ts";
import { sayFailure } from "./messages.ts";

/** A reader that has seen enough, like `head`, ends us quietly. A full disk is an error. */
export function handleStreamErrors(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit(process.exitCode ?? EXIT.done);
    process.exit(sayFailure(fileError("write to standard output", error)));
  });
  // Messages that cannot be delivered are no reason to lose the result.
  process.stderr.on("error", () => {});
}
