import { randomUUID } from 'node:crypto';
import { addHome, files, borrowPortal } from '@hearth/testing';

let portal, foster, field, home;
beforeAll(async () => {
  portal = await borrowPortal();
  [foster, field] = [await portal.as('foster'), await portal.as('field')];
  home = foster.home;
});
afterAll(() => portal.stop());

const ask = (body, who = foster) =>
  who.post(`${home}/requests`, {
    id: randomUUID(),
    kind: 'message',
    description: 'Hello',
    ...body,
  });
const close = ({ id }, body, who = field) =>
  who.post(`${home}/requests/${id}/outcome`, { id: randomUUID(), status: 'done', ...body });
const first = async (section, who = foster) => (await who.read(`${who.home}/${section}`)).items[0];

test('a row shows its request until that is closed', async () => {
  const address = await first('addresses');
  const { body: request } = await ask({ kind: 'update', section: 'addresses', rowId: address.id });
  expect(request).toMatchObject({
    reference: expect.stringMatching(/^R-\d+$/),
    status: 'open',
    rowHeading: 'Service, 418 Cottonwood Ln',
  });
  expect((await first('addresses')).openRequestId).toBe(request.id);
  expect((await foster.read(`${home}/requests?status=open&section=addresses`)).items).toMatchObject(
    [{ id: request.id }],
  );

  const { body: closed } = await close(request, { text: 'Changed' });
  expect(closed).toMatchObject({
    status: 'done',
    unread: true,
    messages: [{ text: 'Hello' }, { text: 'Changed', outcome: 'done', fromStaff: true }],
  });
  expect((await first('addresses')).openRequestId).toBeNull();
});

test('Contract Services sees a request about the home, and nothing of a message to the worker', async () => {
  const [contracts, it] = await Promise.all(['contracts', 'it'].map(portal.as));
  const fileId = (await foster.upload(`${home}/files`, 'a.pdf', files.pdf)).body.id;
  const { body: message } = await ask({ description: 'Mateo told me', fileIds: [fileId] });
  const { body: addition } = await ask({ kind: 'addition', section: 'addresses' });
  const lists = [
    `${home}/requests`,
    `/providers/${foster.session.providerId}/requests`,
    `${home}/todos`,
    '/provider-records/work-queue?scope=all&kind=requests',
  ];
  for (const list of lists) {
    const ids = (await contracts.read(list)).items.map(({ id }) => id);
    expect(ids).toContain(addition.id);
    expect(ids).not.toContain(message.id);
  }
  const thread = `${home}/requests/${message.id}`;
  for (const path of [thread, `${thread}/files/${fileId}`])
    expect([(await contracts.get(path)).status, (await it.get(path)).status]).toEqual([404, 404]);
});

test.each([
  [{ description: '  ' }, 'description'],
  [{ description: 'x'.repeat(4001) }, 'description'],
  [{ kind: 'update', section: 'nothing' }, 'section'],
  [{ to: 'someone@elsewhere.example' }, 'to'],
])('a bad request is refused, naming the field (%#)', async (body, name) => {
  expect((await ask(body)).body).toMatchObject({ status: 400, errors: [{ field: name }] });
});

test("a request cannot be about another home's row", async () => {
  const theirs = await first('addresses', await portal.as('kinship'));
  expect((await ask({ kind: 'update', section: 'addresses', rowId: theirs.id })).status).toBe(404);
});

test('other words under the same id are not taken for a double tap', async () => {
  const { id } = (await ask()).body;
  expect((await ask({ id, description: 'Hello, and one more thing' })).status).toBe(409);
});

test('declining needs a reason', async () => {
  const { body: request } = await ask();
  expect((await close(request, { status: 'declined' })).body.errors).toMatchObject([
    { field: 'text' },
  ]);
  expect((await close(request, { status: 'declined', text: 'Already on file' })).body.status).toBe(
    'declined',
  );
});

test('a request is closed once', async () => {
  const { body: request } = await ask();
  const answers = await Promise.all([
    close(request),
    close(request, { status: 'declined', text: 'No' }, await portal.as('admin')),
  ]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('a request does not close over a reply that the worker has not seen', async () => {
  const { body: request } = await ask();
  const reply = { id: randomUUID(), text: 'Wait, there is more' };
  await foster.post(`${home}/requests/${request.id}/replies`, reply);
  expect((await close(request, { lastSeenId: request.id })).status).toBe(409);
  expect((await foster.read(`${home}/requests/${request.id}`)).status).toBe('open');
  expect((await close(request, { lastSeenId: reply.id })).status).toBe(200);
});

test('staff file what came with a request, under that home alone', async () => {
  const fileId = (await foster.upload(`${home}/files`, 'Insurance.pdf', files.pdf)).body.id;
  const row = { id: randomUUID(), type: 'Insurance', uploadDate: '2024-03-18', fileId };
  const file = async (path) => (await field.post(`${path}/documents`, row)).status;
  expect(await file(home)).toBe(400);
  await ask({ kind: 'addition', section: 'documents', fileIds: [fileId] });
  expect(await file((await portal.as('kinship')).home)).toBe(400);
  expect(await file(home)).toBe(201);
  expect((await foster.get(`${home}/documents/${row.id}/file`)).body).toEqual(files.pdf);
});

describe('a training addition', () => {
  async function propose(changes, who = foster) {
    const memberId = (await first('household?type=Foster Parent')).id;
    const proposal = {
      name: 'Water safety',
      memberId,
      date: '2024-03-18',
      units: 1.5,
      licenseNumber: '0090101-003',
      ...changes,
    };
    return (await ask({ kind: 'addition', section: 'training', proposal }, who)).body;
  }
  const named = async (name) =>
    (await foster.read(`${home}/training`)).items.filter((row) => row.name === name);

  test('needs a license number', async () => {
    expect((await propose({ licenseNumber: '' })).errors).toEqual([
      { field: 'licenseNumber', message: 'License number is mandatory' },
    ]);
  });

  test('needs none from a home without a license', async () => {
    const { add, path } = await addHome(field);
    const { id: memberId } = await add('household', { name: 'Jo', type: 'Foster Parent' });
    const proposal = { name: 'Orientation', memberId, date: '2024-03-18', units: 2 };
    const request = {
      id: randomUUID(),
      kind: 'addition',
      section: 'training',
      description: 'Done',
      proposal,
    };
    expect((await field.post(`${path}/requests`, request)).status).toBe(201);
  });

  test('is refused at once if the class is on record', async () => {
    const { name, memberId, date } = await first('training');
    expect((await propose({ name, memberId, date })).errors).toMatchObject([{ field: 'name' }]);
  });

  test("cannot name another home's member", async () => {
    const stranger = await first('household', await portal.as('kinship'));
    expect((await propose({ memberId: stranger.id })).errors).toMatchObject([
      { field: 'memberId' },
    ]);
  });

  test('becomes one row, with its certificate and the corrections, when accepted twice over', async () => {
    const certificateId = (await foster.upload(`${home}/files`, 'Certificate.pdf', files.pdf)).body
      .id;
    const request = await propose({ certificateId });
    const outcome = { id: randomUUID(), corrections: { units: 2 } };
    await Promise.all([close(request, outcome), close(request, outcome)]);
    const rows = await named('Water safety');
    expect(rows).toMatchObject([{ memberName: 'Grace Okafor', units: 2 }]);
    expect((await foster.get(`${home}/training/${rows[0].id}/certificate`)).body).toEqual(
      files.pdf,
    );
  });

  test('is reopened by a reply, and makes no second row when it is done again', async () => {
    const request = await propose({ name: 'Car seats' });
    const thread = `${home}/requests/${request.id}`;
    await close(request);
    const { body } = await foster.post(`${thread}/replies`, { id: randomUUID(), text: 'Wait' });
    expect(body).toMatchObject({ status: 'open', reference: request.reference });
    expect((await close(request)).body.status).toBe('done');
    expect(await named('Car seats')).toHaveLength(1);
  });

  test('makes no row when declined', async () => {
    await close(await propose({ name: 'Knitting' }), {
      status: 'declined',
      text: 'It does not count',
    });
    expect(await named('Knitting')).toEqual([]);
  });

  test('is not accepted by the staff member who entered it', async () => {
    const request = await propose({ name: 'Phoned in' }, field);
    expect((await close(request)).status).toBe(403);
    expect((await close(request, {}, await portal.as('admin'))).status).toBe(200);
  });
});
