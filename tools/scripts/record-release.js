import { installPostgres } from './programs.js';
import { build, installPackages, stop } from './shell.js';

if (!/^\d+$/.test(process.argv[2] ?? '')) stop('Give the number of the format version.');
installPackages();
installPostgres();
await build();

const { createJiti } = await import('jiti');
await createJiti(import.meta.url, { tsconfigPaths: true }).import('../testing/releases/record.ts');
