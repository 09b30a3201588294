import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  Client,
  copySeededDemo,
  DEMO_PASSWORD,
  eventually,
  freePort,
  hearth,
  launch,
  ownProcess,
  queryAt,
  readRestoredTables,
  readTables,
  runCluster,
  scratchFolder,
} from '@hearth/testing';
import pg from 'pg';

const BACKUP_PASSPHRASE = 'a made-up passphrase';
const [original, scratch] = [scratchFolder(), scratchFolder()];
const [archive, unpacked] = [join(scratch, 'plain.tar.gz'), scratchFolder()];
let cluster, settings;
beforeAll(async () => {
  await copySeededDemo(original);
  cluster = await runCluster(original);
  settings = {
    DATA_DIR: original,
    DATABASE_URL: cluster.url,
    SEAL_CERTIFICATE: join(scratch, 'seal.p12'),
  };
  writeFileSync(settings.SEAL_CERTIFICATE, 'made up');
  await queryAt(cluster.url, 'UPDATE shared.agency_settings SET name = $1', [
    "Zoë's\t\\.\n\\N 家 $$",
  ]);
  await hearth(['backup', archive], settings);
  execFileSync('tar', ['-xf', archive, '-C', unpacked]);
});
afterAll(async () => {
  await cluster.stop();
  for (const folder of [original, scratch, unpacked]) rmSync(folder, { recursive: true });
});

const filesIn = (dataDir) =>
  readdirSync(join(dataDir, 'files')).map((id) => [
    id,
    readFileSync(join(dataDir, 'files', id), 'base64'),
  ]);
const refusal = (words) => ({ code: 1, stderr: expect.stringContaining(words) });
const untouched = join(scratch, 'untouched');

/** The archive with one entry changed, and with sums that match unless `resum` is false. */
function altered(name, change, resum = true) {
  const path = join(scratch, 'altered.tar.gz');
  const read = (file) => readFileSync(join(unpacked, file), 'utf8');
  const [before, sums] = [read(name), read('SHA256SUMS')];
  const names = sums.match(/(?<= {2}).+/g);
  writeFileSync(join(unpacked, name), change(before));
  if (resum)
    writeFileSync(
      join(unpacked, 'SHA256SUMS'),
      execFileSync('shasum', ['-a', '256', ...names], { cwd: unpacked }),
    );
  execFileSync('tar', ['-czf', path, ...names, 'SHA256SUMS'], { cwd: unpacked });
  writeFileSync(join(unpacked, name), before);
  writeFileSync(join(unpacked, 'SHA256SUMS'), sums);
  return path;
}

test('an encrypted backup restores into an empty folder with every table, file and key, and that portal runs', async () => {
  const tables = await readTables(cluster.url);
  const { stdout } = await hearth(['backup', scratch], { ...settings, BACKUP_PASSPHRASE });
  const [path] = /\S+\.tar\.gz\.age/.exec(stdout);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(
    await queryAt(cluster.url, `SELECT FROM shared.audit WHERE action = 'backup.create'`),
  ).toHaveLength(2);

  const DATA_DIR = join(scratch, 'restored');
  const [without, wrong, right] = await Promise.all(
    ['', 'another passphrase', BACKUP_PASSPHRASE].map((one) =>
      hearth(['restore', path], { DATA_DIR, BACKUP_PASSPHRASE: one }),
    ),
  );
  expect(without).toMatchObject(refusal('This backup is encrypted. Set BACKUP_PASSPHRASE.'));
  expect(wrong).toMatchObject(refusal('BACKUP_PASSPHRASE does not open this backup.'));
  expect(right).toMatchObject({ code: 0, stderr: expect.stringContaining('100%') });
  expect(filesIn(DATA_DIR)).toEqual(filesIn(original));
  expect(readFileSync(join(DATA_DIR, 'secret-key'))).toEqual(
    readFileSync(join(original, 'secret-key')),
  );
  expect(readFileSync(join(DATA_DIR, 'seal-certificate.p12'), 'utf8')).toBe('made up');

  const restored = await runCluster(DATA_DIR);
  const there = { DATA_DIR, DATABASE_URL: restored.url, PORT: await freePort(), DEMO_PASSWORD };
  let running;
  try {
    expect(await readRestoredTables(restored.url)).toEqual(tables);
    running = await launch(['start', '--demo'], there);
    await new Client(`http://127.0.0.1:${there.PORT}`).signIn('foster', DEMO_PASSWORD);
    await expect(queryAt(restored.url, 'DELETE FROM shared.audit')).rejects.toThrow('append-only');
    expect(await hearth(['restore', archive, '--overwrite'], there)).toMatchObject(
      refusal('The portal is running'),
    );
  } finally {
    await running?.stop();
    await restored.stop();
  }
});

test('a backup that is cut short, altered, from a newer version or under another key changes nothing', async () => {
  const restore = (path, more) => hearth(['restore', path], { DATA_DIR: untouched, ...more });
  const short = join(scratch, 'short.tar.gz');
  writeFileSync(short, readFileSync(archive).subarray(0, -2000));
  const changed = altered('database.sql', (sql) => sql.replace('Okafor', 'Okafer'), false);
  expect(
    await Promise.all([
      restore(short),
      restore(changed),
      restore(archive, { SECRET_KEY: 'x'.repeat(32) }),
    ]),
  ).toMatchObject([
    refusal('damaged or incomplete'),
    refusal('damaged or incomplete'),
    refusal('another SECRET_KEY'),
  ]);
  const newer = altered('hearth.json', (json) => json.replace('"migrations": [', '$&"Later1",'));
  expect(await restore(newer)).toMatchObject(refusal('The backup is from a newer Hearth'));
  expect(existsSync(untouched)).toBe(false);
});

test('data is replaced only when asked, and only by tables that load as they were', async () => {
  const tables = await readTables(cluster.url);
  const changed = altered('database.sql', (sql) => sql.replace('Okafor', 'Okafer'));
  expect(await hearth(['restore', archive], settings)).toMatchObject(refusal('add --overwrite'));
  expect(await hearth(['restore', changed, '--overwrite'], settings)).toMatchObject(
    refusal('differs from the original'),
  );
  expect(await readTables(cluster.url)).toEqual(tables);
});

test('a backup replaces no file, and does not pass an empty folder off as a portal', async () => {
  expect(
    await Promise.all([
      hearth(['backup', archive], settings),
      hearth(['backup', scratch], { DATA_DIR: untouched }),
    ]),
  ).toMatchObject([refusal('is already there'), refusal('There is no portal')]);
  expect(existsSync(untouched)).toBe(false);
});

test("a real portal's backup needs a passphrase, which a settings file gives as it is written", async () => {
  const [file, path] = [join(scratch, 'hearth.env'), join(scratch, 'real.age')];
  const lines = Object.entries(settings)
    .map(([name, value]) => `${name}=${value}\n`)
    .join('');
  const withLine = (line, ...args) => {
    writeFileSync(file, lines + line);
    return hearth(['backup', ...args, '--settings', file], {});
  };
  await queryAt(cluster.url, 'UPDATE shared.agency_settings SET demo = false');
  try {
    expect(await withLine('', path)).toMatchObject(refusal('add --unencrypted'));
    expect(await withLine('BACKUP_PASSPHRASE=made up number #1', path)).toMatchObject(
      refusal('single quotes'),
    );
    for (const value of [`'the dog isn't #1 at all'`, '"a long quoted one" and its tail'])
      expect(await withLine(`BACKUP_PASSPHRASE=${value}`, path)).toMatchObject(
        refusal('its whole value'),
      );
    expect(await withLine('BACKUP_PASSPHRASE=costs $5 at most', path)).toMatchObject({ code: 0 });
    expect(
      await hearth(['restore', path, '--check'], { BACKUP_PASSPHRASE: 'costs $5 at most' }),
    ).toMatchObject({ code: 0 });
    expect((await withLine('', join(scratch, 'real.tar.gz'), '--unencrypted')).stdout).toContain(
      '(not encrypted)',
    );
  } finally {
    await queryAt(cluster.url, 'UPDATE shared.agency_settings SET demo = true');
  }
});

test('a file that is discarded during a backup is still in it, and one that was lost is reported', async () => {
  const [[discarded], [lost]] = filesIn(original);
  rmSync(join(original, 'files', lost));
  const PORT = await freePort();
  const running = await launch(['start', '--demo'], { ...settings, SEAL_CERTIFICATE: '', PORT });
  const blocker = new pg.Client(cluster.url);
  try {
    await blocker.connect();
    // Holds pg_dump up, after the snapshot has been taken.
    await blocker.query('BEGIN; LOCK provider_records.pets');
    const path = join(scratch, 'during.tar.gz');
    const TMPDIR = scratchFolder();
    const backingUp = hearth(['backup', path], { ...settings, TMPDIR }, ownProcess());
    const ask = (sql) => queryAt(cluster.url, sql);
    await eventually(async () =>
      expect(
        await ask(`SELECT FROM pg_stat_activity WHERE application_name = 'pg_dump'`),
      ).toHaveLength(1),
    );
    // So a kill would leave nothing there.
    expect(readdirSync(TMPDIR)).toEqual([]);
    const recorded = () => ask(`SELECT FROM shared.audit WHERE action = 'backup.create'`);
    const before = await recorded();
    await ask(`SET session_replication_role = replica; DELETE FROM shared.files WHERE id = '${discarded}';
      INSERT INTO shared.outbox (id, queue, payload) VALUES ('${discarded}', 'pdf', '{"fileId": "${discarded}", "discard": true}')`);
    await eventually(async () =>
      expect(
        await ask(`SELECT FROM shared.outbox WHERE id = '${discarded}' AND done_at IS NOT NULL`),
      ).toHaveLength(1),
    );
    await blocker.query('COMMIT');

    expect(await backingUp).toMatchObject(
      refusal(`lacks 1 of ${filesIn(unpacked).length} files, such as ${lost}`),
    );
    expect(String(execFileSync('tar', ['-tf', path]))).toContain(`files/${discarded}`);
    expect(await recorded()).toEqual(before);
    rmSync(TMPDIR, { recursive: true });
  } finally {
    await blocker.end();
    await running.stop();
  }
});

test('a database from a newer version is refused in one line', async () => {
  await queryAt(
    cluster.url,
    `INSERT INTO hearth_migrations (timestamp, name) VALUES (1, 'Later1')`,
  );
  expect(await hearth(['start', '--demo'], { ...settings, PORT: await freePort() })).toEqual({
    code: 1,
    stdout: '',
    stderr:
      'The database is from a newer Hearth than this one (it has the migration Later1). Use that version or a later one.\n',
  });
});
