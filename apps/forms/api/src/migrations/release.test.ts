import { randomUUID } from 'node:crypto';
import { dateIn } from '@hearth/contracts';
import { assessmentForm, dailyLogForm, incidentForm } from '@hearth/forms-contract';
import { startRelease } from '@hearth/testing';
import { camelCase } from 'change-case';

const idsOf = (...names) =>
  `ARRAY(SELECT id FROM children.children WHERE name LIKE ANY('{${names.map((name) => `${name}%`)}}'))`;

const trips = [
  [idsOf('Mateo'), 'Bell, Marcus', ['Bell, Marcus']],
  [idsOf('Mateo', 'Sofía'), 'Matt Rivera, Sofía Rivera', ['Matt Rivera', 'Sofía Rivera']],
  [idsOf('Mateo', 'Ava'), 'Ava, the elder, Mateo Rivera', ['Ava, the elder', 'Mateo Rivera']],
  [idsOf('Mateo', 'Jonah'), 'Marcus Bell, Jr., Jonah Erdős', ['Marcus Bell, Jr.', 'Jonah Erdős']],
  [idsOf('Mateo', 'Sofía'), 'Rivera, Mateo, Rivera, Sofía', ['Rivera, Mateo, Rivera, Sofía']],
];

const referred = randomUUID();

const PLANT = `
  CREATE TABLE public.released AS SELECT id, to_jsonb(one) - 'id' AS columns FROM forms.incidents one
    UNION ALL SELECT id, to_jsonb(one) - 'id' FROM forms.assessments one
    UNION ALL SELECT id, to_jsonb(one) - 'id' FROM forms.daily_logs one;
  ALTER TABLE public.released ADD document jsonb, ADD pdf_id uuid;
  UPDATE public.released SET (document, pdf_id) = (SELECT document, pdf_id FROM forms.forms WHERE id = released.id);
  UPDATE children.children SET name = 'Ava, the elder' WHERE name LIKE 'Ava%';
  INSERT INTO forms.trips
    SELECT claim_id, 10 + n, date, ids, names, "from", "to", miles, round_trip, purpose, NULL, claimed_on, mills, amount
    FROM (SELECT * FROM forms.trips LIMIT 1) trip,
      (VALUES ${trips.map(([ids, names], n) => `(${n}, ${ids}, '${names}')`)}) planted (n, ids, names);
  INSERT INTO forms.statement_lines (id, provider_id, external_id, payment_date, service_type, amount)
    SELECT gen_random_uuid(), id, 'twice', '2062-03-14', 'Board', 100 FROM provider_records.providers WHERE number IN ('900101', '900102');
  INSERT INTO forms.notes (id, form_id, is_review, author_id, author_name, text, created_at)
    SELECT gen_random_uuid(), id, false, author_id, 'Grace', 'He said more', now() + interval '10 years'
    FROM forms.forms WHERE kind = 'incidents' ORDER BY number LIMIT 1;
  INSERT INTO forms.leads (id, number, kind, name, sources, answers, document, pdf_id)
    SELECT '${referred}', 900, 'power-of-you', name, sources, answers, document, pdf_id FROM forms.leads LIMIT 1;
  INSERT INTO shared.audit (action, provider_id, subject_id)
    SELECT 'lead.create', id, '${referred}' FROM provider_records.providers WHERE number = '900102'`;

let portal;
beforeAll(async () => (portal = await startRelease(1, PLANT)));
afterAll(() => portal.stop());

test("a trip's children are taken apart into names, or left whole", async () => {
  const stored = await portal.query(
    'SELECT child_names FROM forms.trips WHERE position >= 10 ORDER BY position',
  );
  expect(stored.map((trip) => trip.child_names)).toEqual(trips.map(([, , names]) => names));
});

test('lines that share a recordId or have a wrong year still export and import back unchanged', async () => {
  const contracts = await portal.as('contracts');
  const file = await contracts.read('/forms/sections/statement-lines/export');
  expect(
    (await contracts.upload('/forms/sections/statement-lines/import', 'lines.csv', file)).body,
  ).toMatchObject({
    created: 0,
    updated: 0,
    errors: [],
  });
});

test('an addendum that came after its review is in the queue', async () => {
  const { items } = await (await portal.as('field')).read('/work-queue?kind=safety');
  expect(items.map(({ title }) => title.text)).toEqual([
    'Review the addendum to {{noun, term}} {{reference}}',
  ]);
});

test("a draft's photo can be submitted by someone who did not attach it", async () => {
  const [draft] = await portal.query(`SELECT * FROM forms.drafts WHERE kind = 'assessments'`);
  const { childId, memberId, marks } = JSON.parse(draft.typed);
  const { status } = await (
    await portal.as('field')
  ).post(`/forms/providers/${draft.provider_id}/assessments`, {
    id: draft.id,
    draft: { version: draft.version, writer: randomUUID() },
    childId,
    memberId,
    placementDate: dateIn('America/Chicago'),
    placementTime: '00:00',
    signed: true,
    marks: [{ location: 'Nose', description: 'Red', photoId: marks[0].photoId[0].id }],
  });
  expect(status).toBe(201);
});

test('a lead knows the home that referred it', async () => {
  expect(
    await portal.query(
      'SELECT lead.id, home.number FROM forms.leads lead JOIN provider_records.providers home ON home.id = referrer_id',
    ),
  ).toEqual([{ id: referred, number: '900102' }]);
});

test("each form has its table's answers under its fields' names, and the document and PDF that it had", async () => {
  const forms = await portal.query(
    `SELECT kind, answers, columns, (was.document, was.pdf_id) = (form.document, form.pdf_id) AS same
     FROM forms.forms form JOIN public.released was USING (id)`,
  );
  expect(new Set(forms.map(({ kind }) => kind)).size).toBe(3);
  for (const { kind, answers, columns, same } of forms) {
    const { fields } = [incidentForm, assessmentForm, dailyLogForm].find(
      (one) => one.kind === kind,
    );
    const named = Object.entries(columns).map(([name, value]) => [camelCase(name), value]);
    expect(answers).toMatchObject(Object.fromEntries(named));
    expect([Object.keys(answers).toSorted(), same]).toEqual([Object.keys(fields).toSorted(), true]);
  }
});
