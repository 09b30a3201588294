import { join } from 'node:path';
import { rspack } from '@rspack/core';
import { resolve, root, typescriptRules } from './swc.js';

/** The remotes' bundles whose public screens a visitor gets as HTML. The shell's project.json lists them as inputs. */
const DRAWN = ['content-management/reading'];

const source = (code) => `data:text/javascript,${encodeURIComponent(code)}`;
const quoted = JSON.stringify;

/** The shell's screens for the gateway to draw, with small stand-ins for React, MUI and the browser. */
export function htmlConfig(context) {
  const standIn = (name) => join(context, 'src/html/stand-ins', name);
  const imports = DRAWN.map((name, index) => {
    const file = join(root, 'apps', `${name.replace('/', '/web/src/')}.ts`);
    return `import * as _${index} from ${quoted(file)};`;
  });
  const bundles = DRAWN.map((name, index) => `${quoted(name)}: _${index}`);
  return {
    context,
    mode: 'production',
    target: 'node20.19',
    devtool: false,
    entry: { draw: { import: './src/html/draw.tsx', library: { type: 'module' } } },
    resolve: {
      ...resolve,
      alias: {
        react$: standIn('react.ts'),
        'react-dom$': 'preact/compat',
        'react/jsx-runtime': 'preact/compat/jsx-runtime',
        '@mui/material/styles': standIn('styles.tsx'),
      },
    },
    module: {
      rules: [...typescriptRules, { exclude: /node_modules/, sideEffects: false }],
      // What a screen loads on demand is left out, and so is a component that has no stand-in.
      parser: {
        javascript: { dynamicImportMode: 'weak', url: 'relative', exportsPresence: false },
      },
      generator: { 'asset/resource': { emit: false } },
    },
    output: {
      path: join(root, 'dist/web/html'),
      filename: '[name].mjs',
      module: true,
      publicPath: '/',
      assetModuleFilename: '[name].[contenthash][ext]',
      clean: true,
    },
    performance: false,
    stats: 'errors-warnings',
    plugins: [
      new rspack.NormalModuleReplacementPlugin(/^@mui\/material\/(?!styles)/, (asked) => {
        const name = asked.request.split('/').at(-1);
        asked.request = source(
          `export { ${name} as default } from ${quoted(standIn('material.tsx'))}`,
        );
      }),
      new rspack.ProvidePlugin({
        DRAWN_BUNDLES: [
          source(`${imports.join('')} export default { ${bundles.join()} };`),
          'default',
        ],
        localStorage: [standIn('browser.ts'), 'localStorage'],
        matchMedia: [standIn('browser.ts'), 'matchMedia'],
      }),
      new rspack.DefinePlugin({ 'document.cookie': "({ cookie: '' }).cookie" }),
    ],
  };
}
