export { allowTypeScript } from "./allow-typescript.ts";
export { loadedScripts, loadScript } from "./load-script.ts";
export { freshRuntimeUrl, runInWorker } from "./run-in-worker.ts";
export { stopWorker } from "./stop-worker.ts";
