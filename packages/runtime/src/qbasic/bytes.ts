// Numbers as the strings that hold their bytes, in IEEE format.
import { fromBytes, toBytes } from "../core/charset.ts";
import { cvd as cvdBoxed, firstBytes } from "../double/bytes.ts";
import { clng, single } from "./numbers.ts";

function pack(size: number, store: (view: DataView) => void): string {
  const bytes = new Uint8Array(size);
  store(new DataView(bytes.buffer));
  return fromBytes(bytes);
}

function unpack(text: string, size: number): DataView {
  return new DataView(toBytes(firstBytes(text, size)).buffer);
}

export function mkl(value: number): string {
  return pack(4, (view) => view.setInt32(0, clng(value), true));
}

/** Adding 0 turns -0, which QBasic lacks, into 0. */
export function mks(value: number): string {
  return pack(4, (view) => view.setFloat32(0, single(value) + 0, true));
}

export function mkd(value: number): string {
  return pack(8, (view) => view.setFloat64(0, value + 0, true));
}

export function cvl(text: string): number {
  return unpack(text, 4).getInt32(0, true);
}

export function cvs(text: string): number {
  return unpack(text, 4).getFloat32(0, true);
}

export function cvd(text: string): number {
  return unpack(text, 8).getFloat64(0, true);
}

/** CVDMBF: a double as GW-BASIC stores it. */
export function cvdMbf(text: string): number {
  return cvdBoxed(text).toNumber();
}
