import { convert } from "@ungoto/api";
import { expect, it } from "vitest";
import { describeRuns, listingOf } from "./outcome.ts";

/** Prints the code of each error, and goes on. */
const TRAPPED = "ON ERROR GOTO 30:DIM T(2),U(2):K=3:N=-1 / ";
const HANDLER = ":END / PRINT ERR;:RESUME NEXT";

describeRuns({
  "what stands before a fault": [
    [
      "gwbasic",
      `${TRAPPED}Y=(T(K):T(K)="":T(K)=:POKE T(N):FOR J=T(K) TO:Y=RND+:PRINT RND(0)${HANDLER}`,
      "9 9 9 5 9 22 .1213501",
    ],
    ["trs80", `${TRAPPED}Y=1/0+"":Y$=""+1/0:Y=""*(1/0):Y$=LEFT$(1,1/0)${HANDLER}`, "20 24 24 24"],
    ["c64", 'DEF FNR(X)=SQR(X)+(:PRINT "A";FNR(-1)', "A ?ILLEGAL QUANTITY IN 10"],
    ["applesoft", "ONERR GOTO 30 / FOR J=4 TO / PRINT J", "4"],
    ["altair", "PRINT PEEK(1)+", "?MO IN 10"],
  ],
  "PRINT USING": [
    ["trs80", `${TRAPPED}PRINT USING "A# B";1;T(K):PRINT USING "C#";${HANDLER}`, "A1 BA 16 C 40"],
    ["gwbasic", 'PRINT USING "A# B&";1;LEFT$(STR$(1/0),2)', "A1 BDivision by zero 1"],
  ],
  INSTR: [["gwbasic", `${TRAPPED}Y=INSTR(T(K),T$(N),"")${HANDLER}`, "9"]],
  "a target's subscript": [
    [
      "gwbasic",
      `${TRAPPED}T(K)=U(N):T(N)=U(K):Y=1E30:T(K)=Y*Y:T(K)=RND:PRINT RND${HANDLER}`,
      "9 5 9 9 .1213501",
    ],
  ],
  "a comparison of a comparison of strings": [
    ["applesoft", 'PRINT ("A"<"B")=1:PRINT "A"<"B"=1', "1 ?TYPE MISMATCH IN 10"],
    ["trs80", 'PRINT "A"<"B"=-1', "-1"],
    ["applesoft", 'PRINT NOT "A"', "?TYPE MISMATCH IN 10"],
  ],
  "pending strings": [
    [
      "c64",
      'V$="V":PRINT "A"+(V$+("B"+"C")) / PRINT "A"+(CHR$(66)+("C"+"D"))',
      "AVBC ?FORMULA TOO COMPLEX IN 20",
    ],
    ["trs80", `PRINT ${'"A"+('.repeat(10)}"B"${")".repeat(10)}`, "?ST IN 10"],
  ],
});

it("checks a target first only where the order can show", async () => {
  const lines = "INPUT J,K:T(J)=U(K):T(K)=U(K):INPUT J:T(J)=T(J)+K:PRINT T(1)";
  const { code } = await convert(listingOf(lines), { dialect: "c64" });
  expect(code.match(/\.(at|set)\(/g)).toEqual([".at(", ".set(", ".set("]);
});
