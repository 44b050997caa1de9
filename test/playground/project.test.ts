import { expect, test } from "vitest";
import { sandbox } from "../cli/sandbox.ts";
import { linkModules, npmRun } from "./project.ts";

test("a project's npm test replays a recorded game, and says what an edit has changed", () => {
  const box = sandbox({
    "game.bas": '10 INPUT "BET";B\n20 PRINT "YOU WIN";B*INT(RND(1)*9+1)\n',
    "answers.txt": "7\n",
  });
  box.ungoto("convert game.bas --dialect altair --project .");
  linkModules(box);
  const empty = npmRun(box, "test");
  expect([empty.status, empty.stderr]).toEqual([
    2,
    expect.stringContaining("npm start -- --record"),
  ]);

  npmRun(box, "start", "--seed 5 --record recordings/win.jsonl < answers.txt");
  expect(npmRun(box, "test")).toMatchObject({ status: 0 });

  const code = box.read("src/game.ts");
  box.write("src/game.ts", code.replace("YOU WIN", "YOU WON"));
  const changed = npmRun(box, "test");
  expect(changed.status).toBe(1);
  expect(changed.stderr).toMatch(/at row 2:\n +BET\? 7\n +recorded: "YOU WIN.*\n +now: +"YOU WON/);

  box.write("src/game.ts", code.replace("println(", "while (true);\nprintln("));
  expect(npmRun(box, "test", "--timeout 0.2").stderr).toContain("still running after 0.2 seconds");
});

test("--html takes one listing, and no other result's place", () => {
  const box = sandbox({ "a.bas": "10 PRINT 1\n" });
  expect(box.ungoto("convert a.bas --html a.bas").stderr).toContain("will not write over");
  expect(box.ungoto("convert a.bas --html a.ts -o a.ts").stderr).toContain("cannot both go to");
  expect(box.ungoto("convert . --html a.html").stderr).toContain("one listing at a time");
  expect(box.files()).toEqual(["a.bas"]);
});
