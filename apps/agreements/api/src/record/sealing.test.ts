import { execFileSync, spawnSync } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  awaitAgreement,
  borrowPortal,
  hearth,
  pdfText,
  placeWith,
  scratchFolder,
  signatureOf,
  startPortal,
} from '@hearth/testing';

const folder = scratchFolder();
let portal;
afterEach(() => portal.stop());
afterAll(() => rmSync(folder, { recursive: true }));

function pdfsig(pdf) {
  const path = join(folder, 'checked.pdf');
  writeFileSync(path, pdf);
  return spawnSync('pdfsig', ['-nocert', path], { encoding: 'utf8' }).stdout;
}

async function complete(family, agreement, password, language) {
  const signature = { ...(await signatureOf(family, agreement, password)), language };
  await family.post(`${agreement.path}/signature`, { ...signature, comment: '<i>Glad</i> to' });
  await (await portal.as('admin')).post(`${agreement.path}/acknowledgement`, { id: randomUUID() });
  return family.read(`${agreement.path}/pdf`);
}

test('pdfsig accepts the sealed PDF and refuses it with one byte changed, and so do we', async () => {
  portal = await borrowPortal();
  const [foster, field] = await Promise.all(['foster', 'field'].map(portal.as));
  const sofia = await awaitAgreement(foster, 'Sofía');
  const unsigned = await foster.read(`${sofia.path}/pdf`);
  const pdf = await complete(foster, sofia);
  expect(pdfsig(pdf)).toMatch(/SFM Hearth seal[^]*Total document signed[^]*Signature is Valid/);

  const changed = Buffer.from(pdf);
  changed[pdf.indexOf('stream') + 20] ^= 1;
  expect(pdfsig(changed)).toContain('Digest Mismatch');

  const check = async (file) =>
    (await field.upload('/agreements/verification', 'a.pdf', file)).body.match;
  expect(await check(pdf)).toMatchObject({ reference: 'PA-3003', childName: 'Sofía Rivera' });
  expect([await check(changed), await check(unsigned)]).toEqual([null, null]);
  expect(await field.read(`${sofia.path}/pdf`)).toEqual(pdf);
  await expect(
    portal.query(`UPDATE agreements.agreements SET sealed_sha256 = NULL`),
  ).rejects.toThrow('append-only');
});

test('the certificate tells who did what, when and from where, and of a temporary password', async () => {
  portal = await borrowPortal();
  const [{ session }, it] = await Promise.all(['foster', 'it'].map(portal.as));
  const { password } = (
    await it.post(`/providers/${session.providerId}/logins/${session.id}/temporary-password`)
  ).body;
  const foster = await portal.visitor().signIn('foster', password);
  const chosen = 'a-new-one-for-grace-7';
  await foster.post('/account/first-password', { password: chosen });
  await foster.signIn('foster', chosen);
  await placeWith(portal, foster, 'Wren');
  const wren = await awaitAgreement(foster, 'Wren');
  const pdf = await complete(foster, wren, chosen);

  const [table] = (await foster.read(wren.path)).document.blocks.filter(
    ({ kind }) => kind === 'table',
  );
  expect(
    table.rows.map(([step, who, when, ip]) => [
      step,
      who,
      when.replace(/.* [AP]M C[SD]T$/, 'Central'),
      ip,
    ]),
  ).toEqual([
    ['Issued', 'Dana Whitfield', 'Central', 'Not recorded'],
    ['Viewed', 'Grace Okafor', 'Central', '127.0.0.1'],
    ['Signed', 'Grace Okafor', 'Central', '127.0.0.1'],
    ['Acknowledged', (await portal.as('admin')).session.name, 'Central', 'Not recorded'],
  ]);
  expect(table.rows.map((row) => row[4])).toEqual([
    'Signed in as a staff member.',
    'Signed in as "foster" with a password.',
    expect.stringContaining('Signed in as "foster" with a password.'),
    'Signed in as a staff member.',
  ]);
  expect(table.rows[2][4]).toContain(
    `Typed the password for this step. ${it.session.name} issued a temporary password`,
  );
  const sha256 = createHash('sha256').update(wren.text).digest('hex');
  for (const words of [
    'Certificate of completion',
    'America/Chicago',
    '127.0.0.1',
    'temporary',
    sha256,
    '<i>Glad</i> to',
    'Use no physical punishment.',
  ])
    expect(pdfText(pdf)).toContain(words);
});

test.each([
  ['es', undefined, 'In Spanish, "Doy mi consentimiento para firmar electrónicamente" and "Leí'],
  ['en', 'es', 'In Spanish, "Doy mi'],
  ['es', 'en', '"I consent to sign electronically" and "I have read'],
])('for an account in %s, signing in %s, the certificate quotes %s', async (own, shown, words) => {
  portal = await borrowPortal();
  const foster = await portal.as('foster');
  await foster.put('/account/language', { language: own });
  const sofia = await awaitAgreement(foster, 'Sofía');
  await complete(foster, sofia, undefined, shown);
  const { blocks } = (await foster.read(sofia.path)).document;
  const { text } = blocks.find(({ label }) => label === 'What the signer ticked');
  expect(text.slice(0, words.length)).toBe(words);
});

test("with the service down a placement's agreement waits, and the agency's certificate seals it", async () => {
  const openssl = (args) =>
    execFileSync('openssl', args.split(' '), { cwd: folder, stdio: 'ignore' });
  openssl(
    'req -x509 -newkey rsa:2048 -nodes -utf8 -subj /O=Niños/CN=Agencia-Peña -keyout k.pem -out c.pem',
  );
  openssl('pkcs12 -export -inkey k.pem -in c.pem -passout pass:made-up -out agency.p12');
  const settings = { SEAL_CERTIFICATE: join(folder, 'agency.p12'), SEAL_PASSWORD: 'made-up' };
  portal = await startPortal({ apart: true, settings });
  const foster = await portal.as('foster');

  await portal.running.agreements.stop();
  await placeWith(portal, foster, 'Wren');
  await portal.start('agreements');
  const pdf = await complete(foster, await awaitAgreement(foster, 'Wren'));
  expect(pdfsig(pdf)).toMatch(/Common Name: Agencia-Peña[^]*Signature is Valid/);

  const { code, stderr } = await hearth(['serve', 'worker', '--demo'], {
    ...portal.settings,
    SEAL_PASSWORD: 'wrong',
  });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^[^\n]*SEAL_PASSWORD opens[^\n]*\n$/)]);
});
