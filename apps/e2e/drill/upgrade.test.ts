// The released data is upgraded by starts that are killed on the way.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  AWAITED_LOCKS,
  command,
  DEMO_PASSWORD,
  eventually,
  expectReadsOf,
  freePort,
  queryAt,
  readTables,
  restoreRelease,
  runCluster,
  startPortal,
} from '@hearth/testing';
import pg from 'pg';

/** Whoever holds the lock (1, n) holds an upgrade up after its nth migration, counting the released ones. */
const STALL = `
  CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    PERFORM pg_advisory_xact_lock(1, count(*)::int) FROM hearth_migrations; RETURN NEW; END $$;
  CREATE TRIGGER stall AFTER INSERT ON hearth_migrations FOR EACH ROW EXECUTE FUNCTION stall()`;

async function killedUpgrades(cluster, DATA_DIR) {
  const query = (sql) => queryAt(cluster.url, sql);
  const migrations = async () => (await query('SELECT FROM hearth_migrations')).length;
  const env = {
    PATH: process.env.PATH,
    DATA_DIR,
    DATABASE_URL: cluster.url,
    DEMO_PASSWORD,
    PORT: await freePort(),
  };
  async function startUntil(check) {
    const child = spawn(process.execPath, [command, 'start', '--demo'], { env, stdio: 'ignore' });
    const ended = once(child, 'exit');
    await eventually(check).finally(() => child.kill('SIGKILL'));
    expect(await ended).toEqual([null, 'SIGKILL']);
  }

  const [released, tables] = [await migrations(), await readTables(cluster.url)];
  await query(STALL);
  for (const [more, withDatabase] of [
    [10, false],
    [40, true],
  ]) {
    const holder = new pg.Client(cluster.url).on('error', () => undefined);
    await holder.connect();
    await holder.query('SELECT pg_advisory_lock(1, $1)', [released + more]);
    await startUntil(async () =>
      expect(await query(`${AWAITED_LOCKS} AND objid = ${released + more}`)).toHaveLength(1),
    );
    if (withDatabase) {
      await cluster.kill();
      await cluster.start();
    }
    await holder.end();
    expect(await readTables(cluster.url)).toEqual(tables);
  }
  await query('DROP FUNCTION stall CASCADE');
  await startUntil(async () => expect(await migrations()).toBeGreaterThan(released));
}

test('kill -9 in the middle of an upgrade changes nothing, and after one at its end a start finishes it', async () => {
  const portal = await startPortal({
    async fill(stores) {
      await restoreRelease(1, stores);
      const cluster = await runCluster(stores.DATA_DIR);
      await killedUpgrades(cluster, stores.DATA_DIR).finally(() => cluster.stop());
    },
  });
  try {
    await expectReadsOf(1, portal);
    expect(await portal.hearth('migrate', '--check')).toMatchObject({ code: 0 });
    const unchained = 'SELECT id FROM shared.audit EXCEPT SELECT entry_id FROM shared.audit_chain';
    await eventually(async () => expect(await portal.query(unchained)).toEqual([]));
    expect(await portal.hearth('audit', 'verify')).toMatchObject({ code: 0 });
  } finally {
    await portal.stop();
  }
}, 300_000);
