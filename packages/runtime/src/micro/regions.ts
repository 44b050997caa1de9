// The kinds of entry that the machines' memory maps are written in.
import { lastPoked, type Region } from "./memory-map.ts";

/** Memory that is a program's to use. */
export function free(from: number, to = from): Region {
  return { from, to, isFree: true };
}

/** Bytes that may be changed, and whose first values are not known. */
export function scratch(from: number, to = from): Region {
  return { from, to };
}

/** Bytes that may be changed, with their first values. */
export function settings(from: number, ...values: number[]): Region {
  return { from, to: from + values.length - 1, initial: (address) => values[address - from] };
}

/** Bytes that steer the machine in ways that only a host can follow, once they are changed. */
export function fixed(from: number, ...values: number[]): Region {
  return {
    ...settings(from, ...values),
    needsHost: (value, address) => value !== values[address - from],
  };
}

/** A ROM, with those runs of its bytes by which programs tell one model from another. */
export function rom(from: number, to: number, known: Record<number, number[]> = {}): Region[] {
  const runs = Object.entries(known).map(([at, values]) => settings(Number(at), ...values));
  return [...runs, { from, to }].map((region) => ({ ...region, isReadOnly: true }));
}

export interface Layout {
  from: number;
  /** Two bytes, unless given. */
  size?: number;
  highFirst?: boolean;
}

function weightOf({ from, size = 2, highFirst }: Layout, address: number): number {
  return 256 ** (highFirst ? from + size - 1 - address : address - from);
}

function byteOf(value: number, layout: Layout, address: number): number {
  return Math.floor(value / weightOf(layout, address)) % 256;
}

/** A number that is kept elsewhere. Without `set`, it can only be read. */
export function tracked(
  layout: Layout,
  get: () => number | undefined,
  set?: (value: number) => void,
): Region {
  const { from, size = 2 } = layout;
  const region: Region = {
    from,
    to: from + size - 1,
    read(address) {
      const value = get();
      return value === undefined ? undefined : byteOf(value, layout, address);
    },
  };
  // The machine works it out for itself, so changing it is left to the host.
  if (!set) return { ...region, needsHost: () => true };
  return {
    ...region,
    write(address, byte) {
      const old = get() ?? 0;
      set(old + (byte - byteOf(old, layout, address)) * weightOf(layout, address));
    },
  };
}

/** The same, for a single byte. */
export function variable(
  from: number,
  get: () => number | boolean,
  set?: (value: number) => void,
): Region {
  return tracked({ from, size: 1 }, () => Number(get()), set);
}

/** A pointer that may be changed, and until then is worked out. */
export function pointer(layout: Layout, first: () => number | undefined): Region {
  const { from, to, read } = tracked(layout, first);
  return { from, to, initial: read };
}

/** What such a pointer holds now. */
export function pointerAt(layout: Layout, first: number): number {
  return [layout.from, layout.from + 1].reduce(
    (sum, at) => sum + (lastPoked(at) ?? byteOf(first, layout, at)) * weightOf(layout, at),
    0,
  );
}
