// SAFE: GUESS FOUR DIGITS, ALL DIFFERENT

import {
  CLEAR_SCREEN,
  CURSOR_DOWN,
  LIGHT_BLUE,
  LIGHT_GREEN,
  REVERSE_OFF,
  REVERSE_ON,
  WHITE,
  YELLOW,
  chr,
  inputString,
  left,
  len,
  mid,
  once,
  println,
  program,
  randomInt,
  tab,
} from "ungoto/runtime/c64";

let count: number; // B
let tryText: string; // G$

/** Lines 10-40 and 160-180. */
async function start(): Promise<void> {
  tryText = "";
  let answer = ""; // A$
  do {
    println(CLEAR_SCREEN, REVERSE_ON, YELLOW, " CRACK THE SAFE ", REVERSE_OFF, LIGHT_BLUE);
    println(CURSOR_DOWN, "* IS A DIGIT IN ITS RIGHT PLACE,");
    println("+ IS ONE THAT BELONGS ELSEWHERE.", CURSOR_DOWN);
    await askTry(choose());
    answer = await inputString("ANOTHER SAFE (Y/N)? ", answer);
  } while (left(answer, 1) === "Y");
}

/** Lines 60-150. */
async function askTry(sText: string): Promise<void> {
  let tryValue: number; // T
  for (tryValue = 1; tryValue <= 10; tryValue++) {
    while (true) {
      tryText = await inputString(once("TRY", tryValue, "? "), tryText);
      if (len(tryText) === 4) break;
      println("FOUR DIGITS, PLEASE.");
    }
    const c = scoreGuess(sText);
    println(tab(7), LIGHT_GREEN, left("****", count), YELLOW, left("++++", c), LIGHT_BLUE);
    if (count === 4) break;
  }

  if (count === 4) {
    println(CURSOR_DOWN, WHITE, "CLICK! OPEN IN", tryValue, "TRIES.", LIGHT_BLUE);
  } else {
    println(CURSOR_DOWN, "THE ALARM RINGS. IT WAS ", sText, ".");
  }
}

/**
 * CHOOSE THE CODE
 * Lines 300-320 and 350.
 */
function choose(): string {
  let sText = "";
  while (true) {
    const dText = chr(48 + randomInt(10));
    if (!testS(sText, dText)) {
      sText += dText;
      if (len(sText) >= 4) return sText;
    }
  }
}

/** Lines 330-340. */
function testS(sText: string, dText: string): boolean {
  for (let i = 1; i <= 4; i++) {
    if (mid(sText, i, 1) === dText) return true;
  }
  return false;
}

/**
 * SCORE THE GUESS
 * Lines 400-490.
 */
function scoreGuess(sText: string): number {
  count = 0;
  let c = 0;
  for (let i = 1; i <= 4; i++) {
    const character = mid(sText, i, 1); // D$
    if (mid(tryText, i, 1) === character) {
      count++;
    } else {
      for (let j = 1; j <= 4; j++) {
        if (mid(tryText, j, 1) === character) {
          c++;
          break;
        }
      }
    }
  }

  return c;
}

export const main = program(start, { script: import.meta });
