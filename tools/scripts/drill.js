import { installPoppler, installPostgres, installServers } from './programs.js';
import { build, installPackages, run } from './shell.js';

installPackages();
installPostgres();
installPoppler();
installServers();
build();
process.exitCode = run('jest --runInBand --verbose apps/e2e/drill', { FULL_DRILL: '1' }) ? 0 : 1;
