import { describe, expect, test } from "vitest";
import { convert, emit } from "../emit/support.ts";

const numbered = (source: string): string =>
  source
    .split(" / ")
    .map((text, at) => `${10 * (at + 1)} ${text}`)
    .join("\n");

const namesIn = (source: string) => JSON.parse(convert(numbered(source)).starterNames);

/** The name of a subroutine with this body, which starts at line 20. */
const subroutine = (body: string): string =>
  namesIn(`GOSUB 20:PRINT Q:GOSUB 20:PRINT Q:END / ${body}:RETURN`).functions[20];

describe("a function", () => {
  test.each([
    ["*** SUBROUTINE TO PRINT THE BOARD ***", "printBoard"],
    ["THIS ROUTINE SHUFFLES THE DECK", "shuffleDeck"],
    ["FIND AN EMPTY PLACE IN THE GALAXY FOR SEVERAL THINGS", "findEmptyPlace"],
    ["CHECK IF THE GAME IS OVER", "checkIfGameOver"],
    ["### SCORE TABLE ###", "scoreTable"],
    ["CLEAR 600", "printValue"],
    ["WRITTEN BY A. SMITH", "printValue"],
  ])("under REM %s is %s", (remark, name) => {
    expect(subroutine(`REM ${remark} / PRINT Q:Q=PEEK(1):PRINT Q:PRINT Q:PRINT Q`)).toBe(name);
  });

  test.each([
    ['INPUT "HOW MANY BOMBS";Q', "askBombs"],
    ['INPUT "PRESS RETURN TO GO ON";A$', "waitForKey"],
    ['PRINT "NOT ENOUGH GOLD!"', "printNotEnoughGold"],
    ['PRINT "YOU WIN!"', "announceWin"],
    ["Q=INT(RND(1)*6)+1", "pickRandomNumber"],
    ["PRINT:PRINT", "printBlankLines"],
  ])("that does %s is %s", (body, name) => {
    expect(subroutine(body)).toBe(name);
  });

  test("is told from its sibling by what it shows", () => {
    const { functions } = namesIn(
      'A=PEEK(1):B=PEEK(2):GOSUB 20:GOSUB 30:GOSUB 20:GOSUB 30:END / PRINT "THINK HARDER. YOU HAVE";A;"OXEN LEFT":RETURN / PRINT "THINK HARDER. YOU HAVE";B;"WAGONS":RETURN',
    );
    expect([functions[20], functions[30]]).toEqual([
      "printThinkHarderOxen",
      "printThinkHarderWagons",
    ]);
  });

  test("and its constant come from the menu's entry", () => {
    const code = emit(
      numbered(
        'INPUT "1=FIRE CANNON, 2=RAISE SAILS";C / ON C GOSUB 40,50:PRINT 1 / GOTO 10 / POKE 1,1:RETURN / POKE 2,2:RETURN',
      ),
    );
    expect(code).toContain("const FIRE_CANNON = 1;");
    expect(code).toMatch(/RAISE_SAILS\W+raiseSails\(\);/);
  });
});

test("a DIM's bound is named where loops repeat it", () => {
  const code = emit(
    numbered('DIM A(12):FOR I=1 TO 12:INPUT "PRICE";A(I):NEXT / FOR I=1 TO 12:PRINT A(I),12:NEXT'),
  );
  expect(code).toContain("const PRICE_COUNT = 12;");
  expect(code.match(/<= PRICE_COUNT/g)).toHaveLength(2);
  expect(code).toContain("zone, 12)");
});

test("a table is named for its key", () => {
  const code = emit(
    numbered(
      'INPUT "WHICH SUIT";S / IF S=1 THEN PRINT "CLUBS":GOTO 60 / IF S=2 THEN PRINT "HEARTS":GOTO 60 / IF S=3 THEN PRINT "SPADES":GOTO 60 / IF S=4 THEN PRINT "DIAMONDS" / PRINT 1',
    ),
  );
  expect(code).toContain("suitNames[suit]");
});

test("a loop's label says what one pass is", () => {
  const code = emit(
    numbered(
      'FOR Q=1 TO 9:PRINT "ROUND";Q / FOR J=1 TO 3:PRINT J:IF RND(1)>.5 THEN 50 / IF RND(1)>.5 THEN 60 / NEXT J:PRINT "NONE":PRINT 2 / NEXT Q / PRINT "OVER":INPUT A:PRINT A:RUN',
    ),
  );
  expect(code).toContain("continue roundLoop;");
});

test("outcomes are words for what comes next", () => {
  const code = emit(
    numbered(
      'GOSUB 30:PRINT 1:GOSUB 30:PRINT 2:GOTO 10 / PRINT "YOU WIN":INPUT A:PRINT A:GOTO 10 / PRINT 3:IF RND(1)>.5 THEN CLEAR:GOTO 20 / RETURN',
    ),
  );
  expect(code).not.toMatch(/"line/);
  expect(code).toMatch(/return "(won|done)"/);
});
