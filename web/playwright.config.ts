import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser.js";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: { launchOptions, locale: "en-GB" },
  projects: [
    {
      name: "phone",
      use: { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true },
    },
    {
      name: "desktop",
      use: { viewport: { width: 1280, height: 720 } },
      // What is kept and shared does not depend on the screen.
      testIgnore: ["keeping.spec.ts", "sharing.spec.ts"],
    },
  ],
});
