// Graphics characters are drawn here, since fonts lack many of them and leave gaps between the rest.

/** Left, top, width and height, in eighths of a cell. */
type Block = [number, number, number, number];

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
const after = (first: string, steps: number): string =>
  String.fromCodePoint((first.codePointAt(0) ?? 0) + steps);

/** The blocks of a grid, two wide, whose bits are set. */
function grid(bits: number, rows: number): Block[] {
  return range(rows * 2)
    .filter((bit) => bits & (1 << bit))
    .map((bit) => [(bit % 2) * 4, ((bit >> 1) * 8) / rows, 4, 8 / rows]);
}

/** The dots of a four by four grid that pass a test. */
function dots(isSet: (x: number, y: number) => boolean): Block[] {
  return range(16)
    .filter((dot) => isSet(dot % 4, dot >> 2))
    .map((dot) => [(dot % 4) * 2, (dot >> 2) * 2, 2, 2]);
}

const isOdd = (x: number, y: number): boolean => (x + y) % 2 === 1;
const LEFT: Block = [0, 0, 1, 8];
const RIGHT: Block = [7, 0, 1, 8];
const TOP: Block = [0, 0, 8, 1];
const BOTTOM: Block = [0, 7, 8, 1];

/** Unicode's sextants leave out the two patterns that are half blocks. */
const SEXTANTS = range(63).filter((bits) => ![0, 21, 42].includes(bits));

const BLOCKS = new Map<string, Block[]>(
  Object.entries({
    ...Object.fromEntries([..." ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"].map((glyph, bits) => [glyph, grid(bits, 2)])),
    ...Object.fromEntries(SEXTANTS.map((bits, index) => [after("🬀", index), grid(bits, 3)])),
    ...Object.fromEntries(
      range(7).flatMap((step) => [
        [after("▁", step), [[0, 7 - step, 8, step + 1]]],
        [after("▉", step), [[0, 0, 7 - step, 8]]],
      ]),
    ),
    ...Object.fromEntries(
      range(6).flatMap((step) => [
        [after("🭰", step), [[step + 1, 0, 1, 8]]],
        [after("🭶", step), [[0, step + 1, 8, 1]]],
      ]),
    ),
    "▔": [TOP],
    "▕": [RIGHT],
    "🭼": [LEFT, BOTTOM],
    "🭽": [LEFT, TOP],
    "🭾": [RIGHT, TOP],
    "🭿": [RIGHT, BOTTOM],
    "🮂": [[0, 0, 8, 2]],
    "🮃": [[0, 0, 8, 3]],
    "🮇": [[6, 0, 2, 8]],
    "🮈": [[5, 0, 3, 8]],
    "░": dots((x, y) => x === (y % 2) * 2),
    "▒": dots(isOdd),
    "▓": dots((x, y) => x !== (y % 2) * 2),
    "🮌": dots((x, y) => x < 2 && isOdd(x, y)),
    "🮏": dots((x, y) => y >= 2 && isOdd(x, y)),
    "🮖": dots((x, y) => !isOdd(x, y)),
    "🮘": dots((x, y) => (x - y + 4) % 4 < 2),
    "🮙": dots((x, y) => (x + y) % 4 < 2),
  }),
);

/** Each frame character, then its arms up, right, down and left: 1 is single and 2 double. */
const FRAMES = new Map(
  `─0101 │1010 ┌0110 ┐0011 └1100 ┘1001 ├1110 ┤1011 ┬0111 ┴1101 ┼1111 ═0202 ║2020 ╒0210 ╓0120 ╔0220
   ╕0012 ╖0021 ╗0022 ╘1200 ╙2100 ╚2200 ╛1002 ╜2001 ╝2002 ╞1210 ╟2120 ╠2220 ╡1012 ╢2021 ╣2022 ╤0212
   ╥0121 ╦0222 ╧1202 ╨2101 ╩2202 ╪1212 ╫2121 ╬2222`
    .split(/\s+/)
    .map((entry) => [entry[0], [...entry.slice(1)].map(Number)]),
);

/** As SVG paths in eighths of a cell. One that is closed is filled. */
const PATHS = new Map(
  Object.entries({
    "╱": "M8 0 0 8",
    "╲": "M0 0 8 8",
    "╳": "M8 0 0 8M0 0 8 8",
    "╭": "M8 4Q4 4 4 8",
    "╮": "M0 4Q4 4 4 8",
    "╯": "M0 4Q4 4 4 0",
    "╰": "M8 4Q4 4 4 0",
    "◤": "M0 0H8L0 8Z",
    "◥": "M0 0H8V8Z",
  }),
);

function drawFrame(context: CanvasRenderingContext2D, arms: number[]): void {
  const { width, height } = context.canvas;
  const stroke = Math.max(Math.round(Math.min(width, height) / 7), 1);
  const drawArms = (kind: number, thickness: number, draw: "fillRect" | "clearRect"): void => {
    const left = Math.floor((width - thickness) / 2);
    const top = Math.floor((height - thickness) / 2);
    if (arms[0] === kind) context[draw](left, 0, thickness, top + thickness);
    if (arms[1] === kind) context[draw](left, top, width, thickness);
    if (arms[2] === kind) context[draw](left, top, thickness, height);
    if (arms[3] === kind) context[draw](0, top, left + thickness, thickness);
  };
  drawArms(1, stroke, "fillRect");
  drawArms(2, stroke * 3, "fillRect");
  drawArms(2, stroke, "clearRect");
}

/** Draws a graphics character to fill a canvas, and says whether it is one. */
export function drawShape(context: CanvasRenderingContext2D, glyph: string): boolean {
  const [across, down] = [context.canvas.width / 8, context.canvas.height / 8];
  const [blocks, arms, path] = [BLOCKS.get(glyph), FRAMES.get(glyph), PATHS.get(glyph)];
  for (const [left, top, width, height] of blocks ?? []) {
    const [x, y] = [Math.round(left * across), Math.round(top * down)];
    const [right, bottom] = [(left + width) * across, (top + height) * down].map(Math.round);
    context.fillRect(x, y, right - x, bottom - y);
  }
  if (arms) drawFrame(context, arms);
  if (path) {
    context.scale(across, down);
    if (path.endsWith("Z")) context.fill(new Path2D(path));
    else context.stroke(new Path2D(path));
  }
  return Boolean(blocks ?? arms ?? path);
}
