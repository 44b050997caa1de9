// PEBBLES: WHOEVER TAKES THE LAST ONE WINS

import {
  add,
  and,
  atLeastOnce,
  input,
  inputString,
  not,
  or,
  print,
  println,
  program,
  randomInt,
  readNumber,
  restore,
  sub,
  zeros,
} from "ungoto/runtime/altair";

/** Lines 10-200. */
async function start(): Promise<void> {
  const p = zeros(4);
  println("TAKE ANY NUMBER OF PEBBLES FROM ONE PILE. THE LAST ONE WINS.");
  let answer = ""; // A$
  let n = 0;
  while (true) {
    for (let i = 1; i <= 3; i++) {
      p[i] = readNumber();
    }
    while (true) {
      let i = showPiles(p);
      while (true) {
        [i, n] = await input("PILE, HOW MANY? ", i, n);
        if (i >= 1 && i <= 3 && n >= 1 && n === Math.floor(n) && n <= p[Math.floor(i)]) break;
        println("YOU CANNOT DO THAT.");
      }
      p[Math.floor(i)] = sub(p[Math.floor(i)], n);
      if (add(p[1], p[2]) + p[3] === 0) {
        println("YOU WIN!");
        break;
      }
      const result = chooseMove(p);
      n = result.n;
      const pile = result.pile; // I
      p[pile] = sub(p[pile], n);
      println("I TAKE", n, "FROM PILE", pile);
      if (add(p[1], p[2]) + p[3] <= 0) {
        println("I WIN.");
        break;
      }
    }

    answer = await inputString("AGAIN? ", answer);
    if (answer !== "Y" && answer !== "YES") return;
    restore();
  }
}

/**
 * SHOW THE PILES
 * Lines 300-380.
 */
function showPiles(p: number[]): number {
  println();
  let i: number;
  for (i = 1; i <= 3; i++) {
    print(i);
    if (p[i] !== 0) {
      for (let j = 1; j <= atLeastOnce(1, p[i]); j++) {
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
function chooseMove(p: number[]): { n: number; pile: number } {
  let x = 0;
  for (let i = 1; i <= 3; i++) {
    x = fnX(p[i], x);
  }
  let n: number;
  let pile: number; // I
  for (pile = 1; pile <= 3; pile++) {
    n = sub(p[pile], fnX(p[pile], x));
    if (n > 0) return { n, pile };
  }

  // NO MOVE WINS, SO PLAY FOR TIME
  do {
    pile = randomInt(3, 1);
  } while (p[pile] === 0);
  n = 1;
  return { n, pile };
}

/** Line 410. */
function fnX(a: number, x: number): number {
  return or(a, x) & not(and(a, x));
}

const data = {
  50: [3, 5, 7],
};

export const main = program(start, { data, script: import.meta });
