import { randomUUID } from 'node:crypto';
import { addDays, addMonths } from '@hearth/contracts';
import {
  addHome,
  applicant,
  borrowPortal,
  caseOf,
  checklistOf,
  day,
  eventually,
  files,
  packetOf,
  pdfText,
  prescribe,
  sealCase,
  secondAdmin,
} from '@hearth/testing';
import { unzipSync } from 'fflate';

let portal, admin, foster, homeId;
beforeAll(async () => {
  portal = await borrowPortal();
  [admin, foster] = [await portal.as('admin'), await portal.as('foster')];
  homeId = foster.session.providerId;
});
afterAll(() => portal.stop());

const zipPath = (homes, from = day(-10), to = day(0)) =>
  `/packet?homes=${homes}&from=${from}&to=${to}`;
const zipOf = async (who, ...order) => unzipSync(await who.read(zipPath(...order)));

test('what a reference answered is in the packet', async () => {
  const [{ id, provider_id: providerId }] = await portal.query(
    `SELECT id, provider_id FROM provider_records.submissions WHERE party = 'Miriam Stoltz'`,
  );
  await checklistOf(providerId).record(admin, 'References', { submissionId: id });
  const [, pdf] = Object.entries(await zipOf(admin, [providerId])).find(([name]) =>
    name.includes('References'),
  );
  expect(await pdfText(Buffer.from(pdf))).toMatch(/Miriam Stoltz.*never raised/s);
});

test('doses that were due before their order was entered are missing too', async () => {
  const [first, childId] = [
    addMonths(`${day(0).slice(0, 7)}-01`, -2),
    await portal.childId('Sofía'),
  ];
  await prescribe(admin, childId, {
    medication: 'Iron',
    dosage: '1',
    times: '08:00',
    beginDate: first,
  });
  expect(
    (await packetOf(admin, homeId, first, addDays(first, 5))).medication.missing,
  ).toContainEqual(expect.stringMatching(/Sofía.*Doses were due, and none was recorded/));
});

test('the files that were sent for a check are in it, also once that person has left', async () => {
  const home = await applicant(admin);
  const sent = await home.list.upload(admin, 'TB test');
  await home.list.record(admin, 'TB test', { submissionId: sent.id });
  const { id, version } = home.member;
  await admin.patch(`${home.path}/household/${id}`, { version, endDate: day(-1) });
  expect(await home.list.item(admin, 'TB test')).toBeUndefined();
  expect(Object.keys(await zipOf(admin, [home.id]))).toEqual([
    `2 Checks/${day(-1)} TB test for Rosa Vega.pdf`,
    '00 Index.pdf',
  ]);
});

test("a month's grid is missing until it is signed, and again once it changes", async () => {
  const childId = await portal.childId('Mateo');
  const first = addMonths(`${day(0).slice(0, 7)}-01`, -1);
  await portal.query(
    `UPDATE children.placements SET begin_date = least(begin_date, $2) WHERE child_id = $1 AND provider_id = $3`,
    [childId, first, homeId],
  );
  const order = await prescribe(admin, childId, {
    medication: 'Zinc',
    dosage: '1',
    asNeeded: true,
    beginDate: first,
  });
  const { id } = await order.give(foster);
  await portal.query(`UPDATE children.doses SET date = $2, at = NULL WHERE id = $1`, [id, first]);
  const lacks = async () =>
    (await packetOf(admin, homeId, first, addDays(first, 5))).medication.missing
      .filter((line) => line.includes('Mateo'))
      .map((line) => line.split(': ')[1]);
  expect(await lacks()).toEqual(['Not signed']);
  await foster.post(`/children/providers/${homeId}/children/${childId}/medication-signatures`, {
    month: first.slice(0, 7),
  });
  expect(await lacks()).toEqual([]);
  await portal.query(`UPDATE children.doses SET version = version + 1 WHERE id = $1`, [id]);
  expect(await lacks()).toEqual(['Changed since it was signed']);
});

test('the download has each file under a safe name, says which it lacks, and is audited', async () => {
  const home = await addHome(admin, { name: 'Aux. <Vega>: A/B?', number: 'X-1' });
  const rosa = await home.add('household', { name: 'Rosa Vega', type: 'Foster Parent' });
  const certificate = async (name, memberId = null) => {
    const { id } = (await admin.upload(`${home.path}/files`, 'a.pdf', files.pdf)).body;
    await home.add('training', { name, memberId, date: day(-1), units: 1, certificateId: id });
    return id;
  };
  await certificate('CPR, taken by Rosa Vega?');
  await certificate('cpr', rosa.id);
  await portal.query(
    `INSERT INTO shared.files SELECT (jsonb_populate_record(f, jsonb_build_object('id', $2::text))).* FROM shared.files f WHERE id = $1`,
    [await certificate('Gone'), home.id],
  );
  await portal.query(
    `UPDATE provider_records.training SET certificate_id = $1 WHERE name = 'Gone'`,
    [home.id],
  );

  const zip = await zipOf(admin, [homeId, home.id, home.id], day(-40));
  const folder = '01 Aux. Vega A B (X-1)';
  expect(
    Object.keys(zip)
      .filter((name) => name.startsWith(folder))
      .map((name) => name.toLowerCase())
      .toSorted(),
  ).toEqual(
    [
      '00 Index.pdf',
      `3 Training/${day(-1)} CPR, taken by Rosa Vega (2).pdf`,
      `3 Training/${day(-1)} CPR, taken by Rosa Vega.pdf`,
    ].map((name) => `${folder}/${name}`.toLowerCase()),
  );
  expect(Buffer.from(zip[Object.keys(zip)[0]])).toEqual(Buffer.from(files.pdf));
  expect(Object.keys(zip).join()).toMatch(
    /02 Okafor.*\/8 Incident reports\/[\d-]+ Incident report I-\d+, Mateo Rivera\.pdf/,
  );
  const index = pdfText(zip['00 Index.pdf']);
  expect(index).toMatch(/What is missing Aux.*Gone Missing from this packet.* Index /);
  expect((await admin.read('/packet/progress')).run).toMatchObject({
    ...{ state: 'done', homes: 2, homesDone: 2 },
    lost: index.match(/Missing from this packet/g).length,
    files: Object.keys(zip).length - 3,
  });
  const trail = await portal.query(
    `SELECT DISTINCT action, child_id FROM shared.audit WHERE provider_id = $1 AND 'packet' IN (section, split_part(action, '.', 1))`,
    [homeId],
  );
  expect(trail).toContainEqual({ action: 'packet.download', child_id: null });
  expect(trail).toContainEqual({ action: 'child.read', child_id: await portal.childId('Mateo') });
});

test('a download can be canceled, and what is past a limit is refused', async () => {
  const downloading = admin.get(zipPath([homeId], day(-400))).catch((error) => error);
  await eventually(async () =>
    expect((await admin.read('/packet/progress')).run.state).toBe('running'),
  );
  await admin.send('DELETE', '/packet/progress');
  await downloading;
  expect((await admin.read('/packet/progress')).run.state).toBe('canceled');

  const refusal = async (...order) => (await admin.get(zipPath(...order))).body.errors[0].message;
  expect(await refusal(Array.from({ length: 51 }, () => randomUUID()))).toBe(
    'A packet holds at most 50 homes',
  );
  expect(await refusal([homeId], day(-2000))).toBe('A packet covers at most 5 years');
  expect(await refusal([homeId], day(1))).toBe('This cannot be before the first day');
  expect(await refusal([homeId], 'soon')).toBe('Enter a real date');
});

test('it holds nothing beyond the reach of whoever asks', async () => {
  const [relief, auditor] = [await portal.as('relief'), await portal.as('auditor')];
  const outside = await packetOf(relief, homeId);
  expect([outside.license.state, outside.incidents.state, outside.placements.state]).toEqual([
    'read',
    'left-out',
    'left-out',
  ]);
  const index = pdfText((await zipOf(relief, [homeId]))['00 Index.pdf']);
  expect(index).toContain('outside your caseload');
  expect(index).not.toContain('Mateo');
  const other = (await portal.as('kinship')).session.providerId;
  expect((await auditor.get(zipPath([homeId, other]))).status).toBe(404);

  const jonah = caseOf(admin, await portal.childId('Jonah'));
  const stay = await jonah.place(foster);
  expect((await packetOf(auditor, homeId)).agreements.missing.join()).toContain(
    'No signed agreement for Jonah',
  );
  await jonah.end(stay.id, { reasonForMove: 'Moved' });
  await jonah.place(await portal.as('kinship'));
  expect((await packetOf(auditor, homeId)).medication.missing.join()).toMatch(
    /records of Jonah.* are left out/,
  );

  expect(JSON.stringify(await packetOf(auditor, homeId))).toContain('Mateo');
  await sealCase(admin, 'C-2001', [await secondAdmin(portal)]);
  for (const who of [auditor, admin])
    expect(JSON.stringify(await packetOf(who, homeId, day(-900)))).not.toContain('Mateo');
});
