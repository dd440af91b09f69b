import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser.js";

const phone = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

export default defineConfig<{ slowdown: number }>({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // On a busy runner a test may lose a race. One that passes only the second time is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { launchOptions, locale: "en-GB" },
  projects: [
    { name: "phone", use: phone, testIgnore: "webkit.spec.ts" },
    { name: "slow phone", use: { ...phone, slowdown: 6 }, testMatch: "keeping.spec.ts" },
    {
      name: "desktop",
      use: { viewport: { width: 1280, height: 720 } },
      testMatch: ["play.spec.ts", "access.spec.ts"],
    },
    { name: "webkit", testMatch: "webkit.spec.ts" },
  ],
});
