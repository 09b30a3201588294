import { Console } from 'node:console';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  eventually,
  files,
  hearth,
  queryAt,
  readRestoredTables,
  readTables,
  runCluster,
  scratchFolder,
} from '@hearth/testing';
import { Deployment } from './deployment';
import { Families } from './families';
import { faultsOf } from './faults';
import { reckon, recordsOf } from './reckoning';

const { rounds, errandsEach, outbox, writes, settings } = process.env.QUICK_DRILL
  ? { rounds: 1, errandsEach: 12, outbox: 12, writes: 400, settings: { JOB_LEASE_SECONDS: 4 } }
  : { rounds: 3, errandsEach: 48, outbox: 56, writes: 20_000, settings: {} };
const PATIENCE_MS = 300_000;
jest.setTimeout(2 * rounds * PATIENCE_MS);

const deployment = new Deployment();
const { query, servers, running } = deployment;
let families;
beforeAll(async () => {
  await deployment.start(settings);
  families = await Families.signIn(deployment, { outbox });
});
afterAll(async () => {
  if (families) families.stopped = true;
  await deployment.stop();
});

const OWED = `SELECT queue, last_error FROM shared.outbox WHERE done_at IS NULL AND due_at < now() + interval '61 seconds'`;
/** Waits for as long as the work that is owed keeps shrinking, however slow the machine. */
async function allDone() {
  for (let left = Infinity; left > 0;) {
    left = await eventually(async () => {
      const owed = await query(OWED);
      if (owed.length >= left) expect(owed).toEqual([]);
      return owed.length;
    }, PATIENCE_MS);
  }
}

const logOf = (...parts) => parts.flatMap((part) => running[part].log());

describe('scaled out', () => {
  test('migrations that were started at once ran once, and so did each chore', async () => {
    expect(
      await query('SELECT name FROM hearth_migrations GROUP BY name HAVING count(*) > 1'),
    ).toEqual([]);
    await eventually(() => {
      const chores = logOf(...Object.keys(running)).flatMap(({ chore }) => chore ?? []);
      expect(chores.toSorted()).toEqual([
        'audit head',
        'checklists',
        'dose reminders',
        'doses and consents',
        'expired links',
        'expired sessions',
        'expired throttles',
        'finished jobs',
        'import previews',
        'old dose alerts',
        'old notices',
        'orphaned uploads',
        'stale texts',
        'trashed files',
      ]);
    });
  });

  test('a session begun at one gateway is good at the other, and ends at both', async () => {
    const first = await deployment.as('field');
    const second = deployment.at(2, first);
    expect((await second.read('/session')).username).toBe('field');
    await second.send('DELETE', '/session');
    expect((await first.get('/session')).status).toBe(401);
  });

  test('wrong passwords are counted across gateways', async () => {
    const statuses = [];
    for (let guess = 0; guess < 11; guess++) {
      const visitor = deployment.at((guess % 2) + 1);
      statuses.push(
        (await visitor.post('/session', { login: 'editor', password: 'wrong' })).status,
      );
    }
    expect(statuses).toEqual([...Array(10).fill(401), 429]);
  });

  test('an address is taken only from a trusted proxy, and only the one that it saw', async () => {
    const it = await deployment.as('it');
    const seenBy = async (gateway) => {
      const body = { login: 'it', password: deployment.settings.DEMO_PASSWORD };
      const browser = deployment.at(gateway, it);
      await browser.send('POST', '/session', body, {
        'x-forwarded-for': '192.0.2.66, 203.0.113.7',
      });
      return (
        await query(`SELECT ip FROM shared.audit WHERE action = 'session.start' ORDER BY id DESC`)
      )[0].ip;
    };
    expect([await seenBy(1), await seenBy(2)]).toEqual(['203.0.113.7', '127.0.0.1']);
  });

  test('an upload goes to the bucket, and one id follows its request from gateway to service to mail', async () => {
    const [foster] = families.people;
    const { id } = (await foster.upload(`${foster.home}/files`, 'Lease.pdf', files.pdf)).body;
    expect(await servers.bucket.read(id)).toEqual(files.pdf);
    expect(readdirSync(deployment.settings.DATA_DIR)).not.toContain('files');

    const message = { id: randomUUID(), kind: 'message', description: 'The lease', fileIds: [id] };
    const { headers, body } = await deployment
      .at(2, foster)
      .post(`${foster.home}/requests`, message);
    const sent = await servers.mail.awaited('dana.whitfield@agency.example', body.reference);
    expect(sent.attachments).toMatchObject([{ content: files.pdf }]);
    const requestId = headers.get('x-request-id');
    await eventually(() =>
      expect(
        logOf('gateway 2', 'provider-records', 'worker 1', 'worker 2').filter(
          (line) => line.requestId === requestId,
        ),
      ).toMatchObject([{ part: 'gateway' }, { part: 'provider-records' }, { queue: 'mail' }]),
    );
  });

  test.each([
    [{ S3_SECRET_ACCESS_KEY: 'wrong' }, 'The S3 bucket cannot be used: SignatureDoesNotMatch.\n'],
    [
      { REDIS_URL: 'wrong' },
      expect.stringMatching(/^The queue at REDIS_URL cannot be reached: WRONGPASS.*\n$/),
    ],
  ])('a part does not start with %j', async (wrong, stderr) => {
    const REDIS_URL = servers.valkey.url.replace('made-up', wrong.REDIS_URL ?? 'made-up');
    expect(
      await hearth(['serve', 'worker'], { ...deployment.settings, ...wrong, REDIS_URL }),
    ).toMatchObject({ code: 1, stderr });
  });
});

describe('while families and staff are at work', () => {
  Array.from({ length: rounds }).forEach((_, round) => {
    test.each(faultsOf(round))(
      `round ${round + 1}: it goes on after $name`,
      async ({ begin, end, shows }) => {
        const [tries, failures] = [families.tries, families.failures.length];
        async function cause() {
          await eventually(() => expect(families.tries).toBeGreaterThan(tries + errandsEach / 4));
          await begin(deployment, families);
          const [goal, during] = [families.tries + errandsEach / 2, families.send(errandsEach / 2)];
          const mended = eventually(
            () => expect(families.tries).toBeGreaterThanOrEqual(goal),
            PATIENCE_MS,
          ).then(async () => {
            if (shows)
              await eventually(() =>
                expect(families.failures.slice(failures)).toContainEqual({
                  status: 503,
                  detail: shows,
                }),
              );
          });
          await Promise.all([during, mended.finally(() => end(deployment))]);
        }
        await Promise.all([families.send(errandsEach / 2), cause()]);
        for (const gateway of [1, 2])
          await eventually(() => deployment.at(gateway).read('/health'));
      },
    );
  });

  let archive;
  test('a backup restores into an empty folder, with all that was acknowledged before it and every file', async () => {
    const [folder, DATA_DIR] = [scratchFolder(), scratchFolder()];
    deployment.folders.push(folder, DATA_DIR);
    archive = join(folder, 'backup.tar.gz');
    const before = families.acknowledged;
    const [{ horizon }] = await query('SELECT pg_snapshot_xmin(pg_current_snapshot()) AS horizon');
    let backup;
    const backingUp = hearth(['backup', archive, '--unencrypted'], deployment.settings).then(
      (ended) => (backup = ended),
    );
    while (!backup) await families.send(1);
    expect(await backingUp).toMatchObject({ code: 0 });
    expect(await hearth(['restore', archive], { DATA_DIR })).toMatchObject({ code: 0 });

    const cluster = await runCluster(DATA_DIR);
    try {
      const records = await recordsOf(before, (sql) => queryAt(cluster.url, sql));
      expect([...records].filter(([, copies]) => copies.length !== 1)).toEqual([]);
      const [live, restored] = [
        await readTables(servers.database.url),
        await readRestoredTables(cluster.url),
      ];
      expect(Object.keys(restored).toSorted()).toEqual(Object.keys(live).toSorted());
      // What has not been written since the backup began is the same in both. Only what has may differ.
      const older = await readTables(servers.database.url, `xmin::text::bigint < ${horizon}`);
      const cleared = [
        'shared.outbox',
        'shared.queues',
        'shared.file_trash',
        'gateway.sessions',
        'shared.throttles',
      ];
      for (const table of Object.keys(live).filter((name) => !cleared.includes(name))) {
        const rows = new Set(restored[table]);
        expect([table, older[table].filter((row) => !rows.has(row))]).toEqual([table, []]);
        expect([table, restored[table].length <= live[table].length]).toEqual([table, true]);
      }
      const ids = restored['shared.files'].map((row) => JSON.parse(row).id);
      expect(readdirSync(join(DATA_DIR, 'files')).toSorted()).toEqual(ids.toSorted());
      for (const id of ids)
        expect(
          readFileSync(join(DATA_DIR, 'files', id)).equals(await servers.bucket.read(id)),
        ).toBe(true);
    } finally {
      await cluster.stop();
    }
  });

  test('afterward all that was acknowledged exists once, with its notices, its mail and its PDF', async () => {
    while (families.acknowledged.length < writes) await families.send(10);
    await allDone();
    const { wrong, counts, told } = await reckon(deployment, families);
    // Not jest's own console, which would bury the table in stack traces.
    const report = new Console(process.stdout);
    report.table(counts);
    report.log('Failures that families saw:', told);
    expect(Object.values(counts).filter(({ acknowledged }) => acknowledged === 0)).toEqual([]);
    expect(wrong).toEqual({
      lost: [],
      savedTwice: [],
      wrongNotices: [],
      wrongMail: [],
      wrongPdf: [],
    });
    expect(logOf(...Object.keys(running)).filter(({ status }) => status === 500)).toEqual([]);
    expect(Object.keys(told).filter((answer) => !/^(503|no answer)/.test(answer))).toEqual([]);
  });

  test('every part stops cleanly, and the backup then replaces the database and refills the bucket', async () => {
    const [{ id }] = await query('SELECT id FROM shared.files ORDER BY created_at LIMIT 1');
    const bytes = await servers.bucket.read(id);
    for (const { code } of await deployment.stopParts('SIGTERM')) expect(code).toBe(0);
    await servers.bucket.remove(id);
    await query('CREATE SCHEMA later; DELETE FROM gateway.sessions');
    expect(await hearth(['restore', archive, '--overwrite'], deployment.settings)).toMatchObject({
      code: 0,
    });
    expect(await query(`SELECT FROM pg_namespace WHERE nspname = 'later'`)).toEqual([]);
    expect(await query('SELECT FROM gateway.sessions')).not.toEqual([]);
    expect(await servers.bucket.read(id)).toEqual(bytes);
  });
});
