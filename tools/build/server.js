import { chmodSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { rspack } from '@rspack/core';
import { contractsRule, resolve, root, typescriptRules } from './swc.js';

const thread = (tasks) => ({ import: join(root, tasks), library: { type: 'module' } });

const { devDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** Of each font for PDFs, its regular weight and its license. The packages are ten times as large. */
const fonts = [
  ...Object.keys(devDependencies)
    .filter((name) => name.startsWith('@expo-google-fonts/'))
    .map((name) => [name, '400Regular/*.ttf', 'LICENSE_FONT']),
  ['@fontsource/unifont', 'files/*.woff', 'LICENSE'],
].flatMap(([name, font, license]) => {
  const context = join(root, 'node_modules', name);
  return [
    { context, from: font, to: 'fonts/[name][ext]' },
    { context, from: license, to: `fonts/LICENSE-${basename(name)}.txt` },
  ];
});

/** Our own code as one executable module. Packages stay outside, as the root's dependencies. */
export const serverConfig = (context, output = join(root, 'dist/server')) => ({
  context,
  mode: 'none',
  target: 'node20.19',
  entry: {
    hearth: './src/main.ts',
    'pdf-thread': thread('apps/worker/src/pdf/tasks.ts'),
    'upload-thread': thread('libs/server/src/files/upload-tasks.ts'),
    'transfer-thread': thread('apps/cli/src/platform/transfer-tasks.ts'),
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
