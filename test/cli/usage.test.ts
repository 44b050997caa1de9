import { dispatch } from "@ungoto/cli/dispatch";
import { describeFailure } from "@ungoto/cli/failure";
import { expect, test } from "vitest";
import { sandbox } from "./sandbox.ts";

const FILES = {
  "a.bas": "10 PRINT 1\n",
  "other/a.bas": "10 PRINT 2\n",
  "empty.bas": "",
  "picture.png": Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", "latin1"),
};

test.each([
  ["convrt a.bas", "Did you mean convert?"],
  ["list", "list takes one file"],
  ["list a.bas --dialect cobol", '"altair"'],
  ["list a.bas --dialect altair --dialect c64", "--dialect is given more than once"],
  ["list a.bas --colour", "Unknown argument: colour"],
  ["list - --patch -", "standard input (-) can be read only once"],
  ["list missing.bas", "cannot read missing.bas: no such file or directory"],
  ["list other", "cannot read other: it is a folder"],
  ["list empty.bas", "empty.bas"],
  ["list picture.png", "picture.png"],
  ["convert a.bas other/a.bas -o out", "would both be written to out/a.bas.ts"],
  ["list a.bas --patch", "Not enough arguments following: patch"],
  ["run a.bas --columns 3", "--columns must be"],
  ["run a.ts --numbers native", "a.ts is converted already"],
  ["run a.bas --seed soon", "--seed must be"],
  ["run a.bas --timeout 0", "--timeout must be"],
  ["run a.bas --dir nowhere", "nowhere is not a folder"],
])("%s: one line and status 2", async (args, expected) => {
  const { folder } = sandbox(FILES);
  const home = process.cwd();
  process.chdir(folder);
  try {
    const { message, status } = describeFailure(
      await dispatch(args.split(" ")).catch((error) => error),
    );
    expect(message).toContain(expected);
    expect([status, message.split("\n").length]).toEqual([2, 1]);
  } finally {
    process.chdir(home);
  }
});

test("list applies patches in order, and says nothing when the dialect is given", () => {
  const box = sandbox({ "one.bas": "20 PRINT 2\n30 END\n", "two.bas": "30\n" });
  expect(
    box.ungoto("list --patch one.bas --patch two.bas - --dialect altair", "10 PRINT 1\n"),
  ).toEqual({
    status: 0,
    stdout: "10 PRINT 1\n20 PRINT 2\n",
    stderr: "",
  });
});
