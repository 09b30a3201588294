import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { borrowPortal, eventually, hearth, launch, startRelease } from '@hearth/testing';
import pg from 'pg';

let portal;
beforeEach(async () => (portal = await borrowPortal()));
afterEach(() => portal.stop());

const ADD = `INSERT INTO shared.audit (action, ip) VALUES ('session.start', '192.0.2.1') RETURNING id`;
const add = async () => (await portal.query(ADD))[0].id;
const slipIn = (id) =>
  `INSERT INTO shared.audit (id, action) OVERRIDING SYSTEM VALUE VALUES (${id}, 'session.start')`;

/** As the database's owner can, past the triggers. */
const tamper = (sql) => portal.query(`SET session_replication_role = replica; ${sql}`);
const verify = (...flags) => portal.hearth('audit', 'verify', ...flags);

async function faultsFound() {
  const { code, stdout } = await verify();
  expect(code).toBe(1);
  return stdout.match(/^Entry .*/gm);
}

/** The head, once the worker has caught up. */
async function chained(where = portal) {
  const admin = await where.as('admin');
  return eventually(async () => {
    const { auditChain } = await admin.read('/system');
    expect(auditChain.waiting).toBe(0);
    return auditChain.head;
  });
}

test('a change to any column is found, and its entry is named', async () => {
  const changes = [
    `at = at + interval '1 microsecond'`,
    `at = (to_char(at, 'YYYY-MM-DD HH24:MI:SS.USOF') || ' BC')::timestamptz`,
    'ip = NULL',
    `action = 'session.end'`,
    `section = ''`,
    `details = 'null'`,
    ...['actor', 'provider', 'child', 'subject'].map((name) => `${name}_id = gen_random_uuid()`),
  ];
  const ids = [];
  while (ids.length < changes.length) ids.push(await add());
  const head = await chained();
  expect(await verify()).toMatchObject({ code: 0, stdout: expect.stringContaining(head) });
  await expect(portal.query('DELETE FROM shared.audit_chain')).rejects.toThrow('append-only');

  await tamper(
    changes.map((one, n) => `UPDATE shared.audit SET ${one} WHERE id = ${ids[n]}`).join(';'),
  );
  expect(await faultsFound()).toEqual(ids.map((id) => `Entry ${id} was changed.`));
});

test('an entry that is removed or slipped in is named, with or without a link', async () => {
  const gap = async () => {
    const [{ id }] = await portal.query(`SELECT nextval('shared.audit_id_seq') AS id`);
    await add();
    return id;
  };
  const spaced = () => add().then(add);
  const [bare, linked, unlinked] = [await spaced(), await spaced(), await spaced()];
  await add();
  const [unused, forged] = [await gap(), await gap()];
  await chained();
  const far = '9000000000000000001';
  await tamper(`DELETE FROM shared.audit WHERE id IN (1, ${bare}, ${linked});
    DELETE FROM shared.audit_chain WHERE entry_id IN (1, ${linked}, ${unlinked});
    ${[-1, unused, forged, far].map(slipIn).join(';')}`);
  const [{ hash }] = await portal.query(
    `SELECT hash FROM shared.audit_chain WHERE entry_id = ${forged - 1}`,
  );
  const [{ at }] = await portal.query(
    `SELECT trim_scale(extract(epoch FROM at))::text AS at FROM shared.audit WHERE id = ${forged}`,
  );
  await portal.query('INSERT INTO shared.audit_chain VALUES ($1, $2, $3)', [
    forged,
    forged - 1,
    createHash('sha256')
      .update(hash)
      .update(JSON.stringify({ id: forged, at, action: 'session.start' }))
      .digest(),
  ]);

  expect(await faultsFound()).toEqual([
    'Entry -1 was slipped in.',
    'Entry 1 was removed.',
    `Entry ${bare} was removed.`,
    `Entry ${linked} was removed.`,
    `Entry ${unlinked} was changed.`,
    `Entry ${unused} was slipped in.`,
    `Entry ${forged} was slipped in.`,
    `Entry ${far} was slipped in.`,
  ]);
});

test.each(['entry_id', 'entry_id + 1', 'previous_id - 1', 'NULL'])(
  'a link whose previous id is set to %s hides no change',
  async (value) => {
    await chained();
    await tamper(`UPDATE shared.audit SET ip = '192.0.2.9' WHERE id = 5;
      UPDATE shared.audit_chain SET previous_id = ${value} WHERE entry_id = 5`);
    expect(await faultsFound()).toEqual([expect.stringMatching(/^Entry [45] /)]);
  },
);

test('a cut-off end and a chain that was made anew are found by a head from a mail or a backup', async () => {
  const last = await chained().then(add);
  const head = await chained();
  const backup = join(portal.dataDir, 'with-head.tar.gz');
  expect((await portal.hearth('backup', backup)).stdout).toContain(head);
  const asPasted = ` ${head.slice(0, 30)}\n${head.slice(30).toUpperCase()} `;
  expect(await verify('--head', asPasted, '--backup', backup)).toMatchObject({ code: 0 });
  const failure = (words) => ({
    code: 1,
    stdout: expect.stringContaining(`at entry ${last}, ${words}`),
  });

  await tamper(
    `UPDATE shared.audit SET ip = '192.0.2.9' WHERE id = 5; DELETE FROM shared.audit_chain`,
  );
  await chained();
  expect((await verify()).code).toBe(0);
  expect(await verify('--backup', backup)).toMatchObject(failure('differs from the chain'));

  await tamper(
    `DELETE FROM shared.audit WHERE id >= ${last}; DELETE FROM shared.audit_chain WHERE entry_id >= ${last}`,
  );
  expect((await verify()).code).toBe(0);
  expect(await verify('--head', head)).toMatchObject(failure('is not in the chain'));
});

test('an entry that commits late is waited for, and one that rolls back leaves a harmless gap', async () => {
  const head = await chained();
  const [late, undone] = [1, 2].map(() => new pg.Client(portal.databaseUrl()));
  try {
    for (const client of [late, undone])
      await client.connect().then(() => client.query(`BEGIN; ${ADD}`));
    await add();
    await undone.query('ROLLBACK');
    // Longer than the worker's pause.
    await setTimeout(2500);
    expect((await (await portal.as('admin')).read('/system')).auditChain).toMatchObject({
      head,
      waiting: 1,
    });
    expect(await verify()).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('not checked: 1'),
    });
    await late.query('COMMIT');
  } finally {
    await Promise.all([late.end(), undone.end()]);
  }
  await chained();
  const [{ count }] = await portal.query('SELECT count(*) FROM shared.audit');
  expect(await verify()).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`sound: ${count} entries`),
  });
});

test('two workers in different time zones make one chain, of several batches', async () => {
  const options = encodeURIComponent('-c TimeZone=Asia/Kathmandu -c extra_float_digits=-5');
  const elsewhere = {
    ...portal.settings,
    DATABASE_URL: `${portal.databaseUrl()}?options=${options}`,
  };
  await portal.query(`INSERT INTO shared.audit (action, details)
    SELECT 'session.start', jsonb_build_object('n', n / 3.0, 'name', 'Zoë 家') FROM generate_series(1, 9000) n`);
  const second = await launch(['serve', 'worker', '--demo'], elsewhere);
  await chained().finally(() => second.stop());
  expect(second.log()).toEqual([]);
  const here = await verify();
  expect(here.code).toBe(0);
  expect(await hearth(['audit', 'verify'], elsewhere)).toEqual(here);
});

test("a release's trail is chained after the upgrade, always to the same hash", async () => {
  const upgraded = await startRelease(1);
  try {
    await chained(upgraded);
    // Heads that were mailed must stay good, so this value never changes.
    const head = '367:0274f02c6a00e74a66cba4bbaf073a086c9e9e9c621b512f6fa1e484a5933b94';
    expect(await upgraded.hearth('audit', 'verify', '--head', head)).toMatchObject({ code: 0 });
  } finally {
    await upgraded.stop();
  }
});

test('half a head, a backup without one, and a folder without a portal are refused', async () => {
  const release = join(import.meta.dirname, '../../../../tools/testing/releases/1/backup.tar.gz');
  const DATA_DIR = join(portal.dataDir, 'elsewhere');
  const refusal = (words) => ({ code: 1, stderr: expect.stringContaining(words) });
  expect(await verify('--head', '12:abcd')).toMatchObject(refusal('is not a head'));
  expect(await verify('--backup', release)).toMatchObject(refusal('has no head'));
  expect(await hearth(['audit', 'verify'], { DATA_DIR })).toMatchObject(
    refusal('There is no portal'),
  );
  expect(existsSync(DATA_DIR)).toBe(false);
});
