// Writes the browser's API types from a running portal's OpenAPI document. Given an address, it
// prints them for that portal instead.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import getPort from 'get-port';
import openapiTypescript, { astToString } from 'openapi-typescript';
import { run, stop } from './shell.js';

async function typesOf(url) {
  const document = await (await fetch(new URL('/api/openapi.json', url))).json();
  // The browser serves every record section with the same code, typed by its declaration.
  for (const [path, operations] of Object.entries(document.paths)) {
    if (Object.values(operations).every((one) => one['x-section'])) delete document.paths[path];
  }
  const nodes = await openapiTypescript(document, {
    defaultNonNullable: false,
    silent: true,
  });
  return `// Made by \`npm run client\` from the OpenAPI document.\n${astToString(nodes)}`;
}

async function withPortal(work) {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'hearth-client-'));
  chmodSync(DATA_DIR, 0o755);
  const PORT = await getPort({ host: '127.0.0.1' });
  const portal = spawn(process.execPath, ['dist/server/hearth.js', 'start', '--demo'], {
    env: { PATH: process.env.PATH, DATA_DIR, PORT },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(portal, 'exit');
  try {
    await Promise.race([once(portal.stdout, 'data'), exited]);
    await work(`http://127.0.0.1:${PORT}`);
  } finally {
    portal.kill();
    await exited;
    rmSync(DATA_DIR, { recursive: true });
  }
}

const [address] = process.argv.slice(2);
if (address) {
  process.stdout.write(await typesOf(address));
} else {
  if (!run('nx run cli:build')) stop('The build failed.');
  await withPortal(async (url) =>
    writeFileSync('libs/web/src/api/schema.generated.d.ts', await typesOf(url)),
  );
}
