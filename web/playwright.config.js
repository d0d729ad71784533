import { defineConfig } from "@playwright/test";
import { launchOptions, onPath } from "./tests/hosts.js";

const WEBKIT = "webkit.spec.js";
const WEIGHT = "weight.spec.js";

/**
 * The stock browser, through WebDriver BiDi, which cannot emulate a phone. Playwright is held at 1.64,
 * because later ones send `emulation.setMediaFeaturesOverride`, which Firefox 157 does not know.
 * @type {import("@playwright/test").Project}
 */
const firefox = {
  grep: /@main/,
  use: {
    browserName: "firefox",
    channel: "moz-firefox",
    launchOptions: { executablePath: process.env.FIREFOX ?? onPath("firefox") },
  },
};

// No test waits for a fixed time, so these limits only end one that has already failed.
export default defineConfig({
  testDir: "tests",
  timeout: 300_000,
  expect: { timeout: 90_000 },
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  use: { viewport: { width: 1360, height: 860 } },
  projects: ["server", "static"].flatMap((build) => [
    {
      name: build,
      testIgnore: build === "static" ? WEBKIT : [WEBKIT, WEIGHT],
      use: { launchOptions },
    },
    { name: `firefox-${build}`, ...firefox },
    { name: `webkit-${build}`, testMatch: WEBKIT },
  ]),
});
