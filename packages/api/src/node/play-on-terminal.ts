import type { Host } from "@ungoto/runtime/hosts";
import { harmless, STDERR, STDOUT, writeAll } from "@ungoto/runtime/node";
import { fstatSync } from "node:fs";
import { formatEvent, type DebugEvent } from "../run/probe/debug-observer.ts";
import { observe } from "../run/probe/observe.ts";
import type { Job, Report, TerminalWorld } from "../run/protocol.ts";
import type { Play } from "../run/serve-jobs.ts";
import { allowTypeScript } from "./allow-typescript.ts";
import { playRecorded } from "./play-recorded.ts";
import { prepareTerminal } from "./prepare-terminal.ts";

/** Shows events on standard error, each on a row of its own even among the program's output. */
function eventWriter(host: Host): (event: DebugEvent) => void {
  const [output, errors] = [STDOUT, STDERR].map((descriptor) => fstatSync(descriptor));
  const areMixed = output.dev === errors.dev && output.ino === errors.ino;
  const write = host.write.bind(host);
  let inMidRow = false;
  host.write = (text) => {
    inMidRow = areMixed && !text.endsWith("\n");
    write(text);
  };
  return (event) => {
    writeAll(STDERR, `${inMidRow ? "\n" : ""}${harmless(formatEvent(event))}\n`);
    inMidRow = false;
  };
}

export async function playOnTerminal(
  { url, observation }: Job,
  world: TerminalWorld,
  play: Play,
): Promise<Report> {
  if (url.startsWith("file:")) await allowTypeScript();
  const host = prepareTerminal(url, world);
  const finish = observation && observe(observation, host, eventWriter(host));
  const ending = await (world.record === undefined
    ? play(url, host)
    : playRecorded(world.record, host, (watched) => play(url, watched)));
  return { ending, observed: finish?.() };
}
