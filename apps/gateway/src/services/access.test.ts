import { randomUUID } from 'node:crypto';
import { bodyFor, borrowPortal, DEMO_PASSWORD, files, operationsOf } from '@hearth/testing';

// Written from the agency's rules, and on purpose not from the permission table.
const caseworkers = ['field', 'adminstaff', 'admin'];
const childReaders = [...caseworkers, 'it'];
const readers = [...childReaders, 'contracts'];
const staff = [...readers, 'editor'];
const families = ['foster', 'kinship'];
const signedIn = [...staff, ...families];
const everyone = [...signedIn, 'visitor'];

/** The first rule that matches says who gets in. `{providerId}` is the home of `foster`. */
const rules = [
  [
    /^(POST \/(session|setup|password\/\w+|email\/confirm)|GET \/(portal|portal\/logo|health))$/,
    everyone,
  ],
  [
    /^((GET|DELETE) \/session|GET \/(session\/clock|lookups|state-rules|demo\/mailbox))$| \/account/,
    signedIn,
  ],
  [/ \/(settings|staff-users|lookups|state-rules|provider-records\/caseloads)/, ['admin']],
  [/ \/(audit|system)/, ['it', 'admin']],
  [
    /\/logins\/{id}\/(lock|unlock|temporary-password|two-step-reset)$/,
    ['adminstaff', 'it', 'admin'],
  ],
  [/\/logins| \/invitations$/, [...caseworkers, 'it']],
  [/^GET \/work-queue$/, staff],
  [/ \/[\w-]+\/sections\//, ['adminstaff', 'it', 'admin']],
  [/^POST .*{providerId}\/requests\/{id}\/read$/, ['foster']],
  [
    /^POST .*{providerId}\/(files|requests|requests\/{id}\/replies|.*\/messages)$/,
    [...caseworkers, 'foster'],
  ],

  [/^GET \/provider-records\/(providers|work-queue)$/, readers],
  [/^GET \/provider-records\/level-of-care-definitions/, [...readers, ...families]],
  [/^GET (\/provider-records)?\/providers\/{providerId}/, [...readers, 'foster']],
  [/^(POST|PATCH|PUT) \/provider-records\/(providers|level-of-care-definitions)/, caseworkers],

  [/^GET \/forms\/blank/, signedIn],
  [/^GET \/forms\/work-queue/, childReaders],
  [/^GET \/forms\/providers/, [...childReaders, 'foster']],
  [/^POST \/forms\/.*\/(review|outcome)$/, caseworkers],
  [/ \/forms\/providers/, [...caseworkers, 'foster']],

  [/^GET \/children\/(waiting|counties)$/, [...childReaders, ...families]],
  [/^GET \/children\/providers\/{providerId}/, [...childReaders, 'foster']],
  [/^GET \/children\/(children|work-queue)/, childReaders],
  [/^(POST|PATCH|PUT) \/children\/(children|providers\/{providerId}\/requests)/, caseworkers],
];

let portal, operations, foster, kinship, admin, childId;
const rows = {};

/** The demo has a row of everything but these. */
async function addMissingRows() {
  const upload = async (who, home) =>
    (await who.upload(`${home}/files`, 'a.pdf', files.pdf)).body.id;
  const [course] = (await admin.read(`${foster.home}/training`)).items;
  await admin.patch(`${foster.home}/training/${course.id}`, {
    version: 1,
    certificateId: await upload(admin, foster.home),
  });
  for (const [service, about] of Object.entries({
    'provider-records': { kind: 'message' },
    children: { kind: 'addition', section: 'strengths', childId },
    forms: { kind: 'addition', section: 'incidents' },
  })) {
    const home = foster.home.replace('provider-records', service);
    rows[`${home}/requests`] = (
      await foster.post(`${home}/requests`, {
        ...about,
        id: randomUUID(),
        description: 'Hello',
        fileIds: [await upload(foster, home)],
      })
    ).body;
  }
  const forms = foster.home.replace('provider-records', 'forms');
  const photoId = (await foster.upload(`${forms}/files`, 'knee.heic', files.heic)).body.id;
  const assessment = {
    id: randomUUID(),
    childId,
    memberId: foster.session.memberId,
    placementDate: '2024-01-01',
    placementTime: '10:00',
    signed: true,
  };
  await foster.post(`${forms}/assessments`, {
    ...assessment,
    marks: [{ location: 'Nose', description: 'Red', photoId }],
  });
  rows[`${forms}/assessments`] = { id: assessment.id, photoId };
  const logins = `/providers/${foster.session.providerId}/logins`;
  const [samuel] = (await admin.read(logins)).withoutLogin;
  rows[logins] = (
    await admin.post(logins, { id: randomUUID(), memberId: samuel.id, username: 'spare' })
  ).body;
  rows['/staff-users'] = (
    await admin.post('/staff-users', {
      id: randomUUID(),
      name: 'Spare',
      username: 'colleague',
      email: 'spare@agency.example',
      roles: ['ITStaff'],
    })
  ).body;
  await admin.upload('/settings/logo', 'logo.heic', files.heic, 'PUT');
}

beforeAll(async () => {
  portal = await borrowPortal();
  [foster, kinship, admin] = [
    await portal.as('foster'),
    await portal.as('kinship'),
    await portal.as('admin'),
  ];
  childId = await portal.childId('Mateo');
  operations = (await operationsOf(portal)).map((one) => ({
    ...one,
    allowed: rules.find(([pattern]) => pattern.test(one.name))?.[1],
  }));
  await addMissingRows();
});
afterAll(() => portal.stop());

const OF_NO_ROW = /^\/(account\/devices|system\/jobs)\/{id}/;

/** The path with real ids from the home of `foster`, under the given provider id. */
async function filled(path, providerId) {
  const ofChild = path.replace('{childId}', childId);
  const list =
    !OF_NO_ROW.test(path) &&
    /^(.*)\/{id}/.exec(ofChild)?.[1].replace('{providerId}', foster.session.providerId);
  const reader = list && list.includes('/providers/') ? foster : admin;
  const row = list && (rows[list] ??= (await reader.read(list)).items[0]);
  return ofChild
    .replace('{providerId}', providerId)
    .replace('{id}', row ? row.id : randomUUID())
    .replace('{fileId}', row?.photoId ?? row?.messages?.[0].files[0].id)
    .replace(/log-book.*/, `$&?child=${childId}&from=2024-01-01&to=2024-01-02`);
}

async function call(login, operation, providerId = foster.session.providerId) {
  const client = login === 'visitor' ? portal.visitor() : await portal.as(login);
  const answer = await client.send(
    operation.method,
    await filled(operation.path, providerId),
    bodyFor(operation),
  );
  if (/^DELETE \/(session|account\/devices)$/.test(operation.name) && client.session)
    await client.signIn(login, DEMO_PASSWORD);
  if (operation.name === 'DELETE /settings/logo' && login === 'admin')
    await admin.upload('/settings/logo', 'logo.heic', files.heic, 'PUT');
  return answer;
}

function verdict({ method, path }, { status }) {
  const reached = OF_NO_ROW.test(path)
    ? [404]
    : method === 'GET'
      ? [200]
      : [200, 201, 204, 400, 409, 410];
  return reached.includes(status) ? 'let in' : status;
}

function expected(login, { allowed, path }) {
  if (allowed.includes(login)) return 'let in';
  if (login === 'visitor') return 401;
  return login === 'kinship' && path.includes('{providerId}') ? 404 : 403;
}

test('every operation has an expectation here, and OpenAPI marks the guarded ones', () => {
  expect(operations.length).toBeGreaterThan(250);
  expect(operations.filter(({ allowed }) => !allowed).map(({ name }) => name)).toEqual([]);
  expect(
    operations.filter(({ allowed, security }) => allowed.includes('visitor') === Boolean(security)),
  ).toEqual([]);
});

test.each(everyone)('%s reaches what the rules allow and nothing else', async (login) => {
  await portal.query('DELETE FROM shared.throttles');
  const [seen, wanted] = [{}, {}];
  for (const operation of operations) {
    seen[operation.name] = verdict(operation, await call(login, operation));
    wanted[operation.name] = expected(login, operation);
  }
  expect(seen).toEqual(wanted);
});

test.each(['kinship', 'admin'])(
  "%s cannot reach a row or a child through another home's provider id",
  async (login) => {
    await portal.query(
      `DELETE FROM shared.throttles; UPDATE children.placements SET mistaken = true WHERE provider_id = '${kinship.session.providerId}'`,
    );
    const aboutRows = operations.filter(({ path }) => /{providerId}.*{(id|childId)}/.test(path));
    expect(aboutRows.length).toBeGreaterThan(70);
    const [seen, wanted] = [{}, {}];
    for (const operation of aboutRows) {
      seen[operation.name] = (await call(login, operation, kinship.session.providerId)).status;
      wanted[operation.name] = operation.allowed.includes(login === 'kinship' ? 'foster' : login)
        ? 404
        : 403;
    }
    expect(seen).toEqual(wanted);
  },
);

test("another home's record answers exactly as one that does not exist", async () => {
  const [address] = (await foster.read(`${foster.home}/addresses`)).items;
  const nothing = (await kinship.get(`${kinship.home}/addresses/${randomUUID()}`)).body;
  for (const path of [
    foster.home,
    `${kinship.home}/addresses/${address.id}`,
    `${kinship.home}/addresses/7`,
  ]) {
    expect((await kinship.get(path)).body).toEqual(nothing);
  }
});

test('someone who must change their password can call nothing else', async () => {
  await portal.query(
    `UPDATE gateway.users SET must_change_password = true, temporary_password_at = now() WHERE username = 'adminstaff'`,
  );
  const reached = [];
  for (const operation of operations.filter(({ security }) => security)) {
    if ((await call('adminstaff', operation)).status !== 403) reached.push(operation.name);
  }
  expect(reached.toSorted()).toEqual([
    'DELETE /session',
    'GET /session',
    'POST /account/first-password',
  ]);
});
