import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import {
  applicant,
  awaitAgreement,
  borrowPortal,
  day,
  files,
  fillLogBook,
  learningOf,
  outboxSettled,
  passingAttempt,
  pdfStructure,
  pdfText,
  placeWith,
  program,
  scratchFolder,
  signatureOf,
} from '@hearth/testing';
import { unzipSync } from 'fflate';

const TERMS =
  '<h3>Rates</h3><p>See <a href="https://agency.example/rates">our <strong>rates</strong></a> first.</p>' +
  '<table><tr><th colspan="2">Level</th><th>Rate</th></tr>' +
  '<tr><th rowspan="2">Basic</th><td>0 to 5</td><td>$24</td></tr><tr><td>6 to 12</td></tr></table>' +
  `<ol><li><p>Call</p><ul><li><p>At once</p></li></ul></li></ol><p>${'Long words. '.repeat(400)}</p>`;
const SCRIPTS = 'Call محمد حسن today. 王小明 김민준 ကလေးကစားတယ် สมชาย हिन्दी ខ្មែរ ሰላም שלום 🥹 👨‍👩‍👧 ☐';

const folder = scratchFolder();
/** One of each kind, and all that the demo has. */
const pdfs = {};
let portal;

async function sealedAgreement(admin, foster) {
  const [{ id, name }] = (await admin.read('/agreements/templates')).items;
  const spanish = '<h2>Tarifas</h2><p>Desde el {{start date}}.</p>';
  await admin.put(`/agreements/templates/${id}`, { name, text: TERMS, spanish, version: 1 });
  await placeWith(portal, foster, 'Wren');
  const agreement = await awaitAgreement(foster, 'Wren');
  pdfs.unsigned = await foster.read(`${agreement.path}/pdf`);
  await foster.post(`${agreement.path}/signature`, await signatureOf(foster, agreement));
  await admin.post(`${agreement.path}/acknowledgement`, { id: randomUUID() });
  return foster.read(`${agreement.path}/pdf`);
}

beforeAll(async () => {
  portal = await borrowPortal();
  const [admin, field, foster] = await Promise.all(['admin', 'field', 'foster'].map(portal.as));
  const { providerId } = foster.session;
  const childId = await portal.childId('Mateo');
  const child = `/children/providers/${providerId}/children/${childId}`;
  const forms = `/forms/providers/${providerId}`;
  await admin.upload('/settings/logo', 'logo.heic', files.heic, 'PUT');
  const { id: fileId } = (
    await field.upload(`/children/children/${childId}/files`, 'a.heic', files.heic)
  ).body;
  await field.post(`/children/children/${childId}/child-photos`, {
    id: randomUUID(),
    fileId,
    takenOn: day(-1),
  });
  const pass = (await foster.post(`${learningOf(foster)}/attempts`, passingAttempt(foster))).body;
  const { list } = await applicant(admin);
  await list.complete(admin);
  await list.recommend(admin);
  await list.approve(await portal.as('supervisor'));
  pdfs.sealed = await sealedAgreement(admin, foster);

  const [{ date }] = await portal.query(
    'SELECT payment_date::text AS date FROM forms.statement_lines WHERE provider_id = $1',
    [providerId],
  );
  const [visit] = await portal.query(
    'SELECT id, provider_id FROM forms.visits ORDER BY length(narrative) DESC',
  );
  const notes = (index) => (index === 0 ? SCRIPTS : 'A quiet day');
  const translated = {
    passport: `${child}/passport`,
    statement: `${forms}/statement/pdf?date=${date}`,
    certificate: `${learningOf(foster)}/attempts/${pass.passId}/certificate`,
  };
  for (const [name, path] of Object.entries({
    ...translated,
    grid: `${child}/medication-grid`,
    blank: '/forms/blank/incidents',
    court: await fillLogBook(portal, foster, childId, { year: 2001, days: 20, notes }),
  }))
    pdfs[name] = await foster.read(path);
  pdfs.visit = await admin.read(`/forms/providers/${visit.provider_id}/visits/${visit.id}/pdf`);
  const packet = unzipSync(
    await admin.read(`/packet?homes=${providerId}&from=${day(0)}&to=${day(0)}`),
  );
  pdfs.packet = Object.entries(packet).find(([name]) => name.endsWith('00 Index.pdf'))[1];

  await foster.put('/account/language', { language: 'es' });
  for (const [name, path] of Object.entries(translated))
    pdfs[`${name}-es`] = await foster.read(path);
  pdfs['passport-en'] = await foster.read(`${translated.passport}?language=en`);

  await outboxSettled(portal, []);
  const kept = await portal.query(
    `SELECT DISTINCT ON (split_part(name, ' ', 1)) split_part(name, ' ', 1) AS kind, file.id
     FROM shared.files file JOIN shared.outbox job ON job.payload ->> 'fileId' = file.id::text
     WHERE file.id NOT IN (SELECT id FROM shared.pdf_downloads)`,
  );
  for (const { kind, id } of kept) pdfs[kind] = readFileSync(join(portal.dataDir, 'files', id));
}, 120_000);
afterAll(async () => {
  await portal.stop();
  rmSync(folder, { recursive: true });
});

/** The structure on one line, with no attributes. */
const outline = (pdf) =>
  pdfStructure(pdf)
    .replace(/^ *\/.*| \((block|inline)\)|:$|Object \d+ 0$/gm, '')
    .replace(/\s+/g, ' ');

test('every kind of PDF passes veraPDF as PDF/UA-1', () => {
  expect(Object.keys(pdfs)).toEqual(expect.arrayContaining(['License', 'Mileage']));
  for (const [name, pdf] of Object.entries(pdfs)) writeFileSync(join(folder, `${name}.pdf`), pdf);
  const verapdf = program('verapdf');
  const { stdout } = spawnSync(verapdf, ['--flavour', 'ua1', '--format', 'text', '-v', folder], {
    // Its Java lies beside it, and starts faster without the optimizing compiler.
    env: {
      ...process.env,
      PATH: dirname(verapdf) + delimiter + process.env.PATH,
      JAVA_OPTS: '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC',
    },
    encoding: 'utf8',
  });
  expect(stdout.trim().split('\n').toSorted()).toEqual(
    Object.keys(pdfs)
      .map((name) => `PASS ${join(folder, name)}.pdf ua1`)
      .toSorted(),
  );
}, 120_000);

test('an agreement is read as headings, links, tables and lists: its English to the end, and then its Spanish', () => {
  const read = outline(pdfs.sealed);
  expect(read).toMatch(
    /^Document Figure "" P "SFM, [\d-]+" H1 "Placement agreement" P "PA-\d+, Wren Abbott" L LI Lbl "Home" LBody P "Okafor/,
  );
  expect(read).toContain(
    'Sect P "English" H2 "Rates" P "See " Link "our " Link "rates" " first." ' +
      'Table TR TH P "Level" TH P "Rate" TR TH P "Basic" TD P "0 to 5" TD P "$24" TR TD P "6 to 12" TD ' +
      'L LI Lbl "1. " LBody P "Call" L LI LBody P "At once" P "Long words.',
  );
  expect(read).toMatch(
    /words\. ?" Sect P "Español" H2 "Tarifas" P "Desde el \d+ [a-z]+ \d{4}\." H2 "Signatures"/,
  );
  expect(read.match(/Long/g)).toHaveLength(400);
  expect(read).not.toContain('Page 1');
});

test('pictures and ticks are described, a grid has headers both ways, and Arabic is read as it was typed', () => {
  expect(pdfs.passport.toString()).toMatch(/\/Alt \(Photo of Mateo Rivera, /);
  expect(pdfs.passport.toString()).toContain('/Alt (Logo of SFM)');
  expect(outline(pdfs.blank)).toContain('L LI Lbl Figure "" LBody "None"');
  expect(pdfs.blank.toString()).toContain('/Alt (No)');
  expect(outline(pdfs.grid)).toMatch(/Table TR TH "Dose" TH "1" TH "2" .*? TR TH "Methylphenidate/);
  expect(outline(pdfs.court)).toMatch(/P "Call " Span "[^"]+" " today\. " "王小明"/);
  expect(pdfs.court.includes(Buffer.from('محمد حسن', 'utf16le').swap16())).toBe(true);
});

test.each([
  [
    'passport',
    /Pasaporte del menor Mateo Rivera, edad: \d+ .*Fecha de nacimiento.*Página 1 de.*Terapeuta.*Audiencia de revisión/,
  ],
  ['statement', /Estado de cuenta \d+ [a-z]+ \d{4} .*Tipo de servicio.*Manutención.*Página 1 de 1/],
  [
    'certificate',
    /Certificado de finalización Se certifica que Grace Okafor .*HIPAA y la privacidad/,
  ],
])('a reader of Spanish gets the %s in Spanish, and it says so', (name, words) => {
  expect(pdfText(pdfs[`${name}-es`])).toMatch(words);
  expect(pdfs[`${name}-es`].toString()).toContain('/Lang (es-US)');
  expect(pdfs[name].toString()).toContain('/Lang (en-US)');
});

test('and the passport in English when they ask for that, for a doctor', () => {
  expect(pdfText(pdfs['passport-en'])).toBe(pdfText(pdfs.passport));
});
