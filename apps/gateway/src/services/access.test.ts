import { randomUUID } from 'node:crypto';
import {
  allowedTo,
  bodyFor,
  borrowPortal,
  DEMO_PASSWORD,
  everyone,
  files,
  operationsOf,
  prepareRows,
  searchFor,
} from '@hearth/testing';

let portal, operations, foster, kinship, admin, context;

beforeAll(async () => {
  portal = await borrowPortal();
  [foster, kinship, admin] = [
    await portal.as('foster'),
    await portal.as('kinship'),
    await portal.as('admin'),
  ];
  context = { portal, foster, admin, childId: await portal.childId('Mateo'), rows: {} };
  operations = (await operationsOf(portal)).map((one) => ({
    ...one,
    allowed: allowedTo(one),
  }));
  await prepareRows(context);
});
afterAll(() => portal.stop());

const OF_NO_ROW = /^\/(account\/devices|system\/jobs)\/{id}/;

/** The path with real ids from the home of `foster`, under the given provider id. */
async function filled(operation, providerId) {
  const { path } = operation;
  const { childId, rows } = context;
  const search = searchFor(operation, context);
  const ofChild = path.replace('{childId}', childId);
  const list =
    !OF_NO_ROW.test(path) &&
    /^(.*)\/{id}/.exec(ofChild)?.[1].replace('{providerId}', foster.session.providerId);
  const reader = list && list.includes('/providers/') ? foster : admin;
  const row = list && (rows[list] ??= (await reader.read(list)).items[0]);
  return ofChild
    .replace('{providerId}', providerId)
    .replace('{id}', row ? row.id : randomUUID())
    .replace('{fileId}', row?.fileId ?? row?.messages?.[0].files[0].id)
    .concat(search ? `?${search}` : '');
}

async function call(login, operation, providerId = foster.session.providerId) {
  const client = login === 'visitor' ? portal.visitor() : await portal.as(login);
  const answer = await client.send(
    operation.method,
    await filled(operation, providerId),
    bodyFor(operation, context),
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
