import { readFileSync } from 'node:fs';
import { swcOptions } from './swc.js';

const { paths } = JSON.parse(readFileSync('tsconfig.base.json', 'utf8')).compilerOptions;

/** What every jest configuration has. */
export const common = {
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/docker', '<rootDir>/tools'],
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([name, [path]]) => [`^${name}$`, `<rootDir>/${path}`]),
  ),
  transform: {
    // Each test file loads the helpers anew, and uses few of them.
    '/tools/testing/.*(?<!\\.test)\\.ts$': [
      '@swc/jest',
      { ...swcOptions(false), module: { type: 'commonjs', lazy: { patterns: ['.'] } } },
    ],
    '\\.tsx$': ['@swc/jest', swcOptions(true)],
    '\\.(ts|js)$': ['@swc/jest', swcOptions(false)],
  },
  // These packages come only as ES modules, which jest cannot load on Node 20.
  transformIgnorePatterns: [
    '/node_modules/(?!change-case|p-timeout|get-port|htmlparser2|entities|dom[\\w-]+/)',
  ],
};
