import { randomUUID } from 'node:crypto';
import {
  applicant,
  asking,
  borrowPortal,
  files,
  outboxSettled,
  publishForm,
  smallForm,
  unreadOf,
} from '@hearth/testing';

const APPLICATION = '7c1d0a52-3b8e-4f0a-9d46-5e2f8a91c7b3';
const answers = {
  ...{ qapplicants: 'Rosa Vega', qcounty: 'Pratt', qlanguages: 'Spanish', qwhy: 'We have room' },
  ...{ qbefore: 'qno', qmoved: 'qno', qtenure: 'qown', qbedrooms: 3, qbeds: 1, qincome: 'qyes' },
  ...{ qcare: 'My sister', qcontact: 'Ana Vega', qcontactphone: '(620) 555-0101' },
};

let portal, admin, field, home, rosa, luis, forms;
async function loginOf({ id: memberId }, username) {
  const id = randomUUID();
  await field.post(`/providers/${home.id}/logins`, { id, memberId, username, email: null });
  await portal.query(
    `UPDATE gateway.users SET password_hash = (SELECT password_hash FROM gateway.users WHERE username = 'foster') WHERE id = $1`,
    [id],
  );
  return portal.as(username);
}
beforeEach(async () => {
  portal = await borrowPortal();
  [admin, field] = [await portal.as('admin'), await portal.as('field')];
  home = await applicant(field, { workerUserId: field.session.id });
  rosa = await loginOf(home.member, 'rosa.vega');
  luis = await loginOf(
    await home.add('household', { name: 'Luis Vega', type: 'Foster Parent' }),
    'luis.vega',
  );
  forms = `/forms/providers/${home.id}/custom-forms`;
});
afterEach(() => portal.stop());

const offered = (who, id = home.id) => who.read(`/forms/providers/${id}/offered-forms`);
const application = async (who, id) =>
  (await offered(who, id)).forms.find(({ designId }) => designId === APPLICATION);
const askedOf = async (who, { designId }) =>
  (await offered(who)).asked.filter((one) => one.designId === designId);
async function send(who, { definitionId }, values) {
  const body = { id: randomUUID(), definitionId, ...values };
  expect((await who.post(forms, body)).status).toBe(201);
  await outboxSettled(portal);
  return body;
}
async function draft(who, { definitionId }, typed, id = randomUUID(), version = 0) {
  const { status } = await who.put(`${forms}/${id}/draft`, {
    definitionId,
    typed,
    version,
    writer: randomUUID(),
  });
  return { id, status };
}
const meetBy = (name, { designId }) =>
  portal.query(
    `UPDATE provider_records.requirements SET met_by = 'form', design_id = $2 WHERE type_id = shared.entry_id('checkTypes', $1)`,
    [name, designId],
  );
const sentFor = async (who, name) => (await home.list.item(who, name)).submissions;
const decide = (who, { id }, what, body) =>
  who.post(`${home.list.home}/checklist/submissions/${id}/${what}`, body);

test('a home with no child sends its application once, and after a return starts from it and signs anew', async () => {
  const form = await application(rosa);
  const begun = await draft(rosa, form, { qwhy: 'We' });
  expect(await askedOf(luis, form)).toMatchObject([{ draftId: begun.id, earlier: [] }]);

  const first = await send(rosa, form, {
    ...answers,
    id: begun.id,
    draft: { version: 1, writer: randomUUID() },
  });
  await send(rosa, form, first);
  await portal.query(
    `UPDATE shared.outbox SET done_at = NULL, due_at = now() WHERE payload ->> 'name' = 'form.sent-for-checklist'`,
  );
  await outboxSettled(portal);
  const [sent, ...more] = await sentFor(field, 'License application');
  expect([sent, more]).toMatchObject([{ kind: 'form', status: 'sent', formId: first.id }, []]);
  expect(JSON.stringify(sent.blocks)).toContain('We have room');
  expect(await unreadOf(luis)).toContain('Something on your license list needs your signature');

  await decide(luis, sent, 'signature', { agrees: true, name: 'Luis Vega' });
  const addendum = await rosa.post(`${forms}/${first.id}/addenda`, {
    id: randomUUID(),
    text: 'No room',
  });
  expect(addendum.status).toBe(409);
  await decide(field, sent, 'return', { reason: 'Name the county' });
  expect(await askedOf(luis, form)).toMatchObject([
    { reason: 'Name the county', earlier: [{ answers }] },
  ]);

  await send(luis, form, { ...answers, qcounty: 'Reno' });
  await decide(luis, (await sentFor(luis, 'License application'))[0], 'signature', {
    agrees: true,
    name: 'Luis Vega',
  });
  const third = await send(field, form, { ...answers, qbeds: 2 });
  expect(await sentFor(field, 'License application')).toMatchObject([
    { formId: third.id, status: 'sent', signatures: [] },
    { formId: first.id, status: 'returned' },
  ]);
});

test('a form on the checklist takes the caseload, as every form does', async () => {
  await send(rosa, await application(rosa), answers);
  const reads = async (who) => JSON.stringify(await home.list.read(who)).includes('We have room');
  expect([await reads(field), await reads(await portal.as('relief'))]).toEqual([true, false]);
});

test('the list of forms says what became of one on the checklist', async () => {
  const form = await application(rosa);
  const fates = async () => (await rosa.read(forms)).items.map(({ onChecklist }) => onChecklist);
  const newest = async () => (await sentFor(field, 'License application'))[0];
  await send(rosa, form, answers);
  expect(await fates()).toEqual([null]);
  await decide(field, await newest(), 'return', { reason: 'Name the county' });
  expect(await fates()).toEqual(['returned']);

  await send(rosa, form, answers);
  expect(await fates()).toEqual([null, 'replaced']);
  await decide(rosa, await newest(), 'withdrawal');
  expect(await fates()).toEqual(['taken-back', 'returned']);

  await send(rosa, form, answers);
  await home.list.step(rosa, 'withdrawal', { reason: 'We are moving' });
  expect(await fates()).toEqual(['withdrawn', 'replaced', 'replaced']);
});

test('the application is offered only while the list asks for it, and a renewal starts from the last', async () => {
  const form = await application(rosa);
  await send(rosa, form, answers);
  await home.list.complete(field);
  expect(await application(rosa)).toBeUndefined();
  await home.list.recommend(field);
  await home.list.approve(await portal.as('supervisor'));
  await home.list.open(field, 'renewal');
  expect(await askedOf(rosa, form)).toMatchObject([{ reason: null, earlier: [{ answers }] }]);
  const again = await send(rosa, form, answers);
  expect(await sentFor(rosa, 'Renewal application')).toMatchObject([{ formId: again.id }]);
});

test('a form for each vehicle goes to the one that it names', async () => {
  const form = await publishForm(admin, smallForm(undefined, { about: 'home' }));
  await meetBy('Car insurance', form);
  await home.add('vehicles', { name: 'Ford' });
  const { id: subjectId } = await home.add('vehicles', { name: 'Kia' });
  await send(rosa, form, { subjectId });
  expect(await sentFor(rosa, 'Car insurance: Kia')).toHaveLength(1);
  expect(await sentFor(rosa, 'Car insurance: Ford')).toEqual([]);
});

test("a form about one adult is nowhere for the home's other login", async () => {
  const form = await publishForm(
    admin,
    smallForm([asking('qills', 'text'), asking('qscan', 'files')], {
      about: 'member',
      review: true,
    }),
  );
  await meetBy('Health assessment', form);
  const [memberId, ofHome] = [home.member.id, `/forms/providers/${home.id}`];
  const { id: fileId } = (await rosa.upload(`${ofHome}/files`, 'scan.pdf', files.pdf)).body;
  const { id } = await send(rosa, form, { memberId, qills: 'Asthma', qscan: [fileId] });
  const returned = randomUUID();
  await field.post(`${forms}/${id}/review`, { id: returned, text: 'Since when?', returns: true });
  await decide(field, (await sentFor(field, 'Health assessment: Rosa'))[0], 'return', {
    reason: 'Since when?',
  });
  const nameless = await draft(rosa, form, { qills: 'Asthma' });
  // What he began about her is hers once she has written in it.
  const shared = await draft(luis, form, { memberId });
  await draft(rosa, form, { memberId, qills: 'Asthma' }, shared.id, 1);

  const paths = [id, `${id}/pictures/${fileId}`, returned, nameless.id, shared.id];
  const traces = new RegExp(
    ['Asthma', 'Since when', id, returned, nameless.id, shared.id].join('|'),
  );
  async function seenBy(who) {
    const lists = [
      forms,
      `${ofHome}/todos`,
      `${ofHome}/offered-forms`,
      `${home.list.home}/checklist`,
      '/notices',
    ];
    return {
      statuses: await Promise.all(
        paths.map(async (path) => (await who.get(`${forms}/${path}`)).status),
      ),
      lists: await Promise.all(
        lists.map(async (path) => traces.test(JSON.stringify(await who.read(path)))),
      ),
    };
  }
  expect(await seenBy(rosa)).toEqual({ statuses: Array(5).fill(200), lists: Array(5).fill(true) });
  expect(await seenBy(luis)).toEqual({ statuses: Array(5).fill(404), lists: Array(5).fill(false) });
  expect((await luis.get(`${forms}/${id}/pdf`)).status).toBe(404);
  expect((await draft(luis, form, {}, shared.id, 2)).status).toBe(404);
  const request = {
    id: randomUUID(),
    kind: 'update',
    section: 'custom-forms',
    rowId: id,
    description: 'Asthma',
  };
  expect((await rosa.post(`${ofHome}/requests`, request)).status).toBe(404);

  // Her scan is kept when she sends it again. His word about her meets nothing.
  await send(rosa, form, { memberId, qscan: [fileId] });
  await send(luis, form, { memberId });
  expect(
    (await sentFor(field, 'Health assessment: Rosa')).map(({ senderName }) => senderName),
  ).toEqual(['Rosa Vega', 'Rosa Vega']);
});
