import { hardware } from "../core/hardware.ts";
import { machine, perMachine } from "../core/machine.ts";
import { pause, spend } from "../core/time.ts";
import { toByte } from "../core/whole.ts";

/** Addresses that the runtime understands. With no `read`, they give back what was put there. */
export interface Region {
  from: number;
  /** The last address, if there are several. */
  to?: number;
  read?(address: number): number;
  write?(address: number, value: number): void;
  /** What it holds before any POKE; 0 if left out. */
  initial?: number;
  /** The machine would have its program or variables here, so only POKEd bytes can be read. */
  holdsProgram?: boolean;
  /** A PEEK would not find what was POKEd, and is left to the host. */
  unreadable?: boolean;
  /** Programs sit and watch it: the keyboard, or a timer. */
  polled?: boolean;
  /** Whether a value turns on something that only the host can supply. */
  needsHost?(value: number): boolean;
}

const NEVER_POKED = -1;
const poked = /* @__PURE__ */ perMachine(() => new Int16Array(65536).fill(NEVER_POKED));

/** What was last POKEd at an address that the runtime understands. */
export function lastPoked(address: number, otherwise = 0): number {
  const byte = poked()[address];
  return byte === NEVER_POKED ? otherwise : byte;
}

/** The first region that holds the address. */
export function regionAt(regions: readonly Region[], address: number): Region | undefined {
  return regions.find(({ from, to = from }) => address >= from && address <= to);
}

/** A host with memory of its own gets plain memory too, as its machine code must find it there. */
function isLeftToHost({ read, write }: Region): boolean {
  const calls = machine.host.hardware;
  return !read && !write && calls?.peek !== undefined && calls.poke !== undefined;
}

function fetchByte(region: Region | undefined, address: number): number {
  if (region?.read) return region.read(address);
  if (region && !region.unreadable && !isLeftToHost(region)) {
    const byte = lastPoked(address, region.holdsProgram ? NEVER_POKED : region.initial);
    if (byte !== NEVER_POKED) return byte;
  }
  return hardware("peek", `PEEK(${address})`)(address);
}

/** One line of a game reads several addresses, so each is charged a part of the loop's time. */
function lookTime(): number {
  return machine.dialect.timing.poll / 2;
}

export function peekAt(regions: readonly Region[], address: number): number {
  const region = regionAt(regions, address);
  if (region?.polled) spend(lookTime());
  return fetchByte(region, address);
}

/** PEEK that lets the host get on with its work, such as taking keys. */
export async function pollAt(regions: readonly Region[], address: number): Promise<number> {
  await pause(lookTime());
  return fetchByte(regionAt(regions, address), address);
}

export function pokeAt(regions: readonly Region[], address: number, value: number): void {
  const byte = toByte(value);
  const region = regionAt(regions, address);
  if (!region || isLeftToHost(region) || region.needsHost?.(byte)) {
    hardware("poke", `POKE ${address}`)(address, byte);
  }
  poked()[address] = byte;
  region?.write?.(address, byte);
}

/** WAIT: until one of the bits of `mask` is set, once those of `flip` are inverted. */
export async function waitAt(
  regions: readonly Region[],
  address: number,
  mask: number,
  flip: number,
): Promise<void> {
  const [wanted, inverted] = [toByte(mask), toByte(flip)];
  while ((((await pollAt(regions, address)) ^ inverted) & wanted) === 0) {
    // Nothing but the host could ever change an address that is not watched.
    if (!regionAt(regions, address)?.polled) hardware("peek", `WAIT ${address}`);
  }
}
