// MANDELBROT: DRAWS THE SET, THEN ZOOMS IN WHERE YOU SAY

import {
  add,
  div,
  divExtended,
  home,
  inputString,
  inverse,
  left,
  len,
  mid,
  mul,
  mulExtended,
  normal,
  num,
  print,
  println,
  program,
  sub,
} from "ungoto/runtime/applesoft";

const pText = " ..,,::--==++**%%%@";

/** Lines 10-210. Here row is R and column is C. */
async function start(): Promise<void> {
  let cx = -num(0.7);
  let cy = 0;
  let w = 3;
  while (true) {
    home();
    for (let row = -10; row <= 10; row++) {
      for (let column = -19; column <= 19; column++) {
        // countSteps(cx + column * w / 38, cy + row * w / 26)
        const n = countSteps(
          add(cx, divExtended(mul(column, w), 38)),
          add(cy, divExtended(mul(row, w), 26)),
        );
        print(mid(pText, n, 1));
      }
      println();
    }

    inverse();
    print("ZOOM");
    normal();
    let answer = await inputString(" N, S, E, W, IN OR QUIT? "); // K$
    answer = left(answer, 1);
    if (answer === "Q") return;
    if (answer === "N") cy = sub(cy, divExtended(w, 4));
    if (answer === "S") cy = add(cy, divExtended(w, 4));
    if (answer === "W") cx = sub(cx, divExtended(w, 4));
    if (answer === "E") cx = add(cx, divExtended(w, 4));
    w = div(w, 2);
  }
}

/**
 * COUNT THE STEPS
 * Lines 300-340.
 */
function countSteps(a: number, b: number): number {
  let x = a;
  let y = b;
  let n = 1;
  // x * x + y * y <= 4
  while (add(mul(x, x), mulExtended(y, y)) <= 4) {
    // x * x - y * y + a
    const t = add(sub(mul(x, x), mulExtended(y, y)), a);
    // 2 * x * y + b
    y = add(mul(mul(2, x), y), b);
    x = t;
    n++;
    if (n >= len(pText)) return n;
  }

  return n;
}

export const main = program(start, { script: import.meta });
