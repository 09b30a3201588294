// Installs Hearth outside the checkout, as an agency would, and starts it with and without --demo.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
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
  const portal = spawn('node_modules/.bin/hearth', ['start', ...flags], {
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
  } finally {
    portal.kill();
    await ended;
  }
}

try {
  npm('.', 'pack', '--pack-destination', scratch);
  const sources = {
    tarball: join(scratch, readdirSync(scratch)[0]),
    // What is committed, and not the working copy.
    git: `git+${pathToFileURL('.')}`,
  };
  for (const [name, source] of Object.entries(sources)) {
    const folder = join(scratch, name);
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{}');
    npm(folder, 'install', '--no-audit', source);
    await tryStart(folder, '--demo');
    await tryStart(folder);
    console.log(`Installed from ${name}, it starts as a demo and as a real portal.`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
