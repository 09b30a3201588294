import { randomUUID } from 'node:crypto';
import { DEMO_PASSWORD, files, startPortal } from '@hearth/testing';

// Written from the agency's rules, and on purpose not from the permission table.
const caseworkers = ['field', 'adminstaff', 'admin'];
const readers = [...caseworkers, 'contracts', 'it'];
const staff = [...readers, 'editor'];
const signedIn = [...staff, 'foster', 'kinship'];
const everyone = [...signedIn, 'visitor'];

/** The first rule that matches says who gets in. `{providerId}` is the home of `foster`. */
const rules = [
  [/^(POST \/session|POST \/setup|GET \/portal|GET \/health)$/, everyone],
  [/^(GET \/session|DELETE \/session|GET \/lookups|GET \/demo\/mailbox)$/, signedIn],
  [/^GET \/work-queue$/, staff],
  [/^GET \/provider-records\/(providers|work-queue)$/, readers],
  [/^POST \/provider-records\/providers$/, caseworkers],
  [/^GET \/provider-records\/level-of-care-definitions/, [...readers, 'foster', 'kinship']],
  [/^PUT \/provider-records\/level-of-care-definitions/, caseworkers],
  [/ \/provider-records\/sections\//, ['adminstaff', 'it', 'admin']],
  [/^POST .*{providerId}\/requests\/{id}\/read$/, ['foster']],
  [/^POST .*{providerId}\/(files|requests|requests\/{id}\/replies)$/, [...caseworkers, 'foster']],
  [/^GET (\/provider-records)?\/providers\/{providerId}/, [...readers, 'foster']],
  [/^(POST|PATCH) \/provider-records\/providers\/{providerId}/, caseworkers],
];

let portal, operations, foster, kinship, request;

beforeAll(async () => {
  portal = await startPortal();
  [foster, kinship] = [await portal.as('foster'), await portal.as('kinship')];
  const { paths } = await portal.visitor().read('/openapi.json');
  operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { security }]) => {
      const operation = { method: method.toUpperCase(), path: path.replace('/api', ''), security };
      const name = `${operation.method} ${operation.path}`;
      return { ...operation, name, allowed: rules.find(([pattern]) => pattern.test(name))?.[1] };
    }),
  );

  // The demo has a row of everything but these.
  const field = await portal.as('field');
  const upload = async (who) =>
    (await who.upload(`${foster.home}/files`, 'a.pdf', files.pdf)).body.id;
  const [course] = (await field.read(`${foster.home}/training`)).items;
  await field.patch(`${foster.home}/training/${course.id}`, {
    version: 1,
    certificateId: await upload(field),
  });
  const asked = {
    id: randomUUID(),
    kind: 'message',
    description: 'Hello',
    fileIds: [await upload(foster)],
  };
  request = (await foster.post(`${foster.home}/requests`, asked)).body;
});
afterAll(() => portal.stop());

/** The path with real ids from the home of `foster`, under the given provider id. */
async function filled(path, providerId) {
  const list = /^(.*)\/{id}/.exec(path)?.[1].replace('{providerId}', foster.session.providerId);
  const row = list?.endsWith('/requests') ? request : list && (await foster.read(list)).items[0];
  return path
    .replace('{providerId}', providerId)
    .replace('{id}', row?.id)
    .replace('{fileId}', request.messages[0].files[0].id);
}

/** Valid wherever a row is named, so that the answer is about the row and not about the body. */
function bodyFor({ method, path }) {
  if (method === 'GET' || method === 'DELETE') return undefined;
  if (method === 'PATCH') return { version: 1 };
  if (path.endsWith('/replies')) return { id: randomUUID(), text: 'Hello' };
  return path.endsWith('/outcome') ? { id: randomUUID(), status: 'done' } : {};
}

async function call(login, operation, providerId = foster.session.providerId) {
  const client = login === 'visitor' ? portal.visitor() : await portal.as(login);
  const answer = await client.send(
    operation.method,
    await filled(operation.path, providerId),
    bodyFor(operation),
  );
  if (operation.name === 'DELETE /session' && client.session)
    await client.signIn(login, DEMO_PASSWORD);
  return answer;
}

function verdict({ method }, { status }) {
  const reached = method === 'GET' ? [200] : [200, 201, 204, 400, 409];
  return reached.includes(status) ? 'let in' : status;
}

function expected(login, { allowed, path }) {
  if (allowed.includes(login)) return 'let in';
  if (login === 'visitor') return 401;
  return login === 'kinship' && path.includes('{providerId}') ? 404 : 403;
}

test('every operation has an expectation here, and OpenAPI marks the guarded ones', () => {
  expect(operations.length).toBeGreaterThan(100);
  expect(operations.filter(({ allowed }) => !allowed).map(({ name }) => name)).toEqual([]);
  const wronglyMarked = operations.filter(
    ({ allowed, security }) => allowed.includes('visitor') === Boolean(security),
  );
  expect(wronglyMarked).toEqual([]);
});

test.each(everyone)('%s reaches what the rules allow and nothing else', async (login) => {
  const [seen, wanted] = [{}, {}];
  for (const operation of operations) {
    seen[operation.name] = verdict(operation, await call(login, operation));
    wanted[operation.name] = expected(login, operation);
  }
  expect(seen).toEqual(wanted);
});

test.each(['kinship', 'admin'])(
  "%s cannot reach a row through another home's provider id",
  async (login) => {
    const aboutRows = operations.filter(({ path }) => /{providerId}.*{id}/.test(path));
    expect(aboutRows.length).toBeGreaterThan(30);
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
