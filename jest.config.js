import { readFileSync } from 'node:fs';
import { swcOptions } from '#build/swc.js';

const { paths } = JSON.parse(readFileSync('tsconfig.base.json', 'utf8')).compilerOptions;

export const common = {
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

const WITHOUT_SERVER = ['/web/src/', '/contracts?/src/', '/apps/shell/', '/docker/'];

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
    },
  ],
};
