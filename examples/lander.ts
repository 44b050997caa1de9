// LANDER: SET A SUPPLY POD DOWN ON A SMALL MOON

import {
  add,
  cint,
  div,
  inputNumber,
  inputString,
  num,
  print,
  println,
  program,
  spaces,
  sub,
  using,
} from "ungoto/runtime/gwbasic";

/** Lines 10-180. */
async function start(): Promise<void> {
  while (true) {
    const gravity = num(1.6);
    let height = 300;
    let rate = 20;
    let fuel = 60;
    let seconds = 0;
    println("You are falling. Each unit of fuel slows you by 1 m/s.");
    println("Touch down at under 4 m/s.");
    println();
    while (height > 0) {
      showGauges(height, rate, fuel);
      let burn: number;
      if (fuel > 0) {
        burn = await askForBurn(fuel);
      } else {
        burn = 0;
        println();
      }
      fuel = sub(fuel, burn);
      const pull = sub(gravity, div(burn, 2));
      for (let stage = 1; stage <= 2; stage++) {
        if (height > 0) {
          // height - rate - pull / 2
          height = sub(sub(height, rate), div(pull, 2));
          rate = add(rate, pull);
          seconds = cint(seconds + 1);
        }
      }
    }

    println();
    using("Contact after ## seconds, at ##.# m/s.").println(seconds, rate);
    if (rate < 4) {
      println("Not an egg is broken.");
    } else if (rate < 10) {
      println("The colony dines on omelettes.");
    } else {
      println("They will name the crater after you.");
    }
    const answerText = await inputString("Another pod (y/n)? ");
    if (answerText !== "y" && answerText !== "Y") return;
    println();
  }
}

/**
 * SHOW THE GAUGES
 * Lines 300-340.
 */
function showGauges(height: number, rate: number, fuel: number): void {
  using("### m ###.# m/s  fuel ## |").print(height, rate, fuel);
  let gap = Math.floor(div(height, 10));
  if (gap > 30) gap = 30;
  print(spaces(gap), "<", spaces(31 - gap));
}

/**
 * ASK FOR THE BURN
 * Lines 400-440.
 */
async function askForBurn(fuel: number): Promise<number> {
  let burn: number;
  while (true) {
    burn = await inputNumber("Burn? ");
    if (burn >= 0 && burn <= 20) break;
    print("From 0 to 20. ");
  }
  if (burn > fuel) burn = fuel;
  return burn;
}

export const main = program(start, { script: import.meta });
