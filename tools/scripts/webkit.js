import { installPostgres, installWebKit } from './programs.js';
import { build, installPackages, run } from './shell.js';

installPackages();
installPostgres();
installWebKit();
await build();
process.exitCode = run('xvfb-run --auto-servernum playwright test --config apps/e2e/webkit')
  ? 0
  : 1;
