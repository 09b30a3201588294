// Installs Hearth outside the checkout, as the manual says, and starts it with and without --demo.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { installPostgres } from './programs.js';
import { installPackages } from './shell.js';

installPackages();
installPostgres();
const { default: getPort } = await import('get-port');
const scratch = mkdtempSync(join(tmpdir(), 'hearth-install-'));
chmodSync(scratch, 0o755);
const npm = (cwd, ...args) =>
  execFileSync('npm', [...args, '--loglevel=error'], {
    cwd,
    stdio: ['ignore', 'ignore', 'inherit'],
  });

async function tryStart(cwd, ...flags) {
  const PORT = await getPort();
  const portal = spawn('dist/server/hearth.js', ['start', ...flags], {
    cwd,
    env: { PATH: process.env.PATH, PORT },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(portal, 'exit');
  try {
    for await (const line of createInterface(portal.stdout)) if (line.includes('is running')) break;
    for (const path of ['/api/health', '/', '/api/content-management/published']) {
      const { status } = await fetch(`http://127.0.0.1:${PORT}${path}`);
      if (status !== 200) throw new Error(`${path} answered ${status}`);
    }
    const page = await (await fetch(`http://127.0.0.1:${PORT}/`)).text();
    if (!page.includes('name="password"')) throw new Error('The sign-in page is not drawn');
  } finally {
    portal.kill();
    await ended;
  }
}

try {
  npm('.', 'pack', '--pack-destination', scratch);
  const tarball = join(scratch, readdirSync(scratch)[0]);
  const folder = join(scratch, 'hearth');
  mkdirSync(folder);
  execFileSync('tar', ['--extract', '--strip-components=1', '--file', tarball], { cwd: folder });
  npm(folder, 'ci', '--omit=dev', '--ignore-scripts', '--no-audit');
  await tryStart(folder, '--demo');
  await tryStart(folder);
  console.log('Installed from its tarball, it starts as a demo and as a real portal.');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
