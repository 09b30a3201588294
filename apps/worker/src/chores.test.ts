import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, files, startPortal } from '@hearth/testing';

let portal, uploads, seeded;
const ids = async (sql) => (await portal.query(sql)).map(({ id }) => id).toSorted();

beforeAll(async () => {
  portal = await startPortal();
  const [foster] = await Promise.all(['foster', 'kinship', 'field', 'relief'].map(portal.as));
  seeded = await ids('SELECT id FROM shared.files');
  uploads = {};
  for (const use of [
    'nothing',
    'recent',
    'message',
    'draft',
    'job',
    'key',
    'column',
    'array',
    'page',
    'audit',
  ])
    uploads[use] = (await foster.upload(`${foster.home}/files`, `${use}.pdf`, files.pdf)).body.id;
  const { recent, message, draft, job, key, column, array, page, audit } = uploads;
  await foster.post(`${foster.home}/requests`, {
    id: randomUUID(),
    kind: 'message',
    description: 'Hi',
    fileIds: [message],
  });
  await foster.put(
    `/forms/providers/${foster.session.providerId}/assessments/${randomUUID()}/draft`,
    {
      version: 0,
      writer: randomUUID(),
      typed: { marks: [{ photo: { id: draft } }] },
    },
  );
  await portal.query(`
    CREATE SCHEMA "New service";
    CREATE TABLE "New service".things ("Key" uuid REFERENCES shared.files, loose uuid, many uuid[], html text);
    INSERT INTO "New service".things VALUES ('${key}', '${column}', '{${array}}', '<img src="/x/${page.toUpperCase()}">');
    INSERT INTO shared.audit (action, details) VALUES ('row.change', '{"fileId": {"from": "${audit}"}}');
    INSERT INTO shared.outbox (id, queue, payload, created_at, done_at) VALUES
      (gen_random_uuid(), 'mail', '{"subject": "owed", "fileIds": ["${job}"]}', now() - interval '1 year', NULL),
      (gen_random_uuid(), 'mail', '{"subject": "old"}', now() - interval '1 year', now() - interval '31 days'),
      (gen_random_uuid(), 'mail', '{"subject": "recent"}', now() - interval '1 year', now() - interval '29 days');
    UPDATE shared.files SET created_at = now() - CASE id WHEN '${recent}' THEN interval '29 days' ELSE '31 days' END;
    UPDATE gateway.sessions SET last_seen_at = now() - interval '61 minutes' WHERE user_id <> '${foster.session.id}';
    UPDATE gateway.sessions SET push_endpoint = username, last_seen_at = now() - CASE username WHEN 'field' THEN interval '179 days' ELSE '181 days' END
    FROM gateway.users WHERE users.id = user_id AND username IN ('field', 'relief');
    DELETE FROM shared.notices;
    INSERT INTO shared.notices (id, user_id, kind, title, link, urgent, bulk, created_at)
    SELECT gen_random_uuid(), '${foster.session.id}', kind, '{}', '/', false, kind = 'broadcast', now() - make_interval(days => days)
    FROM (VALUES ('old', 367), ('recent', 364), ('broadcast', 367)) notices (kind, days);
    DELETE FROM gateway.links;
    INSERT INTO gateway.links (token_hash, purpose, expires_at) VALUES
      ('dead', 'setup', now() - interval '1 second'), ('good', 'setup', now() + interval '1 hour');
    DELETE FROM shared.throttles;
    INSERT INTO shared.throttles VALUES ('dead', 1, ${Date.now() - 1000}), ('good', 1, ${Date.now() + 900_000});
    UPDATE shared.chores SET due_at = now()`);
  // Chores are looked for at start, and then only once a minute.
  await portal.running.gateway.stop();
  portal.settings.LOG_LEVEL = 'info';
  await portal.start();
  await eventually(() =>
    expect(portal.running.gateway.log().filter(({ chore }) => chore)).toHaveLength(14),
  );
});
afterAll(() => portal.stop());

test('an upload that nothing names goes after 30 days, and every other file stays', async () => {
  const { nothing, ...others } = uploads;
  const kept = [...seeded, ...Object.values(others)].toSorted();
  expect(await ids('SELECT id FROM shared.files')).toEqual(kept);
  const onDisk = (id) => existsSync(join(portal.dataDir, 'files', id));
  expect([nothing, ...kept].filter(onDisk)).toEqual(kept);
});

test('sessions, links and counts of tries go once they have expired, and a device that gets pushes after 180 days', async () => {
  expect(
    await ids(
      'SELECT username AS id FROM gateway.sessions s JOIN gateway.users u ON u.id = user_id',
    ),
  ).toEqual(['field', 'foster']);
  expect(await ids('SELECT token_hash AS id FROM gateway.links')).toEqual(['good']);
  expect(await ids('SELECT key AS id FROM shared.throttles')).toEqual(['good']);
});

test('mail is forgotten 30 days after it was sent, and never while it is owed', async () => {
  const sql = `SELECT payload ->> 'subject' AS id FROM shared.outbox WHERE created_at < now() - interval '11 months'`;
  expect(await ids(sql)).toEqual(['owed', 'recent']);
});

test("notices go after a year, but for a broadcast's", async () => {
  const sql = `SELECT kind AS id FROM shared.notices WHERE created_at < now() - interval '11 months'`;
  expect(await ids(sql)).toEqual(['broadcast', 'recent']);
});
