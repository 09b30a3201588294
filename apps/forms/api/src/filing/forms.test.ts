import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { addDays, dateIn } from '@hearth/contracts';
import { borrowPortal, eventually, files, pdfText } from '@hearth/testing';

const WORKER = 'dana.whitfield@agency.example';
let portal, today, foster, field, home, childId;
beforeEach(async () => {
  portal = await borrowPortal();
  today = dateIn('America/Chicago');
  [foster, field, childId] = await Promise.all([
    portal.as('foster'),
    portal.as('field'),
    portal.childId('Sofía'),
  ]);
  home = `/forms/providers/${foster.session.providerId}`;
});
afterEach(() => portal.stop());

const about = (more) => ({ id: randomUUID(), childId, memberId: foster.session.memberId, ...more });
const log = (more) => about({ date: today, notes: 'A good day.', ...more });
const assessment = (more) =>
  about({ placementDate: today, placementTime: '00:00', signed: true, ...more });
const incident = (happened, discovered = happened) => {
  const [incidentDate, incidentTime, discoveryDate, discoveryTime] =
    `${happened} ${discovered}`.split(' ');
  const told = {
    description: 'A fall',
    actionTaken: 'Ice',
    adultsInvolved: 'None',
    childInjury: 'Low',
    adultInjury: 'None',
  };
  return about({
    incidentDate,
    incidentTime,
    discoveryDate,
    discoveryTime,
    ...told,
    placingAgency: 'DCF',
    office: 'Wichita',
    fosterParent: 'Grace',
  });
};
const refusal = ({ body }) => body.errors?.[0].field;
const queue = async () => (await field.read('/work-queue')).items;

test('a form sent twice is one form and one mail, and nothing can change it afterward', async () => {
  const sent = log();
  const [first, second] = await Promise.all(
    [1, 2].map(() => foster.post(`${home}/daily-logs`, sent)),
  );
  expect(second.body).toEqual(first.body);
  expect(
    await portal.query(
      `SELECT FROM shared.outbox WHERE queue = 'mail' AND payload ->> 'subject' LIKE $1`,
      [`%${first.body.reference}%`],
    ),
  ).toHaveLength(1);

  expect(
    (await foster.post(`${home}/daily-logs`, { ...sent, notes: 'Changed' })).body,
  ).toMatchObject({ status: 410, detail: 'Form is completed, you cannot edit' });
  expect(
    (
      await foster.put(`${home}/daily-logs/${sent.id}/draft`, {
        version: 0,
        writer: randomUUID(),
        typed: {},
      })
    ).status,
  ).toBe(410);
  for (const table of ['forms', 'notes', 'definitions'])
    await expect(portal.query(`UPDATE forms.${table} SET id = id`)).rejects.toThrow('append-only');

  await foster.post(`${home}/daily-logs/${sent.id}/addenda`, {
    id: randomUUID(),
    text: 'She also lost a tooth.',
  });
  expect(pdfText(await foster.read(`${home}/daily-logs/${sent.id}/pdf`))).toMatch(
    /A good day.*Addendum by Grace Okafor.*lost a tooth/,
  );
  expect(
    pdfText(await foster.read(`${home}/daily-logs/${sent.id}/pdf?original=true`)),
  ).not.toContain('tooth');
});

test("a draft takes anything typed, and refuses a second device's stale save or submission", async () => {
  const [id, phone, laptop] = [randomUUID(), randomUUID(), randomUUID()];
  const save = (writer, version, notes) =>
    foster.put(`${home}/daily-logs/${id}/draft`, {
      writer,
      version,
      typed: { notes, date: '20', childId: 'x' },
    });
  await save(phone, 0, 'One');
  expect((await save(phone, 0, 'One \0 two')).body).toEqual({ version: 2 });
  expect((await save(laptop, 1, 'Other')).status).toBe(409);
  expect(
    (await foster.post(`${home}/daily-logs`, log({ id, draft: { version: 1, writer: laptop } })))
      .status,
  ).toBe(409);
  expect((await foster.read(`${home}/daily-logs/${id}`)).draft.typed.notes).toBe('One \0 two');
  expect(
    (await foster.post(`${home}/daily-logs`, log({ id, draft: { version: 2, writer: laptop } })))
      .status,
  ).toBe(201);
  expect((await foster.read(`${home}/daily-logs`)).items.every(({ reference }) => reference)).toBe(
    true,
  );
});

test('a log needs a day of the stay; an incident of any day is taken, and flagged for staff alone', async () => {
  expect(
    refusal(await foster.post(`${home}/daily-logs`, log({ date: addDays(today, -200) }))),
  ).toBe('date');
  expect(refusal(await foster.post(`${home}/daily-logs`, log({ date: addDays(today, 1) })))).toBe(
    'date',
  );
  expect(
    refusal(await foster.post(`${home}/daily-logs`, log({ childId: await portal.childId('Ava') }))),
  ).toBe('childId');
  const former = { ...incident('2020-02-02 10:00'), childId: await portal.childId('Jonah') };
  expect((await foster.post(`${home}/incidents`, former)).status).toBe(201);
  expect((await field.read(`${home}/incidents/${former.id}`)).completed.flag).toBe(
    'The child was not placed in this home on Feb 2, 2020.',
  );
  expect((await foster.read(`${home}/incidents/${former.id}`)).completed.flag).toBeNull();
});

test('an assessment needs a day of the stay, and a time that has come', async () => {
  const send = async (more) => refusal(await foster.post(`${home}/assessments`, assessment(more)));
  expect(await send({ placementDate: '1990-01-01' })).toBe('placementDate');
  // On one of these two clocks, the end of the day is always half an hour or more away.
  const timeZone = ['America/Chicago', 'America/Denver'].find(
    (zone) => dateIn(zone) === dateIn(zone, new Date(Date.now() + 30 * 60_000)),
  );
  await portal.query('UPDATE provider_records.providers SET time_zone = $1', [timeZone]);
  const placementDate = dateIn(timeZone);
  expect(await send({ placementDate, placementTime: '23:59' })).toBe('placementTime');
  expect(await send({ placementDate })).toBeUndefined();
});

test('after a placement entered by mistake, the home keeps what it submitted and loses its drafts', async () => {
  const [sent, id] = [log(), randomUUID()];
  const logs = `${home}/daily-logs`;
  const save = (typed) =>
    foster.put(`${logs}/${id}/draft`, { writer: randomUUID(), version: 0, typed });
  await foster.post(logs, sent);
  await save({ childId, notes: 'Half a day' });
  const seen = async () => {
    const { items, total } = await foster.read(`${logs}?child=${childId}`);
    expect(total).toBe(items.length);
    return [
      items.some((form) => form.id === id),
      (await foster.read(`${home}/todos`)).items.some((todo) => todo.id === id),
      (await foster.get(`${logs}/${id}`)).status,
      (await foster.get(`${logs}/${sent.id}`)).status,
    ];
  };
  expect(await seen()).toEqual([true, true, 200, 200]);
  await portal.query('UPDATE children.placements SET mistaken = true WHERE child_id = $1', [
    childId,
  ]);
  expect(await seen()).toEqual([false, false, 404, 200]);
  expect((await save({ notes: 'Typed at its old address' })).status).toBe(200);
});

test.each([
  ['an ordinary day', '2025-06-01 23:30', '2025-06-01 23:45', '2025-06-03T04:45:00.000Z'],
  ['the hour that comes twice', '2025-11-02 01:45', '2025-11-02 01:15', '2025-11-03T07:15:00.000Z'],
  [
    'the night that is an hour short',
    '2025-03-08 22:00',
    '2025-03-08 22:00',
    '2025-03-10T04:00:00.000Z',
  ],
])(
  'on %s, the review is due 24 real hours after the discovery',
  async (_day, happened, discovered, at) => {
    await foster.post(`${home}/incidents`, incident(happened, discovered));
    expect((await queue())[0]).toMatchObject({ kind: 'safety', clock: 'hours', at });
  },
);

test('a discovery before the incident, and a missing field, are refused by name', async () => {
  const send = async (body) => refusal(await foster.post(`${home}/incidents`, body));
  expect(await send(incident('2025-06-01 10:00', '2025-06-01 09:59'))).toBe('discoveryTime');
  expect(await send(incident('2025-06-02 10:00', '2025-06-01 11:00'))).toBe('discoveryDate');
  expect(await send({ ...incident('2025-06-01 10:00'), placingAgency: 'Other' })).toBe(
    'otherAgency',
  );
});

test('a placing agency is one of the list, also by the wording that an unsent form still has', async () => {
  const report = incident('2025-06-01 10:00');
  const send = (placingAgency) => foster.post(`${home}/incidents`, { ...report, placingAgency });
  const admin = await portal.as('admin');
  const entry = { list: 'placingAgencies', value: 'KVC' };
  await admin.send('PATCH', '/lookups', { ...entry, wording: 'Prairie Care', retired: true });
  expect(refusal(await send('Nobody'))).toBe('placingAgency');
  expect((await send('KVC')).status).toBe(201);
  const filed = await foster.read(`${home}/incidents/${report.id}`);
  expect(JSON.stringify(filed)).toContain('Prairie Care');
});

test("an unreviewed incident reaches the agency's inbox four hours before its time is up, and a reviewed one does not", async () => {
  const now = new Date().toLocaleString('sv', { timeZone: 'America/Chicago' }).slice(0, 16);
  const [missed, seen] = [incident(now), incident(now)];
  const { reference } = (await foster.post(`${home}/incidents`, missed)).body;
  await foster.post(`${home}/incidents`, seen);
  await field.post(`${home}/incidents/${seen.id}/review`, { id: randomUUID(), text: 'Seen' });
  const alarms = `shared.outbox WHERE queue = 'forms' AND done_at IS NULL`;
  expect(
    await portal.query(
      `SELECT ((SELECT review_at FROM forms.forms WHERE id = '${missed.id}') - due_at)::text AS ahead
       FROM ${alarms}`,
    ),
  ).toEqual([{ ahead: '04:00:00' }, { ahead: '04:00:00' }]);

  await portal.query(`UPDATE shared.outbox SET due_at = now() WHERE queue = 'forms'`);
  await eventually(async () =>
    expect(
      await portal.query(
        "SELECT FROM shared.outbox WHERE done_at IS NULL AND due_at < now() + interval '1 hour'",
      ),
    ).toEqual([]),
  );
  expect(portal.mail.about('has not been reviewed')).toMatchObject([
    { to: 'families@agency.example', subject: expect.stringContaining(reference) },
  ]);
});

test('a worrying assessment tops the queue until someone else reviews it, and a new placement asks for one', async () => {
  const todos = async () =>
    (await foster.read(`/providers/${foster.session.providerId}/todos`)).counts.forms;
  expect(await todos()).toBe(0);
  childId = await portal.childId('Lucía');
  await field.post(`/children/children/${childId}/placements`, {
    id: randomUUID(),
    kind: 'Primary',
    providerId: foster.session.providerId,
    beginDate: today,
  });
  expect(await todos()).toBe(1);

  expect(refusal(await foster.post(`${home}/assessments`, assessment({ signed: false })))).toBe(
    'signed',
  );
  const sent = assessment({ runAwayPlan: true });
  await field.post(`${home}/assessments`, sent);
  expect(await todos()).toBe(0);
  expect((await queue())[0]).toMatchObject({ id: sent.id, urgent: true });
  const review = (who) =>
    who.post(`${home}/assessments/${sent.id}/review`, {
      id: randomUUID(),
      text: 'Called the family.',
    });
  expect((await review(field)).status).toBe(403);
  expect((await review(await portal.as('admin'))).status).toBe(204);
  expect((await queue())[0].kind).toBe('offers');
});

test('the checklists have the ids 1 to 57, and the blank forms print them', async () => {
  const { history, triggers, upsetSigns, calming } = await foster.read('/lookups');
  expect(
    [history, triggers, upsetSigns, calming].map((list) => [list[0].code, list.at(-1).code]),
  ).toEqual([
    [1, 12],
    [13, 24],
    [25, 39],
    [40, 57],
  ]);
  expect(pdfText(await foster.read('/forms/blank/assessments'))).toMatch(
    /Initial count.*Setting fires.*Lying down/,
  );
  expect(pdfText(await foster.read('/forms/blank/incidents'))).toMatch(
    /Moderate.*Police or sheriff/,
  );
});

test('20,000 characters with apostrophes, markup and emoji come back as typed, over several pages', async () => {
  const notes = `${"It's <b>fine</b> 😀 ".repeat(1000)}${'x'.repeat(990)} The end.`;
  const sent = log({ notes });
  const { reference } = (await foster.post(`${home}/daily-logs`, sent)).body;
  expect(
    (await foster.read(`${home}/daily-logs/${sent.id}`)).completed.document.blocks,
  ).toContainEqual(expect.objectContaining({ text: notes }));
  const text = pdfText((await portal.mail.awaited(WORKER, reference)).attachments[0].content);
  expect(text.match(/<b>fine<\/b>/g).length).toBeGreaterThan(900);
  expect(text.match(/x/g)).toHaveLength(990);
  expect(text).toMatch(/The end\..*Page \d+ of/);
  expect(refusal(await foster.post(`${home}/daily-logs`, log({ notes: `${notes}xx` })))).toBe(
    'notes',
  );
});

test("the PDF for court holds one child's logs of the range, in order", async () => {
  await foster.post(`${home}/daily-logs`, log({ notes: 'About the sister' }));
  const range = `child=${await portal.childId('Mateo')}&from=${addDays(today, -4)}&to=${today}`;
  const text = pdfText(await foster.read(`${home}/log-book/pdf?${range}`));
  expect(text).toMatch(/Nervous before the dentist.*Grandmother/);
  expect(text).not.toMatch(/About the sister/);
  expect(
    (
      await foster.get(
        `${home}/log-book/pdf?child=${await portal.childId('Ava')}&from=${today}&to=${today}`,
      )
    ).status,
  ).toBe(404);
});

test('nobody is told of an incident before it happened, or later than now', async () => {
  const send = async (told, happened = '2025-06-02 10:00') =>
    refusal(await foster.post(`${home}/incidents`, { ...incident(happened), ...told }));
  expect(await send({ policeDate: '2025-06-01' })).toBe('policeDate');
  expect(await send({ protectionDate: '2025-06-02', protectionTime: '09:59' })).toBe(
    'protectionTime',
  );
  expect(await send({ policeDate: '2025-06-02', policeTime: '10:00' })).toBeUndefined();
  expect(
    await send({ policeDate: '2025-11-02', policeTime: '01:15' }, '2025-11-02 01:45'),
  ).toBeUndefined();

  const [soonDate, soonTime] = new Date(Date.now() + 3_600_000)
    .toLocaleString('sv', { timeZone: 'America/Chicago' })
    .split(' ');
  expect(await send({ verbalDate: soonDate, verbalTime: soonTime.slice(0, 5) })).toMatch(/^verbal/);
});

test("a log's family contact is within a month of its day", async () => {
  const send = async (days) =>
    refusal(await foster.post(`${home}/daily-logs`, log({ phoneCallDate: addDays(today, days) })));
  expect([await send(-31), await send(-365)]).toEqual([undefined, 'phoneCallDate']);
});

test("a day's logs and drafts are found for all children at once", async () => {
  const date = addDays(today, -3);
  const [second, begun] = [log({ date }), randomUUID()];
  await foster.post(`${home}/daily-logs`, second);
  await foster.put(`${home}/daily-logs/${begun}/draft`, {
    version: 0,
    writer: randomUUID(),
    typed: { childId, date },
  });
  const { items, drafts } = await foster.read(`${home}/log-book?from=${date}&to=${date}`);
  expect(items.at(-1)).toEqual({ id: second.id, date, childId, reference: 'L-1014' });
  expect(drafts).toEqual([{ id: begun, date, childId }]);
});

describe('a reviewed incident', () => {
  let path;
  const review = (more) =>
    field.post(`${path}/review`, { id: randomUUID(), text: 'Seen', ...more });
  const add = (text) => foster.post(`${path}/addenda`, { id: randomUUID(), text });
  const waiting = async () => (await field.read('/work-queue?kind=safety')).items;

  beforeEach(async () => {
    const sent = incident('2025-06-01 10:00');
    path = `${home}/incidents/${sent.id}`;
    await foster.post(`${home}/incidents`, sent);
    await review();
  });

  test('returns to the queue with an addendum, for 24 hours from then, until it is reviewed again', async () => {
    expect(await waiting()).toEqual([]);
    await add('He said his uncle pushed him');
    const [todo] = await waiting();
    expect(todo.title.text).toMatch(/^Review the addendum/);
    expect((Date.parse(todo.at) - Date.now()) / 3_600_000).toBeCloseTo(24, 1);
    expect((await foster.read(path)).completed.review).toBe('waiting');
    expect((await foster.read(`${home}/incidents?child=${childId}`)).items[0].review).toBe(
      'waiting',
    );
    expect((await portal.mail.awaited(WORKER, 'Please review the addendum')).text).toContain(
      'his uncle',
    );

    expect([(await review()).status, (await review()).status]).toEqual([204, 409]);
    expect(await waiting()).toEqual([]);
  });

  test("reaches the agency's inbox if its addendum is not reviewed in time", async () => {
    await add('He said his uncle pushed him');
    await portal.query(`UPDATE shared.outbox SET due_at = now() WHERE queue = 'forms'`);
    await eventually(() =>
      expect(portal.mail.about('has not been reviewed').map(({ text }) => text)).toContainEqual(
        expect.stringMatching(/from its addendum.*his uncle/s),
      ),
    );
  });

  test('is not closed over an addendum that the reviewer has not seen', async () => {
    await add('One');
    const { notes } = (await field.read(path)).completed;
    await add('Two');
    expect((await review({ notesSeen: notes })).status).toBe(409);
    expect((await review({ notesSeen: notes + 1 })).status).toBe(204);
  });
});

describe('photos', () => {
  const upload = async (who, content = files.heic) =>
    (await who.upload(`${home}/files`, 'arm', content)).body.id;
  const picturesIn = (pdf) =>
    execFileSync('pdfimages', ['-list', '-'], { input: pdf, encoding: 'utf8' }).match(/ jpeg /g)
      .length;

  test('of an incident and its addenda are in its document and PDF, and open only through it', async () => {
    const [first, later, loose] = [
      await upload(foster),
      await upload(foster),
      await upload(foster),
    ];
    const sent = { ...incident('2025-06-01 10:00'), photoIds: [first] };
    const path = `${home}/incidents/${sent.id}`;
    await foster.post(`${home}/incidents`, sent);
    await foster.post(`${path}/addenda`, { id: randomUUID(), text: 'A day on', photoIds: [later] });

    const { blocks } = (await field.read(path)).completed.document;
    expect(blocks.flatMap(({ fileId }) => fileId ?? [])).toEqual([first, later]);
    expect(picturesIn(await field.read(`${path}/pdf`))).toBe(2);
    expect(picturesIn(await field.read(`${path}/pdf?original=true`))).toBe(1);
    const opens = async (id) => (await field.get(`${path}/pictures/${id}`)).status;
    expect([await opens(first), await opens(later), await opens(loose)]).toEqual([200, 200, 404]);

    for (const wrong of [await upload(foster, files.pdf), await upload(field)])
      expect(
        refusal(
          await foster.post(`${path}/addenda`, { id: randomUUID(), text: 'No', photoIds: [wrong] }),
        ),
      ).toBe('photoIds');
  });

  test('in a draft can be submitted by anyone who can, but naming a file in a draft gives no right to it', async () => {
    const [attached, others] = [await upload(foster), await upload(await portal.as('admin'))];
    const sent = incident('2025-06-01 10:00');
    const typed = { photoIds: [{ id: attached }, { id: others }] };
    await foster.put(`${home}/incidents/${sent.id}/draft`, {
      version: 0,
      writer: randomUUID(),
      typed,
    });
    await field.put(`${home}/incidents/${sent.id}/draft`, {
      version: 1,
      writer: randomUUID(),
      typed,
    });
    const submit = (photoIds) =>
      field.post(`${home}/incidents`, {
        ...sent,
        photoIds,
        draft: { version: 2, writer: randomUUID() },
      });
    expect(refusal(await submit([attached, others]))).toBe('photoIds');
    expect((await submit([attached])).status).toBe(201);
  });
});
