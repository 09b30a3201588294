import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';
import { rspack } from '@rspack/core';
import CompressionPlugin from 'compression-webpack-plugin';
import { forOlderBrowsers } from './browsers.js';
import { homeScreen } from './home-screen.js';
import { listPreloads } from './preloads.js';
import { contractsRule, resolve, root, typescriptRules } from './swc.js';

const SERVICE_WORKER = 'service-worker.js';

const kit = (entry) => join(root, 'libs/web/src', entry);

/**
 * What the shell provides and remotes borrow. Remotes reach MUI, the router, queries and
 * translations through the kit, so there is one of each, cut down to the parts in use.
 */
const shared = {
  react: { eager: true },
  'react/jsx-runtime': { eager: true },
  i18next: { eager: true },
  '@hearth/web': { eager: true, import: kit('index.ts'), version: '1.0.0' },
  '@hearth/web/lists': { import: kit('lists.ts'), version: '1.0.0' },
  '@hearth/web/records': { import: kit('records.ts'), version: '1.0.0' },
  '@hearth/web/forms': { import: kit('forms.ts'), version: '1.0.0' },
};

const sharing = (optionsOf) =>
  Object.fromEntries(
    Object.entries(shared).map(([name, options]) => [
      name,
      { singleton: true, requiredVersion: false, ...optionsOf(options) },
    ]),
  );

// The default strategy fetches every remote at start, and one failure would blank the shell.
const federation = { shareStrategy: 'loaded-first', dts: false, manifest: false, dev: false };
const optimization = { disableSnapshot: true, target: 'web' };

const compressed = (algorithm, extension) =>
  new CompressionPlugin({ algorithm, filename: `[file].${extension}`, test: /\.(m?js|css|svg)$/ });

/** Chrome then compiles a whole file as it arrives, and keeps that for the next visit. Otherwise it does so call by call, each time. */
const compiledAtOnce = new rspack.BannerPlugin({
  banner: '//# allFunctionsCalledOnLoad',
  raw: true,
  test: /\.js$/,
  // After minifying, which drops comments.
  stage: rspack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
});

/** The federation plugin names its runtime's CommonJS files, of which nothing unused can be left out. */
const federationAsModules = new rspack.NormalModuleReplacementPlugin(
  /@module-federation\/[\w-]+\/dist\/\w+\.cjs$/,
  (asked) => (asked.request = asked.request.replace(/cjs$/, 'js')),
);

function webConfig({ context, folder, publicPath, entry, plugins }) {
  const developing = process.env.NODE_ENV === 'development';
  return {
    context,
    entry,
    mode: developing ? 'development' : 'production',
    // The Content-Security-Policy rules out the kinds that use eval.
    devtool: developing && 'cheap-module-source-map',
    target: ['web', 'es2022'],
    lazyCompilation: false,
    resolve,
    module: {
      rules: [
        ...typescriptRules,
        contractsRule,
        // Or what is left of those would bring in a second copy.
        { test: /@module-federation/, resolve: { conditionNames: ['import', '...'] } },
        { test: /\.css$/, type: 'css' },
        {
          test: /inter-latin-wght.*\.woff2$/,
          type: 'asset/resource',
          loader: join(import.meta.dirname, 'lighter-font.js'),
        },
      ],
    },
    output: {
      path: join(root, 'dist/web', folder),
      uniqueName: folder,
      publicPath,
      filename: '[name].[contenthash].js',
      cssFilename: '[name].[contenthash].css',
      assetModuleFilename: '[name].[contenthash][ext]',
      clean: { keep: SERVICE_WORKER },
    },
    performance: false,
    stats: 'errors-warnings',
    plugins: [
      ...plugins,
      federationAsModules,
      ...(developing
        ? []
        : [
            forOlderBrowsers,
            compiledAtOnce,
            compressed('brotliCompress', 'br'),
            compressed('gzip', 'gz'),
          ]),
    ],
  };
}

export const shellConfig = (context) =>
  webConfig({
    context,
    folder: 'shell',
    publicPath: '/',
    entry: './src/main.tsx',
    plugins: [
      new rspack.HtmlRspackPlugin({ template: './src/index.html', favicon: './src/favicon.svg' }),
      homeScreen(join(context, 'src/favicon.svg')),
      listPreloads({
        lists: kit('lists.ts'),
        layout: join(context, 'src/layout/SignedInLayout.tsx'),
      }),
      new rspack.CopyRspackPlugin({
        // The PDF viewer asks for this by name, to show scanned pages.
        patterns: [join(root, 'node_modules/pdfjs-dist/wasm/openjpeg_nowasm_fallback.js')],
      }),
      new ModuleFederationPlugin({
        ...federation,
        name: 'shell',
        shared: sharing((options) => options),
        experiments: { provideExternalRuntime: true, optimization },
      }),
    ],
  });

/** Apart from the shell, since a service worker has one file of a fixed name and no federation. */
export const serviceWorkerConfig = (context) => ({
  context,
  resolve,
  mode: 'production',
  target: ['webworker', 'es2022'],
  devtool: false,
  entry: './src/offline/service-worker.ts',
  module: { rules: [...typescriptRules, contractsRule] },
  output: { path: join(root, 'dist/web/shell'), filename: SERVICE_WORKER },
  stats: 'errors-warnings',
});

/** Each file at the top of a remote's src folder is a bundle, which exports some of its screens. */
const bundlesIn = (context) =>
  readdirSync(join(context, 'src')).flatMap((file) => /^([\w-]+)\.ts$/.exec(file)?.[1] ?? []);

export const remoteConfig = (context, domain, bundles = bundlesIn(context)) =>
  webConfig({
    context,
    folder: `remotes/${domain}`,
    publicPath: `/remotes/${domain}/`,
    entry: {},
    plugins: [
      listPreloads(
        Object.fromEntries(bundles.map((name) => [name, join(context, `src/${name}.ts`)])),
      ),
      new ModuleFederationPlugin({
        ...federation,
        name: domain.replaceAll('-', '_'),
        filename: 'remoteEntry.js',
        exposes: Object.fromEntries(bundles.map((name) => [`./${name}`, `./src/${name}.ts`])),
        shared: sharing(() => ({ import: false })),
        experiments: { externalRuntime: true, optimization },
      }),
    ],
  });
