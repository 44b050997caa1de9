// What Disk BASIC adds to Level II, short of its files.
import { readLine } from "../core/input.ts";
import { machine } from "../core/machine.ts";
import { pollClock } from "../core/time.ts";
import { doubleToBytes, toDouble, type Numeric } from "../double/double.ts";
import { csng } from "./doubles.ts";
import { cint } from "./numbers.ts";

const DAY = 86_400_000;

export async function lineInput(prompt = ""): Promise<string> {
  return await readLine(prompt);
}

/** TIME$, as mm/dd/yy hh:mm:ss. A clock that has not been set has zeros for its date. */
export async function time(): Promise<string> {
  const now = await pollClock("TIME$");
  const iso = new Date(now).toISOString();
  const date = now < DAY ? "00/00/00" : `${iso.slice(5, 7)}/${iso.slice(8, 10)}/${iso.slice(2, 4)}`;
  return `${date} ${iso.slice(11, 19)}`;
}

/** DEF USR. Only a host can run the code, so only a host needs to know where it is. */
export function defUsr(slot: number, address: number): void {
  machine.host.hardware?.device?.("DEF USR", slot, cint(address) & 0xffff);
}

/** A single is stored as the top half of a double. */
export function mks(value: number): string {
  return mkd(csng(value)).slice(4);
}

export function mkd(value: Numeric): string {
  return doubleToBytes(toDouble(value));
}
