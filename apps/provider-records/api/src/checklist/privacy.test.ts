import { randomUUID } from 'node:crypto';
import { borrowPortal, checklistOf, day, files, sealCase, unreadOf } from '@hearth/testing';

let portal, grace, samuel, field, supervisor, list;
beforeEach(async () => {
  portal = await borrowPortal();
  [grace, field, supervisor] = await Promise.all(['foster', 'field', 'supervisor'].map(portal.as));
  samuel = await portal.asMember('Samuel Okafor');
  list = checklistOf(grace.session.providerId);
  await portal.query('DELETE FROM shared.notices');
});
afterEach(() => portal.stop());

const SUBMISSIONS = 'checklist/submissions';

test('one adult sees, sends and hears nothing of what is personal to another', async () => {
  const name = 'Health assessment: Samuel';
  const { id, sent } = await list.upload(samuel, name, { note: 'About my heart' });
  await field.post(`${list.home}/${SUBMISSIONS}/${id}/return`, { reason: 'Ask the cardiologist' });
  const file = `${list.home}/${SUBMISSIONS}/${id}/files/${sent.fileIds[0]}`;

  expect(JSON.stringify(await list.read(grace))).not.toMatch(/heart|cardio/);
  expect(await list.item(grace, name)).toMatchObject({ maySend: false, submissions: [] });
  expect([(await grace.get(file)).status, (await samuel.get(file)).status]).toEqual([404, 200]);
  expect((await list.upload(grace, name)).status).toBe(403);
  expect([await unreadOf(grace), await unreadOf(samuel)]).toEqual([
    [],
    ['Something on your license list needs another try'],
  ]);

  await portal.query('UPDATE provider_records.requirements SET personal = false');
  expect((await grace.get(file)).status).toBe(404);
});

test("either caregiver sends for someone with no login, and both see what is their child's", async () => {
  await field.post(`${list.home}/household`, {
    id: randomUUID(),
    name: 'Uncle Obi',
    type: 'Other Adult',
  });
  for (const name of ['Ada', 'Uncle']) await list.upload(grace, `Health assessment: ${name}`);
  const seen = async (who, name) =>
    (await list.item(who, `Health assessment: ${name}`)).submissions.length;
  expect([
    await seen(samuel, 'Ada'),
    await seen(grace, 'Uncle'),
    await seen(samuel, 'Uncle'),
  ]).toEqual([1, 1, 0]);
});

test('a family cannot tell what staff made of a reference', async () => {
  const name = 'References: Grace';
  await list.move(field, 'closed');
  await list.open(field, 'first');
  const view = async () => [await list.read(grace), await grace.read(`${grace.home}/todos`)];
  const views = [];
  for (const outcome of ['Passed', 'Not passed']) {
    const { id } = await list.post(grace, 'checklist/references', name, {
      name: `Lee ${outcome}`,
      email: `${outcome.length}@example.org`,
    });
    await portal.query(`UPDATE provider_records.submissions SET status = 'sent' WHERE id = $1`, [
      id,
    ]);

    const before = await view();
    await list.record(field, name, { submissionId: id, outcome });
    views.push([await view(), before]);
  }
  for (const [after, before] of views) expect(after).toEqual(before);
});

test('no result, note, waiver or step of staff shows to the family', async () => {
  const fingerprints = await list.item(field, 'Fingerprint check: Grace');
  const before = [await list.read(grace), await grace.read(`${grace.home}/todos`)];
  await list.record(field, fingerprints, { outcome: 'Not passed', notes: 'SECRET' });
  await list.post(field, 'checklist/waivers', fingerprints, { reason: 'SECRET' });
  await list.post(field, 'checklist/appointments', fingerprints, { date: day(2) });
  expect([await list.read(grace), await grace.read(`${grace.home}/todos`)]).toEqual(before);
  expect((await list.upload(grace, fingerprints)).status).toBe(404);
  expect(await unreadOf(grace)).toEqual([]);

  const { id } = await list.upload(grace, 'TB test: Grace');
  await list.record(field, 'TB test: Grace', {
    submissionId: id,
    outcome: 'Not passed',
    notes: 'SECRET',
  });
  expect(await list.item(grace, 'TB test: Grace')).toMatchObject({
    ...{ state: 'missing', waitingOn: 'staff', doneOn: null },
    submissions: [{ status: 'sent' }],
  });
  await list.move(supervisor, 'denied', { reason: 'SECRET', message: 'Please call us' });
  const seen = await list.read(grace);
  expect(seen.applications[0]).toMatchObject({ status: 'denied', message: 'Please call us' });
  const trail = await portal.query('SELECT details FROM shared.audit');
  expect(JSON.stringify([seen, trail])).not.toMatch(/SECRET|Not passed|Fingerprint/);
});

test('both caregivers sign before staff can accept, and each signs once', async () => {
  const name = 'Renewal application';
  const { id } = await list.upload(grace, name);
  const sign = (who, typed, agrees = true) =>
    who.post(`${list.home}/${SUBMISSIONS}/${id}/signature`, { agrees, name: typed });
  expect(await unreadOf(samuel)).toEqual(['Something on your license list needs your signature']);
  expect((await sign(grace, 'Grace', false)).status).toBe(400);
  for (const typed of ['x', 'Samuel Okafor']) expect((await sign(grace, typed)).status).toBe(400);
  await sign(grace, 'Grace');
  await sign(grace, 'Samuel');
  expect((await list.record(field, name, { submissionId: id })).body.detail).toBe(
    'This is not yet signed by Samuel Okafor.',
  );
  await sign(samuel, 'Sam Okafor');
  const { waitingOn, submissions } = await list.item(field, name);
  expect([waitingOn, submissions[0].signatures.map((one) => one.typed)]).toEqual([
    'staff',
    ['Grace', 'Sam Okafor'],
  ]);
  expect((await list.record(field, name, { submissionId: id })).status).toBe(204);
});

test('a signature on paper completes a list, whose recommendation the family cannot see', async () => {
  await list.upload(grace, 'Renewal application');
  await list.record(field, 'Renewal application');
  expect(await list.item(grace, 'Renewal application')).toMatchObject({ waitingOn: null });
  await list.complete(field);
  const before = await list.read(grace);
  expect((await list.recommend(field)).status).toBe(204);
  expect(await list.read(grace)).toEqual(before);
});

test('staff open what was sent also after its item has left the list, and the family no longer does', async () => {
  const { id, sent } = await list.upload(samuel, 'Health assessment: Samuel');
  await list.record(field, 'Health assessment: Samuel', { submissionId: id });
  const member = `${list.home}/household/${sent.subjectId}`;
  await field.patch(member, { version: (await field.read(member)).version, endDate: day(-1) });
  expect((await list.names(field)).join()).not.toContain('Samuel');

  const { items } = await (await portal.as('auditor')).read(`${list.home}/${SUBMISSIONS}`);
  expect(items[0]).toMatchObject({ id, name: 'Health assessment', subjectName: 'Samuel Okafor' });
  const file = `${list.home}/${SUBMISSIONS}/${id}/files/${items[0].files[0].id}`;
  expect([(await field.get(file)).status, (await grace.get(file)).status]).toEqual([200, 404]);
});

test('taking back an upload that was not passed does not tell, and it stays on file', async () => {
  const name = 'Car insurance';
  const { id } = await list.upload(grace, name);
  await list.record(field, name, { submissionId: id, outcome: 'Not passed' });
  const takeBack = async () =>
    (await grace.post(`${list.home}/${SUBMISSIONS}/${id}/withdrawal`)).status;
  expect([await takeBack(), await takeBack()]).toEqual([204, 204]);
  expect(await list.item(grace, name)).toMatchObject({ submissions: [], waitingOn: 'family' });
  expect(await list.item(field, name)).toMatchObject({ state: 'failed', submissions: [{ id }] });
  const [{ outcome }] = (await field.read(`${list.home}/${SUBMISSIONS}`)).items;
  expect(outcome).toBe('Not passed');
  await field.post(`${list.home}/checks/${(await list.item(field, name)).checkId}/voiding`, {
    reason: 'Misread',
  });
  expect((await list.item(field, name)).submissions).toEqual([]);
});

test('what a home sent is sealed with its children, on every path', async () => {
  const { id, sent } = await list.upload(grace, 'Renewal application', { note: 'He ran away' });
  await portal.query('UPDATE provider_records.submissions SET blocks = $2 WHERE id = $1', [
    id,
    JSON.stringify([{ kind: 'text', text: 'Our oldest ran away twice.' }]),
  ]);
  const admin = await portal.as('admin');
  const { body: paper } = await admin.upload(`${list.home}/files`, 'study.pdf', files.pdf);
  const check = await list.record(admin, 'Renewal application', { fileId: paper.id });
  await list.complete(field);
  await list.recommend(field);
  await list.approve(supervisor);
  const [{ id: applicationId, steps }] = (await list.read(field)).applications;
  const downloads = [
    `${SUBMISSIONS}/${id}/files/${sent.fileIds[0]}`,
    `checks/${check.id}/file`,
    `applications/${applicationId}/steps/${steps.at(-1).id}/file`,
  ];
  async function seenBy(who) {
    const { items } = await who.read(
      `/providers/${grace.session.providerId}/packet?from=${day(-9)}&to=${day(0)}`,
    );
    const read = JSON.stringify(await who.read(`${list.home}/${SUBMISSIONS}`)).includes('ran away');
    const opened = await Promise.all(
      downloads.map(async (path) => (await who.get(`${list.home}/${path}`)).status),
    );
    return [
      read,
      ...opened,
      items.some(({ entries }) => JSON.stringify(entries).includes('study.pdf')),
    ];
  }
  await sealCase(admin, 'C-2001');
  expect(await seenBy(admin)).toEqual([true, 200, 200, 200, true]);
  expect(await seenBy(field)).toEqual([false, 404, 403, 404, false]);

  const later = await list.upload(grace, 'Car insurance', { note: 'He ran away with it' });
  const [card] = (await list.item(field, 'Car insurance')).submissions;
  expect(card).toMatchObject({ withheld: true, note: null, files: [] });
  expect((await list.record(field, 'Car insurance', { submissionId: later.id })).status).toBe(403);
});
