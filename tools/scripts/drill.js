import { installPoppler, installPostgres, installServers } from './programs.js';
import { build, installPackages, run } from './shell.js';

installPackages();
installPostgres();
installPoppler();
installServers({ weed: 'seaweedfs' });
await build();
process.exitCode = run(
  'jest --runInBand --verbose --config apps/e2e/drill/jest.config.js',
  process.argv.includes('--quick') ? { QUICK_DRILL: '1' } : {},
)
  ? 0
  : 1;
