import { setFlagsFromString } from "node:v8";

/** Fits V8 to a compiler's work. Only the command does this, since flags hold for a whole process. */
export function tuneEngine(): void {
  // Left alone, V8 lets garbage grow to three times what is in use: gigabytes, for a vast listing.
  setFlagsFromString("--heap-growing-percent=100");
  // Most passes are over before optimising them could pay. Only Node 20's V8 has this flag.
  if (process.versions.v8.startsWith("11.3.")) setFlagsFromString("--interrupt-budget=1000000");
}
