import { randomUUID } from 'node:crypto';
import {
  accessContext,
  borrowPortal,
  DEMO_PASSWORD,
  everyone,
  pathFor,
  refusalFor,
} from '@hearth/testing';

let portal, context, operations, reads, foster, kinship;

beforeAll(async () => {
  portal = await borrowPortal();
  context = await accessContext(portal);
  ({ operations, foster, kinship } = context);
  reads = operations.filter(({ method }) => method === 'GET');
});
afterAll(() => portal.stop());

const statusOf = async (login, operation, providerId) =>
  (await (context[login] ?? portal.visitor()).get(await pathFor(operation, context, providerId)))
    .status;

test('every operation has an expectation here, and OpenAPI marks the guarded ones', () => {
  expect(operations.length).toBeGreaterThan(250);
  expect(operations.filter(({ allowed }) => !allowed).map(({ name }) => name)).toEqual([]);
  expect(
    operations.filter(({ allowed, security }) => allowed.includes('visitor') === Boolean(security)),
  ).toEqual([]);
});

test.each(everyone)('%s reads what the rules allow and nothing else', async (login) => {
  const [seen, wanted] = [{}, {}];
  for (const operation of reads) {
    seen[operation.name] = await statusOf(login, operation);
    wanted[operation.name] = operation.allowed.includes(login) ? 200 : refusalFor(login, operation);
  }
  expect(seen).toEqual(wanted);
});

test.each(['kinship', 'admin'])(
  "%s cannot read a row or a child through another home's provider id",
  async (login) => {
    const { providerId } = kinship.session;
    await portal.query('UPDATE children.placements SET mistaken = true WHERE provider_id = $1', [
      providerId,
    ]);
    const aboutRows = reads.filter(({ path }) => /{providerId}.*{(id|childId)}/.test(path));
    expect(aboutRows.length).toBeGreaterThan(60);
    const [seen, wanted] = [{}, {}];
    for (const operation of aboutRows) {
      seen[operation.name] = await statusOf(login, operation, providerId);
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
    const path = operation.path.replace(/{\w+}/g, foster.session.providerId);
    if ((await context.adminstaff.send(operation.method, path)).status !== 403)
      reached.push(operation.name);
    if (operation.name === 'DELETE /session')
      await context.adminstaff.signIn('adminstaff', DEMO_PASSWORD);
  }
  expect(reached.toSorted()).toEqual([
    'DELETE /session',
    'GET /session',
    'POST /account/first-password',
  ]);
});
