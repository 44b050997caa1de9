// Node is reached without an import, so that the same module bundles for browsers.

interface RawStream {
  setRawMode(raw: boolean): this;
  on(event: "data", listener: (chunk: unknown) => void): void;
  destroy(): void;
}

interface Modules {
  fs: {
    readSync(descriptor: number, buffer: Uint8Array): number;
    writeSync(descriptor: number, bytes: Uint8Array): number;
    realpathSync(path: string): string;
  };
  tty: { isatty(descriptor: number): boolean; ReadStream: new (descriptor: number) => RawStream };
  url: { fileURLToPath(url: string): string };
  util: {
    TextEncoder: new () => { encode(text: string): Uint8Array };
    TextDecoder: new () => { decode(bytes: Uint8Array, options: { stream: boolean }): string };
  };
  timers: { setTimeout(callback: () => void, milliseconds: number): unknown };
  child_process: {
    spawnSync(
      command: string,
      args: string[],
      options: { stdio: (number | string)[]; encoding: "utf8" },
    ): { status: number | null; stdout: string };
  };
}

export interface NodeProcess {
  argv: string[];
  env: Record<string, string | undefined>;
  exitCode?: number;
  getBuiltinModule<Name extends keyof Modules>(name: Name): Modules[Name];
}

export function findNode(): NodeProcess | undefined {
  const { process } = globalThis as unknown as { process?: Partial<NodeProcess> };
  return process?.getBuiltinModule ? (process as NodeProcess) : undefined;
}

export function node(): NodeProcess {
  const process = findNode();
  if (!process)
    throw new Error("There is no terminal outside Node 20.19 or later: give main() a host");
  return process;
}

export function builtin<Name extends keyof Modules>(name: Name): Modules[Name] {
  return node().getBuiltinModule(name);
}
