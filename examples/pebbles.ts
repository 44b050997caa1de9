// PEBBLES: WHOEVER TAKES THE LAST ONE WINS

import {
  add,
  and,
  input,
  inputString,
  not,
  numberArray,
  or,
  print,
  println,
  program,
  randomInt,
  readNumber,
  restore,
  sub,
  type NumberArray,
} from "ungoto/runtime/altair";

const data = {
  50: [3, 5, 7],
};

let iAt150: number;
let p: NumberArray;
let x: number;

/** Lines 10-200. */
async function start(): Promise<void> {
  p = numberArray(3);
  println("TAKE ANY NUMBER OF PEBBLES FROM ONE PILE. THE LAST ONE WINS.");
  let n = 0;
  let aText = "";
  while (true) {
    for (let i = 1; i <= 3; i++) {
      p.set(i, readNumber());
    }
    while (true) {
      let i = showPiles();
      while (true) {
        [i, n] = await input("PILE, HOW MANY? ", i, n);
        if (i >= 1 && i <= 3 && n >= 1 && n === Math.floor(n) && n <= p.get(i)) break;
        println("YOU CANNOT DO THAT.");
      }
      p.set(i, sub(p.get(i), n));
      if (add(p.get(1), p.get(2)) + p.get(3) === 0) {
        println("YOU WIN!");
        break;
      }
      n = chooseMove();
      p.set(iAt150, sub(p.get(iAt150), n));
      println("I TAKE", n, "FROM PILE", iAt150);
      if (add(p.get(1), p.get(2)) + p.get(3) <= 0) {
        println("I WIN.");
        break;
      }
    }

    aText = await inputString("AGAIN? ", aText);
    if (aText !== "Y" && aText !== "YES") return;
    restore();
  }
}

/**
 * SHOW THE PILES
 * Lines 300-380.
 */
function showPiles(): number {
  println();
  let i: number;
  for (i = 1; i <= 3; i++) {
    print(i);
    if (p.get(i) !== 0) {
      for (let j = 1; j <= Math.max(1, p.get(i)); j++) {
        print(" O");
      }
    }
    println();
  }

  return i;
}

/**
 * CHOOSE A MOVE
 * Lines 400-480.
 */
function chooseMove(): number {
  x = 0;
  for (let i = 1; i <= 3; i++) {
    x = fnX(p.get(i));
  }
  for (iAt150 = 1; iAt150 <= 3; iAt150++) {
    const n = sub(p.get(iAt150), fnX(p.get(iAt150)));
    if (n > 0) return n;
  }

  // NO MOVE WINS, SO PLAY FOR TIME
  do {
    iAt150 = randomInt(3, 1);
  } while (p.get(iAt150) === 0);
  return 1;
}

/** Line 410. */
function fnX(a: number): number {
  return or(a, x) & not(and(a, x));
}

export const main = program(start, { data, script: import.meta });
