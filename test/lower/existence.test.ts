import { convert } from "@ungoto/api";
import { expect, it } from "vitest";
import { describeRuns, listingOf } from "./outcome.ts";

const GO_ON = ':END / PRINT "E";ERR;:RESUME NEXT';

describeRuns({
  "what must exist": [
    [
      "gwbasic",
      `ON ERROR GOTO 20:DIM J:SWAP P,J:P=K+4:SWAP P,K:SWAP P,K:PRINT K:CLEAR:SWAP P,J${GO_ON}`,
      "E 5 4 ?Illegal function call IN 10",
    ],
    [
      "gwbasic",
      `ON ERROR GOTO 20:P=T(1):FOR K=1 TO 2:ERASE T:PRINT K;:NEXT:DIM T(1):ERASE T,U$${GO_ON}`,
      "1 E 5 2 E 5",
    ],
    [
      "gwbasic",
      `ON ERROR GOTO 20:DIM T(1):FOR K=1 TO 2:OPTION BASE 1:ERASE T:NEXT:OPTION BASE 0:OPTION BASE 2${GO_ON}`,
      "E 10 E 5 E 10 E 2",
    ],
  ],
});

it("asks nothing at run time of what is sure to exist", async () => {
  const lines = "OPTION BASE 1:DIM T(2):INPUT J,K / SWAP J,K:ERASE T:DIM T(J):T(1)=K:GOTO 20";
  const { code } = await convert(listingOf(lines), { dialect: "gwbasic" });
  expect(code).toContain("optionBase(1);");
  expect(code).not.toMatch(/exist/i);
});
