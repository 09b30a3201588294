import { spawnSync } from 'node:child_process';
import {
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { DEMO_PASSWORD, hearth, recordingOf, scratchFolder, startRelease } from '@hearth/testing';

let portal;
beforeAll(async () => {
  portal = await startRelease(1, undefined, { ownCluster: true });
  await portal.running.gateway.stop();
});
afterAll(() => portal.stop());

const refusal = (words) => ({ code: 1, stderr: expect.stringContaining(words) });

test('DATA_DIR is closed to other users', () => {
  expect(statSync(portal.dataDir).mode & 0o076).toBe(0);
});

test('a lost or changed database password is named, and is not replaced', async () => {
  const file = join(portal.dataDir, 'database-password');
  const password = readFileSync(file);
  rmSync(file);
  expect(await portal.hearth('start')).toMatchObject(refusal(`${file} is missing`));
  writeFileSync(file, 'another');
  expect(await portal.hearth('start')).toMatchObject(refusal(`${file} holds the wrong password`));
  expect(existsSync(join(portal.dataDir, 'postgres/postmaster.pid'))).toBe(false);
  writeFileSync(file, password);
});

test('a wrong SECRET_KEY does not cost the right one that DATA_DIR holds', async () => {
  const settings = { DATA_DIR: portal.dataDir, SECRET_KEY: 'x'.repeat(64) };
  expect(await hearth(['replace-key'], settings)).toMatchObject(refusal('Remove the setting'));
  expect(await hearth(['replace-key'], { DATA_DIR: join(portal.dataDir, 'none') })).toMatchObject(
    refusal('There is no portal'),
  );
});

test('a backup with the wrong key says so in its name and its check', async () => {
  const folder = scratchFolder();
  const settings = { DATA_DIR: portal.dataDir, SECRET_KEY: 'x'.repeat(64) };
  expect(await hearth(['backup', folder], settings)).toMatchObject(refusal('lacks the right one'));
  const [name] = readdirSync(folder);
  expect(name).toMatch(/-incomplete\.tar\.gz$/);
  expect(await portal.hearth('restore', join(folder, name), '--check')).toMatchObject(
    refusal('no usable secret key'),
  );
  rmSync(folder, { recursive: true });
});

test('a start removes what a killed backup was writing', async () => {
  const folder = scratchFolder();
  const { pid } = spawnSync('true');
  const draft = join(folder, `backup.tar.gz.${pid}.hearth-partial`);
  writeFileSync(draft, 'half');
  symlinkSync(draft, join(portal.dataDir, `${pid}@${hostname()}.hearth-backup`));
  await portal.start();
  await portal.running.gateway.stop();
  expect(readdirSync(folder)).toEqual([]);
  rmSync(folder, { recursive: true });
});

test('a lost or changed secret key stops the start, until it is replaced on purpose', async () => {
  const file = join(portal.dataDir, 'secret-key');
  expect((await portal.hearth('replace-key')).stdout).toContain('nothing was changed');
  writeFileSync(file, 'x'.repeat(64));
  expect(await portal.hearth('start')).toMatchObject(refusal(`${file} is not the key`));
  rmSync(file);
  expect(await portal.hearth('start')).toMatchObject(refusal(`${file} is missing`));
  expect(existsSync(file)).toBe(false);

  expect((await portal.hearth('replace-key')).stdout).toContain('told by email: 1');
  await portal.start();
  const { login } = recordingOf(1).twoStep;
  expect((await portal.visitor().post('/session', { login, password: DEMO_PASSWORD })).status).toBe(
    200,
  );
  expect(await portal.query('SELECT FROM shared.seal_certificate')).toEqual([]);
});
