import { defineConfig } from '@playwright/test';

// Playwright only runs this test and lends it a portal. The browser is the system's, through WebDriver.
export default defineConfig({
  tsconfig: '../../../tsconfig.base.json',
  outputDir: '../../../tmp/webkit',
  globalSetup: '../../../tools/testing/run.ts',
  timeout: 240_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
});
