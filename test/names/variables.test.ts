import { describe, expect, test } from "vitest";
import type { DialectName } from "../../packages/syntax/src/listing.ts";
import { convert, emit } from "../emit/support.ts";

function namesIn(source: string, dialect?: DialectName): Record<string, string> {
  const lines = source.split(" / ").map((text, at) => `${10 * (at + 1)} ${text}`);
  return JSON.parse(convert(lines.join("\n"), { dialect }).starterNames).variables;
}

describe("a prompt", () => {
  test.each([
    ["WHAT IS YOUR BET", "bet"],
    ["HOW MANY PLAYERS", "players"],
    ["HOW MANY SHEEP DO YOU OWN", "sheep"],
    ["HOW MANY CRATES DO YOU WISH TO SELL", "cratesToSell"],
    ["HOW MUCH DO YOU WANT TO WAGER", "amountToWager"],
    ["HOW OLD ARE YOU", "age"],
    ["ENTER THE INTEREST RATE (0-20)", "interestRate"],
    ["PRICE OF TICKET", "ticketPrice"],
    ["NO. OF LAPS", "laps"],
    ["WHICH DOOR", "door"],
    ["Sorry. Your next move", "nextMove"],
    ["DO YOU NEED HELP", "answer"],
    ["", "q"],
  ])("%s names its variable %s", (prompt, name) => {
    expect(namesIn(`INPUT "${prompt}";Q / PRINT Q`).Q).toBe(name);
  });

  test.each([
    ["WIDTH AND HEIGHT", "width", "height"],
    ["YOUR SHOT (ROW,COLUMN)", "row", "column"],
    ["STARTING POSITION", "startingPositionX", "startingPositionY"],
    ["YOUR TWO CARDS", "card1", "card2"],
  ])("%s names two", (prompt, A, B) => {
    expect(namesIn(`INPUT "${prompt}";A,B / PRINT A;B`)).toEqual({ A, B });
  });

  test("may be printed by an earlier statement, or a subroutine's caller", () => {
    expect(namesIn('PRINT "HOW MANY OARS" / INPUT Q / PRINT Q').Q).toBe("oars");
    expect(namesIn('PRINT "SPEED";:GOSUB 30 / PRINT Q:END / INPUT Q:RETURN').Q).toBe("speed");
  });
});

describe("what is printed", () => {
  test.each([
    ['"THE TEMPERATURE IS NOW";Q', "temperature"],
    ['"FUEL LEFT:";Q', "fuelLeft"],
    ['"YOU HAVE";Q;"ARROWS"', "arrows"],
    ['"YOU WON";Q;"COINS"', "coinsWon"],
    ['"ON DAY";Q;", IT RAINED"', "day"],
    ['"YOUR AVERAGE IS";INT(Q*100+.5)/100', "average"],
    ['"THE WELL IS";Q;"FEET DEEP"', "depth"],
    ['"THE INN IS";Q;"MILES AWAY"', "innDistance"],
    ['"I THINK THAT";Q;"IS WRONG"', "q"],
    ['"THE SUM IS";Q+PEEK(2)', "q"],
  ])("as %s names Q %s", (items, name) => {
    expect(namesIn(`Q=PEEK(1) / PRINT ${items}`).Q).toBe(name);
  });

  test("under headings names each column", () => {
    const names = namesIn('A=PEEK(1):B=PEEK(2) / PRINT "DEPTH","PRESSURE" / PRINT A,B');
    expect(names).toEqual({ A: "depth", B: "pressure" });
  });

  test("under a title names nothing", () => {
    expect(
      namesIn('A=PEEK(1) / PRINT "ACME  SOFTWARE" / PRINT "HI","THERE" / PRINT / PRINT A').A,
    ).toBe("a");
  });

  test("in a format names its fields", () => {
    const names = namesIn('A=PEEK(1) / PRINT USING "Balance: ###.##";A', "gwbasic");
    expect(names.A).toBe("balance");
  });

  test("tells the player's from the computer's", () => {
    const names = namesIn('A=PEEK(1):B=PEEK(2) / PRINT "MY SCORE IS";A / PRINT "YOUR SCORE IS";B');
    expect(names).toEqual({ A: "computerScore", B: "playerScore" });
  });

  test("in two ways that conflict leaves the letter", () => {
    const source = 'Q=PEEK(1):IF PEEK(2) THEN Q=PEEK(3) / PRINT "HEIGHT IS";Q / PRINT "COST IS";Q';
    expect(namesIn(source).Q).toBe("q");
  });
});

describe("a remark", () => {
  test.each([
    ["E=ENERGY, F=FOOD", "energy"],
    ["E IS THE NUMBER OF EGGS", "eggs"],
    ["TOTAL COST:E", "totalCost"],
    ["COMPUTE THE ERROR TERM", "errorTerm"],
    ["E-PLANE PATTERNS FOLLOW, SEE BELOW", "e"],
    ["IF E=MAX THEN 50", "e"],
  ])("%s names E %s", (remark, name) => {
    expect(namesIn(`PRINT / REM ${remark} / E=PEEK(1) / REM / PRINT E`).E).toBe(name);
  });

  test("beside a store names it, and an array's name is plural", () => {
    expect(namesIn("Q=PEEK(1):REM WIND SPEED / PRINT Q").Q).toBe("windSpeed");
    expect(namesIn("REM A(I)=CITY / INPUT I,A(I):PRINT A(1)")["A()"]).toBe("cities");
  });
});

describe("a role", () => {
  test.each([
    ["Q=INT(RND(1)*6):IF Q=1 THEN PRINT / IF Q=2 THEN END", "roll"],
    ["Q=3.14159:PRINT Q*PEEK(1)", "pi"],
    ["FOR I=1 TO 5:IF A(I)>Q THEN Q=A(I) / NEXT:PRINT Q", "max"],
    ["INPUT A,B:Q=SQR(A*A+B*B):PRINT Q", "distance"],
    ["FOR Q=1 TO 3:FOR J=1 TO 3:PRINT A(Q,J);:NEXT:PRINT:NEXT", "row"],
    ['INPUT "HOW MANY HORSES";N:FOR Q=1 TO N:PRINT Q:NEXT', "horse"],
    ['IF PEEK(1) THEN Q=1:PRINT "THE GATE IS NOW OPEN" / IF Q=1 THEN PRINT', "isGateOpen"],
  ])("in %s is %s", (source, name) => {
    expect(namesIn(source).Q).toBe(name);
  });
});

test("evidence flows along a copy, both ways", () => {
  const names = namesIn('INPUT "WEIGHT";A$:B=VAL(A$):PRINT B');
  expect(names).toEqual({ A$: "weightText", B: "weight" });
  expect(namesIn('A=PEEK(1):B=A:A=A+1:PRINT B:PRINT "LEVEL IS";A')).toMatchObject({
    B: expect.stringMatching(/^(initialL|l)evel$/),
  });
});

test("the old value that an empty answer keeps is not named for the question", () => {
  const names = namesIn(
    'Q=PEEK(1):IF Q>9 THEN END / INPUT "HOW MANY MULES";Q:IF Q<0 THEN 20 / PRINT Q',
  );
  expect(Object.values(names).sort()).toEqual(["mules", "q"]);
});

test("two letters are spelled out from a message beside them", () => {
  const source = 'SC=PEEK(1):IF SC=9 THEN PRINT "WHAT A SCORE" / IF SC=0 THEN PRINT "NO SCORE"';
  expect(namesIn(source).SC).toBe("score");
});

test("a name that the author chose stays", () => {
  expect(namesIn('INPUT "HOW MANY MEN";CREW.SIZE:PRINT CREW.SIZE', "gwbasic")).toEqual({
    "CREW.SIZE": "crewSize",
  });
});

test("a scalar, a string and their arrays are kept apart", () => {
  const names = namesIn(
    "READ V,V$,V(1),V$(1),W(1),DO:PRINT V;V$;V(1);V$(1);W(1);DO / DATA 1,2,3,4,5,6",
  );
  expect(Object.values(names).sort().join(" ")).toBe("doValue v vArray vText vTexts w");
});

test("a word of TypeScript or the runtime is not taken", () => {
  expect(namesIn('INPUT "CLASS";A:INPUT "DATA LINE";B:PRINT A;B').A).toBe("classValue");
});

test("each declaration says which BASIC variable it was", () => {
  const code = emit('10 INPUT "HOW MANY HORSES";N:FOR Q=1 TO N:PRINT Q:NEXT');
  expect(code).toMatch(/const horses = .*; \/\/ N\n/);
  expect(code).toContain("Here horse is Q.");
});
