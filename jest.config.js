import { common } from '#build/jest.js';

const WITHOUT_SERVER = [
  '/web/src/',
  '/contracts?/src/',
  '/apps/shell/',
  '/apps/domains/',
  '/docker/',
];

export default {
  // Some tests start and stop whole portals.
  testTimeout: 90_000,
  maxWorkers: 2,
  projects: [
    {
      ...common,
      displayName: 'server',
      testMatch: ['**/*.test.ts'],
      testPathIgnorePatterns: ['/apps/e2e/', ...WITHOUT_SERVER],
      globalSetup: '<rootDir>/tools/testing/source/set-up.mjs',
      globalTeardown: '<rootDir>/tools/testing/source/tear-down.js',
      testEnvironment: '<rootDir>/tools/testing/source/environment.mjs',
    },
    {
      ...common,
      displayName: 'plain',
      testRegex: WITHOUT_SERVER.map((folder) => `${folder}.*\\.test\\.ts$`),
    },
    {
      ...common,
      displayName: 'browser',
      testMatch: ['**/*.test.tsx'],
      testEnvironment: '<rootDir>/tools/testing/browser-environment.js',
      setupFiles: ['fake-indexeddb/auto'],
    },
  ],
};
