import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { rspack } from '@rspack/core';
import { fonts, threads } from './beside-command.js';
import { contractsRule, resolve, root, typescriptRules } from './swc.js';

const thread = ([name, tasks]) => [name, { import: tasks, library: { type: 'module' } }];

/** Our own code as one executable module. Packages stay outside, as the root's dependencies. */
export const serverConfig = (context, output = join(root, 'dist/server')) => ({
  context,
  mode: 'none',
  target: 'node20.19',
  entry: {
    hearth: './src/main.ts',
    ...Object.fromEntries(Object.entries(threads).map(thread)),
  },
  devtool: false,
  resolve,
  module: { rules: [...typescriptRules, contractsRule] },
  externalsType: 'module-import',
  externals: [/^(?!@hearth\/)[@a-z]/],
  node: { __dirname: 'node-module', __filename: 'node-module' },
  output: { path: output, filename: '[name].js', module: true, clean: true },
  optimization: { concatenateModules: true, usedExports: true, moduleIds: 'named' },
  stats: 'errors-warnings',
  plugins: [
    new rspack.CopyRspackPlugin({ patterns: fonts }),
    new rspack.BannerPlugin({ banner: '#!/usr/bin/env node', raw: true, test: /\.js$/ }),
    ({ hooks }) =>
      hooks.afterEmit.tap('executable', () => chmodSync(join(output, 'hearth.js'), 0o755)),
  ],
});
