import { spawn } from "node:child_process";
import { once } from "node:events";
import { request, type IncomingMessage, type RequestOptions } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { CLI, sandbox } from "../cli/sandbox.ts";

test("the command serves its own files on the loopback address, and nothing else", async () => {
  const child = spawn(process.execPath, [CLI, "playground", "--port", "0"]);
  onTestFinished(() => void child.kill());
  const [printed] = await once(child.stdout, "data");
  const { hostname, port } = new URL(String(printed));
  expect(hostname).toBe("127.0.0.1");

  async function statusOf(options: RequestOptions) {
    const [response]: IncomingMessage[] = await once(
      request({ hostname, port, ...options }).end(),
      "response",
    );
    return response.resume().statusCode;
  }

  for (const path of ["/", "/?x=1", "/kit/worker.js"]) expect(await statusOf({ path })).toBe(200);
  for (const path of ["/../cli.cjs", "/%2e%2e/cli.cjs", "/kit/../../cli.cjs", "/kit/", "/%"]) {
    expect(await statusOf({ path }), path).toBe(404);
  }
  expect(await statusOf({ method: "PUT" })).toBe(405);
  expect(await statusOf({ headers: { host: "elsewhere.invalid" } })).toBe(403);
  expect(sandbox().ungoto(`playground --port ${port}`).stderr).toContain("already in use");

  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([0, null]);
});
