/**
 * The glyph of a graphics byte (128 to 255) by its low four bits: 8 is the upper left quadrant,
 * 4 the upper right, 2 the lower left and 1 the lower right. Bits 4 to 6 hold its colour.
 */
export const QUADRANTS = " ▗▖▄▝▐▞▟▘▚▌▙▀▜▛█";

function inColour(colour: number): (blocks: string) => string {
  const byteOf = (block: string): number => 128 + 16 * colour + QUADRANTS.indexOf(block);
  return (blocks) => String.fromCharCode(...Array.from(blocks, byteOf));
}

// Each gives the bytes of those blocks, in its colour on black.
export const green = /* @__PURE__ */ inColour(0);
export const yellow = /* @__PURE__ */ inColour(1);
export const blue = /* @__PURE__ */ inColour(2);
export const red = /* @__PURE__ */ inColour(3);
export const buff = /* @__PURE__ */ inColour(4);
export const cyan = /* @__PURE__ */ inColour(5);
export const magenta = /* @__PURE__ */ inColour(6);
export const orange = /* @__PURE__ */ inColour(7);
