#!/usr/bin/env node
import { dispatch } from "./dispatch.ts";
import { runProcess } from "./run-process.ts";

await runProcess(() => dispatch(process.argv.slice(2)));
