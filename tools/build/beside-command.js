// What lies beside the command, besides its own code.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from './swc.js';

/** The tasks of each thread. */
export const threads = {
  'pdf-thread': join(root, 'apps/worker/src/pdf/tasks.ts'),
  'upload-thread': join(root, 'libs/server/src/files/upload-tasks.ts'),
  'transfer-thread': join(root, 'apps/cli/src/platform/transfer-tasks.ts'),
};

const { devDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** Of each font for PDFs, its regular weight and its license. The packages are ten times as large. */
export const fonts = [
  ...Object.keys(devDependencies)
    .filter((name) => name.startsWith('@expo-google-fonts/'))
    .map((name) => [name, '400Regular', '.ttf', 'LICENSE_FONT']),
  ['@fontsource/unifont', 'files', '.woff', 'LICENSE'],
].flatMap(([name, folder, ending, license]) => {
  const within = (...path) => join(root, 'node_modules', name, ...path);
  const font = readdirSync(within(folder)).find((file) => file.endsWith(ending));
  return [
    { from: within(folder, font), to: `fonts/${font}` },
    { from: within(license), to: `fonts/LICENSE-${basename(name)}.txt` },
  ];
});
