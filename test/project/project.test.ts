import { expect, test } from "vitest";
import { sandbox } from "../cli/sandbox.ts";
import { linkModules, npmRun } from "./npm.ts";

test("a project's tests pass, say what an edit has changed, and are mended by --update", () => {
  const box = sandbox({ "game.bas": '10 INPUT "BET";B\n20 PRINT "YOU WIN";B*2\n' });
  box.ungoto("convert game.bas --dialect altair --project .");
  linkModules(box);
  const tested = (flags = "") => npmRun(box, "test", `--only explored-01 ${flags}`);
  expect(tested()).toMatchObject({ status: 0 });

  box.write("src/game.ts", box.read("src/game.ts").replace("YOU WIN", "YOU WON"));
  expect(tested()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/at row 2 .*\n +BET\? .*\n +- YOU WIN.*\n +\+ YOU WON/),
  });
  expect(tested("--update")).toMatchObject({ status: 0 });
  expect(box.read("recordings/explored-01.jsonl")).toContain("YOU WON");
});
