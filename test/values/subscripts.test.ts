import { convert, type Dialect } from "@ungoto/api";
import { expect, test } from "vitest";

const SIZED = "INPUT N:DIM A(N)";

test.each<[plain: boolean, Dialect, lines: string]>([
  [true, "altair", "FOR I=0 TO 10:PRINT A(I):NEXT"],
  [false, "altair", "FOR I=0 TO 11:PRINT A(I):NEXT"],
  [false, "altair", "PRINT A(1);A(1,1)"],
  [false, "altair", "FOR I=1 TO 2:DIM A(3):PRINT A(1):NEXT"],
  [false, "altair", "PRINT A(1):DIM A(20):PRINT A(15)"],
  [true, "altair", "N=20:DIM A(N):PRINT A(15)"],
  [true, "altair", "INPUT X:IF X>=0 AND X<11 THEN PRINT A(X)"],
  [false, "gwbasic", "INPUT X:IF X>=0 AND X<11 THEN PRINT A(X)"],
  [false, "gwbasic", "OPTION BASE 1:DIM A(3):PRINT A(0)"],
  [true, "gwbasic", `${SIZED}:FOR I=1 TO N:PRINT A(I):NEXT`],
  [false, "gwbasic", `${SIZED}:FOR I=1 TO N:PRINT A(I+1):NEXT`],
  [false, "gwbasic", `${SIZED}:FOR I=1 TO N:NEXT:PRINT A(I)`],
  [false, "gwbasic", `${SIZED}:N=N+1:FOR I=1 TO N:PRINT A(I):NEXT`],
  [false, "gwbasic", `${SIZED}:FOR I=1 TO N:GOSUB 20:PRINT A(I):NEXT:END|20 I=I+1:RETURN`],
  // The first pass is untested, and N may be 0.
  [false, "altair", `${SIZED}:FOR I=1 TO N:PRINT A(I):NEXT`],
  [true, "altair", `${SIZED}:FOR I=0 TO N:PRINT A(I):NEXT`],
  [true, "altair", `${SIZED}|20 INPUT X:IF X<0 OR X>N THEN 20|30 PRINT A(X)`],
  [false, "altair", `${SIZED}|20 INPUT X:IF X<0 OR X<N THEN 20|30 PRINT A(X)`],
  [true, "qbasic", "DIM A(2 TO 5):PRINT A(2)"],
  [false, "qbasic", "DIM A(2 TO 5):PRINT A(1)"],
  [false, "qbasic", "DIM A(5):PRINT A(1);UBOUND(A)"],
])("plain is %s in %s for %s", async (isPlain, dialect, lines) => {
  const { code } = await convert(`10 ${lines.replaceAll("|", "\n")}`, { dialect, check: false });
  expect(!code.includes(".get("), code).toBe(isPlain);
});
