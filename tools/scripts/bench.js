import { installBrowser, installPostgres } from './programs.js';
import { build, installPackages } from './shell.js';

installPackages();
installPostgres();
process.env.CHROMIUM = await installBrowser('chromium');
await build();

// The benchmark uses the tests' helpers, which are TypeScript.
const { createJiti } = await import('jiti');
await createJiti(import.meta.url, { tsconfigPaths: true }).import('../bench/main.js');
