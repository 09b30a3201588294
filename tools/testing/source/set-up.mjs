// Before jest runs a server's tests: what the source needs around it, and the run's database server.
import { existsSync, mkdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fonts, threads } from '#build/beside-command.js';
import { beside, compiled } from './folders.js';

function putBeside() {
  for (const folder of [compiled, join(beside, 'fonts')]) mkdirSync(folder, { recursive: true });
  for (const { from, to } of fonts)
    if (!existsSync(join(beside, to))) symlinkSync(from, join(beside, to));
  for (const [name, tasks] of Object.entries(threads)) {
    const [path, register] = [join(beside, `${name}.js`), new URL('register.js', import.meta.url)];
    // A thread has to register the hooks before it imports the tasks, which `export * from` would not
    // wait for. A module with a `then` is imported as whatever that resolves to.
    const stub = `import '${register}'; export const then = (done, fail) => import('${pathToFileURL(tasks)}').then(done, fail);`;
    writeFileSync(`${path}.${process.pid}`, stub);
    renameSync(`${path}.${process.pid}`, path);
  }
}

export default async function setUp() {
  putBeside();
  globalThis.fromSource = await import('./command.js');
  const { default: startRun } = await import('../run.ts');
  globalThis.stopRun = await startRun();
}
