// Microsoft's and Google's token services are stood in for on loopback.
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { eventually, hearth, startMailServer, startPortal } from '@hearth/testing';
import { createVerifier } from 'fast-jwt';

const MAILBOX = 'portal@agency.example';
const { publicKey, privateKey } = generateKeyPairSync('rsa', {
  modulusLength: 2048,
  publicKeyEncoding: { type: 'spki', format: 'pem' },
  privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
});
/** Tokens that are handed out first, and that the mail server refuses. */
const revoked = [];
let portal, mail, tokens, tokenUrl, logins, grants, password;

beforeAll(async () => {
  mail = await startMailServer(undefined, {
    disabledCommands: ['STARTTLS'],
    authMethods: ['PLAIN', 'XOAUTH2'],
    onAuth(login, _session, done) {
      logins.push(login);
      const right = login.password === password || login.accessToken === 'made-up-token';
      done(right ? null : new Error('Wrong password'), { user: login.username });
    },
  });
  tokens = createServer(async (request, response) => {
    grants.push(Object.fromEntries(new URLSearchParams(await text(request))));
    response.end(
      JSON.stringify({ access_token: revoked.shift() ?? 'made-up-token', expires_in: 3600 }),
    );
  });
  await once(tokens.listen(0, '127.0.0.1'), 'listening');
  tokenUrl = `http://127.0.0.1:${tokens.address().port}/token`;
  portal = await startPortal();
});
afterAll(() => Promise.all([portal.stop(), mail.stop(), tokens.close()]));

const serverAs = (login, host = '127.0.0.1') => `smtp://${login}@${host}:${new URL(mail.url).port}`;

/** Starts the portal anew with these settings, and with so many mails to send. */
async function restart(settings, mails) {
  await portal.query(`DELETE FROM shared.outbox; DELETE FROM shared.queues; INSERT INTO shared.outbox (id, queue, payload, due_at)
    SELECT gen_random_uuid(), 'mail', '{"to": "a@family.example", "subject": "Trial", "text": "", "fileIds": []}', now() + '1 day'
    FROM generate_series(1, ${mails})`);
  await portal.running.gateway.stop();
  [logins, grants, password, mail.received.length] = [[], [], 'right', 0];
  await portal.start('gateway', undefined, settings);
  await portal.query('UPDATE shared.outbox SET due_at = now()');
}
const pauseOfMail = () =>
  eventually(async () => {
    const { queues } = await (await portal.as('admin')).read('/system');
    const { pause } = queues.find(({ name }) => name === 'mail');
    return { ...pause, reason: pause.reason };
  });
const allSent = (count) => eventually(() => expect(mail.received).toHaveLength(count));

test('off loopback, a server without STARTTLS gets neither the password nor the mail', async () => {
  // This address reaches loopback without being a name for it.
  await restart(
    { SMTP_URL: `${serverAs('portal:right', '0.0.0.0')}?requireTLS=false&ignoreTLS=true` },
    1,
  );
  expect((await pauseOfMail()).reason).toContain('STARTTLS');
  expect([logins, mail.received]).toEqual([[], []]);
});

test('a refused password pauses all mail, one alone tries again, and then all of it goes', async () => {
  await restart({ SMTP_URL: serverAs('portal:old') }, 30);
  const admin = await portal.as('admin');
  const atRest = () =>
    eventually(async () =>
      expect(await portal.query(`SELECT FROM shared.outbox WHERE due_at > now()`)).toEqual([]),
    );
  expect((await pauseOfMail()).reason).toContain('535 Wrong password');
  await atRest();
  const first = logins.length;
  expect(first).toBeLessThanOrEqual(4);
  expect((await portal.visitor().get('/health')).status).toBe(200);

  await admin.post('/system/jobs/retry');
  await eventually(async () =>
    expect(await portal.query(`SELECT pauses FROM shared.queues WHERE name = 'mail'`)).toEqual([
      { pauses: 2 },
    ]),
  );
  await atRest();
  expect(logins).toHaveLength(first + 1);
  await portal.query(`UPDATE shared.outbox SET created_at = now() - interval '11 minutes'`);
  expect((await admin.read('/work-queue?kind=system')).items).toMatchObject([
    { detail: { values: { total: 30 } } },
  ]);

  password = 'old';
  await admin.post('/system/jobs/retry');
  await allSent(30);
});

test('Microsoft 365 gets one token of the application for many mails', async () => {
  await restart(
    {
      SMTP_URL: serverAs(encodeURIComponent(MAILBOX)),
      SMTP_OAUTH_TOKEN_URL: tokenUrl,
      SMTP_OAUTH_CLIENT_ID: 'app',
      SMTP_OAUTH_CLIENT_SECRET: 'made~up&secret',
    },
    6,
  );
  await allSent(6);
  expect(logins[0]).toMatchObject({ method: 'XOAUTH2', username: MAILBOX });
  expect(grants).toEqual([
    {
      grant_type: 'client_credentials',
      scope: 'https://outlook.office365.com/.default',
      client_id: 'app',
      client_secret: 'made~up&secret',
    },
  ]);
});

test('a token that was refused is not used again', async () => {
  revoked.push('revoked-token');
  await restart(
    {
      SMTP_URL: serverAs(encodeURIComponent(MAILBOX)),
      SMTP_OAUTH_TOKEN_URL: tokenUrl,
      SMTP_OAUTH_CLIENT_ID: 'app',
      SMTP_OAUTH_CLIENT_SECRET: 'made-up',
    },
    1,
  );
  await pauseOfMail();
  await portal.query(
    'UPDATE shared.queues SET paused_until = now(); UPDATE shared.outbox SET due_at = now()',
  );
  await allSent(1);
});

test("Google Workspace gets a token for the mailbox with a service account's key", async () => {
  const SMTP_OAUTH_KEY_FILE = join(portal.dataDir, 'key.json');
  writeFileSync(
    SMTP_OAUTH_KEY_FILE,
    JSON.stringify({
      client_email: 'hearth@project.example',
      private_key: privateKey,
      token_uri: tokenUrl,
    }),
  );
  await restart({ SMTP_URL: serverAs(encodeURIComponent(MAILBOX)), SMTP_OAUTH_KEY_FILE }, 1);
  await allSent(1);
  expect(createVerifier({ key: publicKey })(grants[0].assertion)).toMatchObject({
    iss: 'hearth@project.example',
    sub: MAILBOX,
    scope: 'https://mail.google.com/',
  });
});

test.each([
  [{ SMTP_OAUTH_CLIENT_ID: 'app' }, 'also set SMTP_OAUTH_TOKEN_URL, SMTP_OAUTH_CLIENT_SECRET'],
  [{ SMTP_OAUTH_KEY_FILE: 'none.json' }, "service account's JSON key: ENOENT"],
])('%j stops the start with one line', async (settings, words) => {
  const all = { ...portal.settings, SMTP_URL: serverAs('portal'), ...settings };
  expect(await hearth(['serve', 'worker', '--demo'], all)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(words),
  });
});
