import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { eventually, files, ownProcess, scratchFolder, startPortal } from '@hearth/testing';
import pg from 'pg';

const temporary = scratchFolder();
let portal, foster, kinship, forms;
beforeAll(async () => {
  portal = await startPortal({ settings: { TMPDIR: temporary, RATE_LIMIT: 0 }, how: ownProcess() });
  [foster, kinship] = await Promise.all(['foster', 'kinship'].map(portal.as));
  forms = `/forms/providers/${foster.session.providerId}`;
});
afterAll(async () => {
  await portal.stop();
  rmSync(temporary, { recursive: true });
});

const upload = (who = foster) => who.upload(`${who.home}/files`, 'a.pdf', files.pdf);
const statuses = (answers) => answers.map(({ status }) => status).sort();
const onDisk = () => readdirSync(join(portal.dataDir, 'files')).sort();
const inRows = async () =>
  (await portal.query('SELECT id FROM shared.files')).map(({ id }) => id).sort();

test("a login's unattached files have a quota, which sending them frees", async () => {
  const { id } = (await upload()).body;
  const room = 1.5 * files.pdf.length;
  const resize = 'UPDATE shared.files SET size = $2 WHERE id = $1';
  await portal.query(resize, [id, Math.round(500 * 2 ** 20 - room)]);
  const answers = await Promise.all([upload(), upload(), upload()]);
  expect(statuses(answers)).toEqual([201, 422, 422]);
  expect((await upload()).body.detail).toContain('too many files without sending them');
  await eventually(async () => expect(onDisk()).toEqual(await inRows()));
  expect((await upload(kinship)).status).toBe(201);

  const message = { id: randomUUID(), kind: 'message', description: 'See', fileIds: [id] };
  expect((await foster.post(`${foster.home}/requests`, message)).status).toBe(201);
  expect((await upload()).status).toBe(201);
});

test('300 small files fill the quota too, until they are 30 days old', async () => {
  await portal.query(
    `INSERT INTO shared.files (id, uploaded_by, name, content_type, size, unattached)
     SELECT gen_random_uuid(), $1, 'many', '', 1, true FROM generate_series(1, 300)`,
    [kinship.session.id],
  );
  expect((await upload(kinship)).status).toBe(422);
  await portal.query(
    `UPDATE shared.files SET created_at = now() - interval '31 days' WHERE name = 'many'`,
  );
  expect((await upload(kinship)).status).toBe(201);
  await portal.query(`DELETE FROM shared.files WHERE name = 'many'`);
});

test('a home has room for 200 drafts, and can still save and discard those', async () => {
  const writer = randomUUID();
  const save = (id, version = 0) =>
    foster.put(`${forms}/daily-logs/${id}/draft`, { version, writer, typed: { notes: 'Hello' } });
  const [{ count }] = await portal.query(
    'SELECT count(*)::int FROM forms.drafts WHERE provider_id = $1',
    [foster.session.providerId],
  );
  const first = randomUUID();
  await save(first);
  for (let saved = count + 1; saved < 199; saved++) await save(randomUUID());
  expect(statuses(await Promise.all([1, 2, 3].map(() => save(randomUUID()))))).toEqual([
    200, 422, 422,
  ]);
  expect((await save(first, 1)).status).toBe(200);
  await foster.send('DELETE', `${forms}/daily-logs/${first}/draft`);
  expect((await save(randomUUID())).status).toBe(200);
});

test('deeply nested JSON gets 400, from the gateway and from a service', async () => {
  const deep = `${'['.repeat(100_000)}${']'.repeat(100_000)}`;
  for (const [method, path] of [
    ['POST', '/session'],
    ['PUT', `${forms}/daily-logs/${randomUUID()}/draft`],
  ]) {
    const answer = await fetch(`${portal.url}/api${path}`, {
      method,
      headers: { cookie: foster.cookie, 'content-type': 'application/json' },
      body: `{"version":0,"writer":"${randomUUID()}","typed":{"notes":${deep}}}`,
    });
    expect(await answer.json()).toMatchObject({
      status: 400,
      detail: expect.stringContaining('nested'),
    });
  }
});

test('a kill leaves nothing of an upload or import that is half sent, half stored, or stored without its row', async () => {
  for (const [path, { cookie }] of [
    [`${foster.home}/files`, foster],
    ['/provider-records/sections/pets/import', await portal.as('admin')],
  ]) {
    const halfSent = request(`${portal.url}/api${path}`, {
      method: 'POST',
      headers: { cookie, 'content-type': 'multipart/form-data; boundary=b' },
    }).on('error', () => undefined);
    halfSent.write('--b\r\ncontent-disposition: form-data; name="file"; filename="a.pdf"\r\n\r\n');
    halfSent.write(Buffer.concat([files.pdf], 1e6));
  }

  const holder = new pg.Client(portal.databaseUrl()).on('error', () => undefined);
  await holder.connect();
  await holder.query('BEGIN; LOCK shared.files IN SHARE MODE');
  const cut = upload().catch(() => 'cut off');
  const id = await eventually(async () => {
    const [writing] = await portal.query('SELECT id FROM shared.file_trash WHERE writing');
    expect(existsSync(join(portal.dataDir, 'files', writing.id))).toBe(true);
    return writing.id;
  });
  await portal.running.gateway.stop('SIGKILL');
  expect(await cut).toBe('cut off');
  await holder.end();
  const drafts = join(portal.dataDir, 'files', `${id}.partial`);
  mkdirSync(drafts, { recursive: true });
  writeFileSync(join(drafts, randomUUID()), files.pdf);

  await portal.start();
  expect(readdirSync(temporary)).toEqual([]);
  expect(onDisk()).toEqual(await inRows());
  expect((await upload()).status).toBe(201);
});
