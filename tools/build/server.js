import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { rspack } from '@rspack/core';
import { resolve, root, typescriptRules } from './swc.js';

const output = join(root, 'dist/server');

const thread = (tasks) => ({ import: join(root, tasks), library: { type: 'module' } });

/** Our own code as one executable module. Packages stay outside, as the root's dependencies. */
export const serverConfig = (context) => ({
  context,
  mode: 'none',
  target: 'node20.19',
  entry: {
    hearth: './src/main.ts',
    'pdf-thread': thread('apps/worker/src/pdf/tasks.ts'),
    'heic-thread': thread('libs/server/src/files/heic-tasks.ts'),
    'transfer-thread': thread('apps/cli/src/platform/transfer-tasks.ts'),
  },
  devtool: false,
  resolve,
  module: { rules: typescriptRules },
  externalsType: 'module-import',
  externals: [/^(?!@hearth\/)[@a-z]/],
  node: { __dirname: 'node-module', __filename: 'node-module' },
  output: { path: output, filename: '[name].js', module: true, clean: true },
  optimization: { concatenateModules: true, usedExports: true, moduleIds: 'named' },
  stats: 'errors-warnings',
  plugins: [
    new rspack.BannerPlugin({ banner: '#!/usr/bin/env node', raw: true }),
    ({ hooks }) =>
      hooks.afterEmit.tap('executable', () => chmodSync(join(output, 'hearth.js'), 0o755)),
  ],
});
