#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { dispatch } from "./dispatch.ts";
import { runProcess } from "./run-process.ts";

// Left alone, V8 lets garbage grow to three times what is in use: gigabytes, for a vast listing.
setFlagsFromString("--heap-growing-percent=100");

await runProcess(() => dispatch(process.argv.slice(2)));
