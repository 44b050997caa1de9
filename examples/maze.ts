// MAZE: DIGS A MAZE AND HIDES GOLD IN ITS FARTHEST CELL

import {
  add,
  end,
  input,
  numberArray,
  print,
  println,
  program,
  randomInt,
  rnd,
  sub,
  type NumberArray,
} from "ungoto/runtime/altair";

let eGrid: NumberArray; // E()
let goldDistance: number; // M
let l: number;
let n: number;
let sGrid: NumberArray; // S()
let u: number;
let v: number;
let x: number;
let y: number;

/** Lines 10-30, 70-130, 260-420 and 460-760. */
async function start(): Promise<void> {
  l = 0;
  goldDistance = 0;
  u = 0;
  v = 0;
  println("THE GOLD MINE");
  println();
  let { width, height } = await askWidthAndHeight(); // W, H
  width = Math.floor(width);
  height = Math.floor(height);

  // B IS THE WAY INTO A CELL, 0 IF UNDUG. E AND S ARE ITS DOORS
  const ways = numberArray(width + 1, height + 1); // B()
  eGrid = numberArray(width, height);
  sGrid = numberArray(width, height);
  for (let i = 1; i <= width; i++) {
    ways.set(i, 0, 5);
    ways.set(i, height + 1, 5);
  }
  for (let j = 1; j <= height; j++) {
    ways.set(0, j, 5);
    ways.set(width + 1, j, 5);
  }
  x = 1;
  y = 1;
  ways.set(x, y, 5);
  n = 1;
  let direction = 3; // D
  while (true) {
    let count = 0; // K
    while (true) {
      if (direction === 1) {
        // DIG NORTH
        if (ways.get(x, y - 1) === 0) {
          y--;
          sGrid.set(x, y, 1);
          updateWays(ways, direction);
          if (n >= width * height) return endWithGoldSteps(width, height);

          // PICK A DIRECTION
          direction = randomInt(4, 1);
          break;
        }
      } else if (direction === 2) {
        // DIG EAST, AND OFTEN KEEP GOING
        if (ways.get(x + 1, y) === 0) {
          eGrid.set(x, y, 1);
          x++;
          updateWays(ways, direction);
          if (n === width * height) return endWithGoldSteps(width, height);
          if (rnd(1) >= 0.25) direction = randomInt(4, 1);
          break;
        }
      } else if (direction === 3) {
        // DIG SOUTH
        if (ways.get(x, y + 1) === 0) {
          sGrid.set(x, y, 1);
          y++;
          updateWays(ways, direction);
          if (n >= width * height) return endWithGoldSteps(width, height);
          direction = randomInt(4, 1);
          break;
        }
      } else if (ways.get(x - 1, y) === 0) {
        // DIG WEST
        x--;
        eGrid.set(x, y, 1);
        ways.set(x, y, direction);
        n = add(n, 1);
        l = add(l, 1);
        // Line 740 is suspect. This jump to 750 was probably meant for 760. In the parallel
        // passages at lines 440, 540 and 640, the jump skips just the next 3 statements.
        goldDistance = l;
        u = x;
        v = y;
        if (n >= width * height) return endWithGoldSteps(width, height);
        direction = randomInt(4, 1);
        break;
      }

      // BLOCKED: TURN RIGHT
      count++;
      if (count === 4) {
        deadEnd(ways);
        direction = randomInt(4, 1);
        break;
      }
      direction++;
      if (direction > 4) direction = 1;
    }
  }
}

/** Lines 30-60. */
async function askWidthAndHeight(): Promise<{ width: number; height: number }> {
  let width = 0; // W
  let height = 0; // H
  while (true) {
    [width, height] = await input("WIDTH AND HEIGHT? ", width, height);
    if (width >= 2 && width <= 23 && height >= 2 && height <= 23) return { width, height };
    println("FROM 2 TO 23, PLEASE.");
  }
}

/**
 * DEAD END: STEP BACK
 * Lines 210-235. Here ways is B().
 */
function deadEnd(ways: NumberArray): void {
  const way = ways.get(x, y); // D
  l = sub(l, 1);
  if (way === 1) y++;
  if (way === 2) x--;
  if (way === 3) y--;
  if (way === 4) x++;
}

/**
 * Lines 430-450. It also stands for the like code at 530 and 630. Here ways is B() and
 * direction is D.
 */
function updateWays(ways: NumberArray, direction: number): void {
  ways.set(x, y, direction);
  n = add(n, 1);
  l = add(l, 1);
  if (l > goldDistance) {
    goldDistance = l;
    u = x;
    v = y;
  }
}

/** Lines 800-820. Here width is W and height is H. */
function endWithGoldSteps(width: number, height: number): never {
  drawMaze(width, height);
  println("THE GOLD IS", goldDistance, "STEPS FROM THE DOOR.");
  end();
}

/**
 * DRAW THE MAZE
 * Lines 900-1080. Here width is W, height is H, row is J and column is I.
 */
function drawMaze(width: number, height: number): void {
  println();
  print("+  +");
  for (let i = 2; i <= width; i++) {
    print("--+");
  }
  println();
  for (let row = 1; row <= height; row++) {
    print("|");
    for (let column = 1; column <= width; column++) {
      print(column === u && row === v ? "$$" : "  ");
      print(eGrid.get(column, row) === 1 ? " " : "|");
    }
    println();
    print("+");
    for (let column = 1; column <= width; column++) {
      print(sGrid.get(column, row) === 1 ? "  +" : "--+");
    }
    println();
  }
}

export const main = program(start, { script: import.meta });
