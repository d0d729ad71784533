import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/hosts.js";

// No test waits for a fixed time, so these limits only end one that has already failed.
export default defineConfig({
  testDir: "tests",
  timeout: 300_000,
  expect: { timeout: 90_000 },
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions, viewport: { width: 1360, height: 860 } },
  projects: [{ name: "server" }, { name: "static" }],
});
