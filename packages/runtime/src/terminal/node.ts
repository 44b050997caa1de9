// Node is reached without an import, so that the same module bundles for browsers.

export function findNode(): NodeJS.Process | undefined {
  const { process } = globalThis as { process?: Partial<NodeJS.Process> };
  return process?.getBuiltinModule && (process as NodeJS.Process);
}

export function node(): NodeJS.Process {
  const process = findNode();
  if (!process)
    throw new Error("There is no terminal outside Node 20.19 or later: give main() a host");
  return process;
}

export function isWindows(): boolean {
  return node().platform === "win32";
}

export const builtin: NodeJS.Process["getBuiltinModule"] = (name: string) =>
  node().getBuiltinModule(name) as never;
