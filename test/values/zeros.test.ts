import { convert, run } from "@ungoto/api";
import { expect, test } from "vitest";

test.each([
  ["gwbasic", "10 PRINT 0/0;5/Z;-.5/Z;Z#/Z;7-INT(7/Z)*Z;1/Z>1E38", "1.701412E+38"],
  ["ecma55", "10 PRINT 0/0;5/Z;-.5/Z;Z/Z>1E300", "1.797693E+308"],
] as const)("native %s divides by zero as the machine does", async (dialect, listing, largest) => {
  const exact = await run(listing, { dialect });
  const native = await run(listing, { dialect, numbers: "native" });
  expect(native.output.split("\n")[1]).toContain(largest);
  expect(native.output).toBe(exact.output);
});

test("a divisor that cannot be zero keeps its operator", async () => {
  const listing = "10 INPUT A,B:IF B<>0 THEN PRINT A/B";
  expect((await convert(listing, { dialect: "gwbasic", numbers: "native" })).code).toContain(
    "a / b",
  );
});

test("the MC-10's 0 to a variable power is what its ROM gives", async () => {
  const listing = "10 A=3:B(1)=7:C=4:PRINT Z^A:PRINT Z^B(1)>1E-10;Z^C;Z^3";
  expect((await run(listing, { dialect: "mc10" })).output).toBe(" 4.06575815E-20 \n-1  0  0 \n");
});
