#!/usr/bin/env node
import { dispatch } from "./dispatch.ts";
import { runProcess } from "./run-process.ts";
import { tuneEngine } from "./tune-engine.ts";

tuneEngine();
await runProcess(() => dispatch(process.argv.slice(2)));
