// Lets `npm test` and `npm run demo` work in a fresh clone. Plain JavaScript, as nothing is installed yet.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

const root = new URL("..", import.meta.url);

if (!existsSync(new URL("node_modules/.package-lock.json", root))) {
  // The caller builds next, so `prepare` need not.
  const command = "npm ci --include=dev --ignore-scripts --no-audit --no-fund";
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: "inherit" });
  process.exitCode = status ?? 1;
}
