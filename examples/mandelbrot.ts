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

/** Lines 10-210. */
async function start(): Promise<void> {
  const pText = " ..,,::--==++**%%%@";
  let cx = -num(0.7);
  let cy = 0;
  let w = 3;
  while (true) {
    home();
    for (let r = -10; r <= 10; r++) {
      for (let c = -19; c <= 19; c++) {
        // countSteps(pText, cx + c * w / 38, cy + r * w / 26)
        const n = countSteps(
          pText,
          add(cx, divExtended(mul(c, w), 38)),
          add(cy, divExtended(mul(r, w), 26)),
        );
        print(mid(pText, n, 1));
      }
      println();
    }

    inverse();
    print("ZOOM");
    normal();
    let kText = await inputString(" N, S, E, W, IN OR QUIT? ");
    kText = left(kText, 1);
    if (kText === "Q") return;
    if (kText === "N") cy = sub(cy, divExtended(w, 4));
    if (kText === "S") cy = add(cy, divExtended(w, 4));
    if (kText === "W") cx = sub(cx, divExtended(w, 4));
    if (kText === "E") cx = add(cx, divExtended(w, 4));
    w = div(w, 2);
  }
}

/**
 * COUNT THE STEPS
 * Lines 300-340.
 */
function countSteps(pText: string, a: number, b: number): number {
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
