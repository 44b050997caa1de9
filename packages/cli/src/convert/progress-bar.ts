import { takesControlCodes } from "../style.ts";

const WIDTH = 30;

/** Draws over the last bar. Off a terminal there is none. */
export function showProgress(done: number, total: number): void {
  const count = ` ${done}/${total}`;
  const width = Math.max(0, Math.min(WIDTH, (process.stderr.columns || 80) - count.length - 1));
  redraw("█".repeat(Math.floor((width * done) / total)).padEnd(width, "░") + count);
}

export function hideProgress(): void {
  redraw("");
}

function redraw(text: string): void {
  if (takesControlCodes(process.stderr)) process.stderr.write(`\r\x1b[K${text}`);
}
