import { lacking } from "./errors.ts";
import type { Hardware } from "./host.ts";
import { machine } from "./machine.ts";

/** One of the host's hardware calls. Without it the run stops, naming `feature` ("PEEK(5)"). */
export function hardware<Name extends keyof Hardware>(
  name: Name,
  feature: string,
): NonNullable<Hardware[Name]> {
  const calls = machine.host.hardware;
  const call = calls?.[name] ?? lacking(`hardware.${name}`, feature);
  return call.bind(calls) as NonNullable<Hardware[Name]>;
}
