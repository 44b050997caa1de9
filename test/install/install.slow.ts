import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { sandbox } from "../cli/sandbox.ts";

const ROOT = process.cwd();
const INSTALL = "npm install --no-audit --no-fund --prefer-offline";
// Packing rebuilds a stale dist, from which other tests may be running, so it gets a copy.
const COPY = `mkdir copy; git -C "${ROOT}" ls-files -z | tar -C "${ROOT}" --null -cT - | tar -xC copy
  cp -R "${ROOT}/dist" copy; ln -s "${ROOT}/node_modules" copy`;
const LISTING = "10 INPUT N\n20 PRINT SQR(N)\n";

const USER = {
  "package.json": '{ "type": "module" }',
  "root.bas": LISTING,
  "spy.js": `import { Script } from "node:vm";
    const { runInThisContext } = Script.prototype;
    Script.prototype.runInThisContext = function () {
      console.log("cache rejected:", this.cachedDataRejected);
      return runInThisContext.call(this);
    };`,
  "use.ts": `import { run, type RunResult } from "ungoto";
    const result: RunResult = await run(${JSON.stringify(LISTING)}, { input: ["4"] });
    console.log(result.output);`,
};

function succeed(box: ReturnType<typeof sandbox>, script: string) {
  const { status, stdout, stderr } = box.shell(`set -e; ${script}`);
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

test.each([
  ["npm pack", `${COPY}; npm pack --silent ./copy; ${INSTALL} ./ungoto-*.tgz`],
  ["a git URL", `${INSTALL} "git+${pathToFileURL(ROOT)}"`],
])("installed from %s, the command, the library and the types work", (_, install) => {
  const box = sandbox(USER);
  succeed(box, install);
  expect(succeed(box, "echo 4 | npx --no ungoto run root.bas")).toBe("? 4\n 2 \n");
  expect(succeed(box, `node --import ./spy.js node_modules/.bin/ungoto --version`)).toContain(
    "cache rejected: false",
  );
  succeed(box, "npx --no ungoto convert root.bas -o root.ts");
  succeed(box, `"${ROOT}/node_modules/.bin/tsc" --strict --module nodenext root.ts use.ts`);
  expect(succeed(box, "node use.js")).toBe("? 4\n 2 \n\n");
  expect(succeed(box, "echo 4 | node root.js")).toBe("? 4\n 2 \n");
  expect(succeed(box, "npx --no ungoto convert root.bas --html -")).toContain("<title>root<");
});

test("a project stands alone, type-checks, and names an error's BASIC line", () => {
  const box = sandbox({ "Square Root.bas": LISTING });
  succeed(
    box,
    `$UNGOTO convert "Square Root.bas" --project game; cd game; ${INSTALL}; npm run check`,
  );
  expect(succeed(box, "cd game; echo 4 | npm start --silent")).toBe("? 4\n 2 \n");
  expect(box.shell("cd game; echo -4 | npm start --silent").stderr).toContain("in line 20: FC");
  succeed(box, "cd game; echo 9 | npm start -- --record recordings/nine.jsonl; npm test");
  succeed(box, "cd game; npm run build");
  expect(box.read("game/dist/square-root.html")).toContain("<title>square-root</title>");
});

test("a new project passes its tests, fails them when a chance changes, and --update mends them", () => {
  const box = sandbox();
  succeed(box, `$UNGOTO convert "${ROOT}/examples/pebbles.bas" --project .; ${INSTALL}`);
  box.write(
    "test/move.test.ts",
    `import assert from "node:assert/strict";
    import { test } from "node:test";
    import { fnX } from "../src/pebbles.ts";
    test("fnX is exclusive or", () => assert.equal(fnX(5.5, 3), 6));`,
  );
  expect(succeed(box, "npm run check; npm test")).toContain("fnX is exclusive or");

  const code = box.read("src/pebbles.ts");
  box.write(
    "src/pebbles.ts",
    code
      .replace("randomInt(3, 1)", "rnd(1) < 0.8 ? 3 : randomInt(3, 1)")
      .replace("randomInt,", "randomInt, rnd,"),
  );
  expect(box.shell("npm test")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/- I TAKE 1 FROM PILE/),
  });
  succeed(box, "npm test -- --update; npm test");
});

test("in a fresh clone, the demo installs, builds and shows a maze", () => {
  const box = sandbox();
  expect(succeed(box, `git clone -q "${ROOT}" clone; cd clone; npm run demo`)).toContain("+--+");
});
