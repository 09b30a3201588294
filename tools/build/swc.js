import { join } from 'node:path';

export const root = join(import.meta.dirname, '../..');

/** How TypeScript is compiled, for the bundles and for jest. Nest and TypeORM need the decorators. */
export const swcOptions = (tsx) => ({
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', tsx, decorators: true },
    transform: {
      legacyDecorator: true,
      decoratorMetadata: true,
      useDefineForClassFields: false,
      react: { runtime: 'automatic' },
    },
  },
});

export const typescriptRules = [
  { test: /\.ts$/, loader: 'builtin:swc-loader', options: swcOptions(false) },
  { test: /\.tsx$/, loader: 'builtin:swc-loader', options: swcOptions(true) },
];

export const resolve = {
  extensions: ['.ts', '.tsx', '...'],
  tsConfig: join(root, 'tsconfig.base.json'),
};

/** So that a screen which uses a section's labels does not also load zod, nor the server the menus' icons. */
export const contractsRule = { include: /\/(contracts?|apps\/domains)\/src\//, sideEffects: false };
