/** One character for each byte. */
export { isomorphicDecode as byteString } from "@exodus/bytes/encoding-lite.js";

/** The 16-bit number at `offset`, low byte first. */
export function wordAt(bytes: Uint8Array, offset: number): number {
  return bytes[offset] | (bytes[offset + 1] << 8);
}
