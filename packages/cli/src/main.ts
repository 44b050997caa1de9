import { dispatch } from "./dispatch.ts";
import { runProcess } from "./run-process.ts";

export function main(args: string[]): Promise<void> {
  return runProcess(() => dispatch(args));
}
