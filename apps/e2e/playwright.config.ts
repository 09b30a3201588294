import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'src',
  tsconfig: '../../tsconfig.base.json',
  outputDir: '../../tmp/playwright',
  timeout: 240_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  globalSetup: '../../tools/testing/run.ts',
  forbidOnly: true,
  use: {
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
