import { defineConfig } from "vitest/config";

// These need the registry and take a minute, so `npm test` leaves them to `npm run test:install`.
export default defineConfig({
  test: { include: ["test/install/*.slow.ts"], testTimeout: 600_000 },
});
