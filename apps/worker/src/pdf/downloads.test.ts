import { randomUUID } from 'node:crypto';
import { AWAITED_LOCKS, eventually, fillLogBook, pdfText, startPortal } from '@hearth/testing';
import contentDisposition from 'content-disposition';
import pg from 'pg';

const HOLD_LONG_JOBS = `
  CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN NEW.due_at = 'infinity'; RETURN NEW; END $$;
  CREATE TRIGGER hold BEFORE INSERT ON shared.outbox FOR EACH ROW WHEN (NEW.queue = 'long-pdf') EXECUTE FUNCTION hold()`;
const RELEASE = `DROP FUNCTION hold CASCADE; UPDATE shared.outbox SET due_at = now() WHERE due_at = 'infinity'`;

const nameOf = ({ headers }) =>
  contentDisposition.parse(headers.get('content-disposition')).parameters.filename;

let portal, foster, field, childId;
async function start(options) {
  portal = await startPortal(options);
  [foster, field] = await Promise.all(['foster', 'field'].map(portal.as));
  childId = await portal.childId('Mateo');
}
const book = (year, more) => fillLogBook(portal, foster, childId, { year, days: 40, ...more });
const booksOf = (year) =>
  portal.query('SELECT FROM shared.files WHERE name LIKE $1', [`Daily logs%${year}-01-01%`]);

async function dropsWhatNobodyWaitsFor() {
  const path = await book(2001);
  const leave = new AbortController();
  await portal.query(HOLD_LONG_JOBS);
  const asked = fetch(`${portal.url}/api${path}`, {
    headers: { cookie: foster.cookie },
    signal: leave.signal,
  });
  const held = `SELECT id FROM shared.outbox WHERE due_at = 'infinity'`;
  const id = await eventually(async () => (await portal.query(held))[0].id);
  leave.abort();
  await expect(asked).rejects.toThrow('aborted');
  const wanted = 'SELECT FROM shared.pdf_downloads WHERE wanted_until > now()';
  await eventually(async () => expect(await portal.query(wanted)).toEqual([]));

  await portal.query(RELEASE);
  const done = 'SELECT payload FROM shared.outbox WHERE id = $1 AND done_at IS NOT NULL';
  const payload = await eventually(async () => (await portal.query(done, [id]))[0].payload);
  expect(Object.keys(payload)).toEqual(['fileId']);
  expect(await booksOf(2001)).toEqual([]);
  expect(pdfText(await foster.read(path))).toContain('Feb 9, 2001');
}

describe('in one process', () => {
  beforeAll(() => start());
  afterAll(() => portal.stop());

  test(
    'a PDF that nobody waits for is not drawn, and can be asked for again',
    dropsWhatNobodyWaitsFor,
  );

  test('the same PDF asked for three times is one job, and each download is audited', async () => {
    const path = await book(2002);
    const pdfs = [
      ...(await Promise.all([foster.read(path), field.read(path)])),
      await foster.read(path),
    ];
    expect(new Set(pdfs.map((pdf) => pdf.toString('hex'))).size).toBe(1);
    expect(await booksOf(2002)).toHaveLength(1);
    expect(
      await portal.query(
        `SELECT FROM shared.audit JOIN shared.files file ON file.id = subject_id WHERE name LIKE '%2002-01-01%'`,
      ),
    ).toHaveLength(3);
  });

  test('a PDF shows what has just changed, and its name says whose and what it is', async () => {
    const child = `/children/children/${childId}`;
    expect(pdfText(await field.read(`${child}/passport`))).not.toContain('Cetirizine');
    await field.post(`${child}/medications`, { id: randomUUID(), medication: 'Cetirizine' });
    expect(pdfText(await field.read(`${child}/passport`))).toContain('Cetirizine');

    await field.patch(child, { version: 1, name: 'Mateo Núñez/王' });
    expect(nameOf(await field.get(`${child}/passport`))).toMatch(
      /^Passport - Mateo Núñez王 - \d{4}-\d\d-\d\d\.pdf$/,
    );
    expect(nameOf(await foster.get(await book(2003, { days: 1 })))).toBe(
      'Daily logs - Mateo Núñez王 - 2003-01-01 to 2003-12-31.pdf',
    );
  });

  test('a passport does not wait for a long job that is under way', async () => {
    const holder = new pg.Client(portal.databaseUrl());
    await holder.connect();
    await holder.query(`SELECT pg_advisory_lock(1);
      CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NEW; END $$;
      CREATE TRIGGER stall BEFORE INSERT ON shared.files FOR EACH ROW WHEN (NEW.name LIKE '%2004-01-01%') EXECUTE FUNCTION stall()`);
    const long = foster.get(await book(2004));
    try {
      const stalled = `${AWAITED_LOCKS} AND locktype = 'advisory' AND objid = 1`;
      await eventually(async () => expect(await portal.query(stalled)).toHaveLength(1));
      const passport = `/children/children/${await portal.childId('Wren')}/passport`;
      expect(pdfText(await field.read(passport))).toContain('Wren');
    } finally {
      await holder.end();
    }
    expect((await long).status).toBe(200);
  });

  test("a PDF that fails shows in System status without the child's name", async () => {
    await portal.query(
      `ALTER TABLE shared.files ADD CONSTRAINT no_room CHECK (name NOT LIKE '%2006-01-01%')`,
    );
    const asked = foster.get(await book(2006, { days: 1 }));
    const it = await portal.as('it');
    await eventually(async () => {
      const status = JSON.stringify(await it.read('/system'));
      expect(status).toContain('Daily logs');
      expect(status).not.toContain('Mateo');
    });
    await portal.query('ALTER TABLE shared.files DROP CONSTRAINT no_room');
    expect((await asked).status).toBe(200);
  });

  test('a book past the limit is refused before any job', async () => {
    const path = await book(2005, { days: 160, notes: () => 'word '.repeat(4000) });
    const jobs = () => portal.query(`SELECT FROM shared.outbox WHERE queue = 'long-pdf'`);
    const before = await jobs();
    expect((await foster.get(path)).body).toMatchObject({
      status: 422,
      detail: expect.stringContaining('Choose fewer days'),
    });
    expect(await jobs()).toEqual(before);
  });
});

describe('apart', () => {
  beforeAll(() => start({ apart: true }));
  afterAll(() => portal.stop());

  test('the service learns through the gateway that its caller has gone', dropsWhatNobodyWaitsFor);
});
