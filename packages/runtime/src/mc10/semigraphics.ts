/**
 * The glyph of a graphics byte (128 to 255) by its low four bits: 8 is the upper left quadrant,
 * 4 the upper right, 2 the lower left and 1 the lower right. Bits 4 to 6 hold its colour.
 */
export const QUADRANTS = " ▗▖▄▝▐▞▟▘▚▌▙▀▜▛█";
