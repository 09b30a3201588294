import { chmodSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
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

/** These are native, read files of their own, or are large and seldom needed. */
const OUTSIDE =
  /^(@aws-sdk|@cantoo|@e965|@electric-sql|@node-rs|@signpdf|@simplewebauthn|@zxcvbn-ts|bullmq|fontkit|harfbuzzjs|ioredis|linebreak|node-forge|pdfkit|pdfmake|pg|pino|piscina|pkijs|sharp|swagger-ui-dist)(\/|$)/;

/** Which imports are left to Node. The rest are bundled, since it takes seconds to find and load their thousands of files. */
async function outside({ context, request, dependencyType, getResolve }) {
  const external = `${dependencyType === 'esm' ? 'module-import' : 'node-commonjs'} ${request}`;
  if (isBuiltin(request) || OUTSIDE.test(request)) return external;
  if (!context.includes('node_modules') || request.startsWith('.')) return undefined;
  // A package's optional companions, such as other databases' drivers, are not installed.
  return getResolve({ dependencyType })(context, request).then(
    () => undefined,
    () => external,
  );
}

/** The command and its threads, with the packages that they share in packages.js. */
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
  module: {
    rules: [
      ...typescriptRules,
      contractsRule,
      // Or a package would look for its companions where it lay during the build.
      { test: /node_modules/, parser: { importMeta: false } },
    ],
  },
  externals: [outside],
  node: { __dirname: 'node-module', __filename: 'node-module' },
  output: { path: output, filename: '[name].js', module: true, clean: true },
  optimization: {
    concatenateModules: true,
    usedExports: true,
    sideEffects: true,
    moduleIds: 'named',
    splitChunks: {
      chunks: ({ name }) => ['hearth', 'transfer-thread'].includes(name),
      cacheGroups: { default: false, defaultVendors: { test: /node_modules/, name: 'packages' } },
    },
    minimize: true,
    // Nest and TypeORM go by the names of classes. Our own code stays as it is, for its stack traces.
    minimizer: [
      new rspack.SwcJsMinimizerRspackPlugin({
        test: 'packages.js',
        extractComments: true,
        minimizerOptions: { compress: false, mangle: false, format: { asciiOnly: true } },
      }),
    ],
  },
  stats: 'errors-warnings',
  // These can load configuration files and adapters by name, which Hearth never asks for.
  ignoreWarnings: [
    {
      module: /node_modules\/(typeorm|@nestjs|rate-limiter-flexible)\//,
      message: /Dynamic module path/,
    },
  ],
  plugins: [
    new rspack.CopyRspackPlugin({ patterns: fonts }),
    new rspack.BannerPlugin({ banner: '#!/usr/bin/env node', raw: true, test: /\.js$/ }),
    ({ hooks }) =>
      hooks.afterEmit.tap('executable', () => chmodSync(join(output, 'hearth.js'), 0o755)),
  ],
});
