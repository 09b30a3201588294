import { build, installPackages } from './shell.js';

installPackages();
console.log('Building what has changed');
await build();

// In this process, so that Ctrl-C and the exit code are the portal's own.
process.argv.splice(2, 0, 'start', '--demo');
await import(new URL('../../dist/server/hearth.js', import.meta.url));
