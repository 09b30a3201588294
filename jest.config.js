import { readFileSync } from 'node:fs';
import { swcOptions } from '#build/swc.js';

const { paths } = JSON.parse(readFileSync('tsconfig.base.json', 'utf8')).compilerOptions;

const common = {
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/docker', '<rootDir>/tools'],
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([name, [path]]) => [`^${name}$`, `<rootDir>/${path}`]),
  ),
  transform: {
    '\\.tsx$': ['@swc/jest', swcOptions(true)],
    '\\.(ts|js)$': ['@swc/jest', swcOptions(false)],
  },
  // These packages come only as ES modules, which jest cannot load on Node 20.
  transformIgnorePatterns: [
    '/node_modules/(?!change-case|p-timeout|get-port|htmlparser2|entities|dom[\\w-]+/)',
  ],
};

export default {
  globalSetup: '<rootDir>/tools/testing/run-folder.js',
  globalTeardown: '<rootDir>/tools/testing/stop-portals.js',
  // Some tests start and stop whole portals.
  testTimeout: 90_000,
  maxWorkers: 2,
  projects: [
    { ...common, displayName: 'node', testMatch: ['**/*.test.ts'] },
    {
      ...common,
      displayName: 'browser',
      testMatch: ['**/*.test.tsx'],
      testEnvironment: '<rootDir>/tools/testing/browser-environment.js',
    },
  ],
};
