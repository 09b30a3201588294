import { setFlagsFromString } from 'node:v8';
import { runHearth } from './hearth';

// On a large machine, V8 lets a heap grow to four times what is in use before it collects.
setFlagsFromString('--heap-growing-percent=25');

// Listening from the start, so that Ctrl-C never leaves a database server running. `npm start` may
// pass on a signal that the terminal has sent too, so a second one must not cut the cleanup short.
const interrupted = new Promise<void>((resolve) => {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
});

const { argv, env, stdout, stderr } = process;
// A reader such as `head` may close the pipe before an export ends, and a log's disk may fill.
for (const output of [stdout, stderr]) output.on('error', () => undefined);

process.exitCode = await runHearth(argv.slice(2), { env, stdout, stderr, interrupted });
// After a failure, work that was given up on must not keep the process alive.
if (process.exitCode) setTimeout(() => process.exit(), 500).unref();
