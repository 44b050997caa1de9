import { run } from "@ungoto/api";
import * as gw from "@ungoto/runtime/gwbasic";
import { expect, test, vi } from "vitest";
import { runs } from "./support.ts";

test("KYBD: is read as a file, without an echo", async () => {
  const listing = `10 OPEN "KYBD:" FOR INPUT AS 1:J$=INPUT$(2,1):INPUT#1,K$,N:LINE INPUT#1,L$
20 PRINT J$;"/";K$;N;L$:CLOSE:OPEN "KYBD:" FOR OUTPUT AS 1`;
  const { output, error } = await run(listing, { dialect: "gwbasic", keys: "a\0bc,7\rd,e\r" });
  expect([output, error?.message]).toEqual(["ab/c 7 d,e\n", "Bad file mode"]);
});

test("the BIOS's ring of keys can be stuffed, tested and emptied", async () => {
  const keyboard = { dropKeys: vi.fn(), lockCapitals: vi.fn() };
  const start = async () => {
    gw.defSeg(0);
    [65, 0, 66].forEach((byte, place) => gw.poke(1054 + place, byte));
    gw.poke(1052, 34);
    gw.print(await gw.inkey());
    gw.poke(1050, gw.peek(1052));
    gw.print(await gw.inkey(), gw.peek(1050) - gw.peek(1052), await gw.inkey());
    gw.poke(1047, gw.peek(1047) | 64);
  };
  expect((await runs(start, { keys: "xy" }, { keyboard })).output).toBe("Ax-2 y");
  expect(keyboard.dropKeys).toHaveBeenCalledOnce();
  expect(keyboard.lockCapitals.mock.calls).toEqual([[true]]);
});
