import {
  accessContext,
  borrowPortal,
  Client,
  everyone,
  refusalFor,
  sceneFor,
} from '@hearth/testing';
import { serviceNames } from '@hearth/contracts';
import pg from 'pg';

const ACCOUNTS = [
  'gateway.users',
  'gateway.sessions',
  'gateway.links',
  'gateway.passkeys',
  'shared.throttles',
];
const copyOf = (table) => `pg_temp.${table.split('.')[1]}`;

let portal, db, context;
const sql = async (text, values) => (await db.query(text, values)).rows;

beforeAll(async () => {
  portal = await borrowPortal();
  context = { ...(await accessContext(portal)), sql };
  await (db = new pg.Client(portal.databaseUrl())).connect();
  await sql('UPDATE children.placements SET mistaken = true WHERE provider_id = $1', [
    context.kinship.session.providerId,
  ]);
  for (const table of ACCOUNTS) await sql(`CREATE TABLE ${copyOf(table)} AS TABLE ${table}`);
  await sql('SET session_replication_role = replica');
});
afterAll(async () => {
  await db.end();
  await portal.stop();
});

/** Undoes a changed password, a lock or a sign-out. */
const restoreAccounts = () =>
  sql(
    ACCOUNTS.map(
      (table) => `DELETE FROM ${table}; INSERT INTO ${table} TABLE ${copyOf(table)};`,
    ).join(''),
  );

/** With a cookie of its own, which a write may take away. */
const clientOf = (login) => Object.assign(new Client(portal.url), context[login]);

function send(who, { method, path }, scene, providerId = context.foster.session.providerId) {
  const ids = { providerId, childId: context.childId, ...scene };
  const address =
    path.replace(/{(\w+)}/g, (_, name) => ids[name]) + (scene.search ? `?${scene.search}` : '');
  return scene.file
    ? who.upload(address, 'sent.csv', scene.file, method)
    : who.send(method, address, scene.body);
}

const auditedBy = async ({ session }) =>
  Number(
    (await sql('SELECT count(*) FROM shared.audit WHERE actor_id = $1', [session.id]))[0].count,
  );

async function outcomeOf(who, operation, scene) {
  const before = scene.happened ? 0 : await auditedBy(who);
  const { status, body } = await send(who, operation, scene);
  if (status === scene.status) return { outcome: 'done', body };
  if (status >= 300) return { outcome: `${status} ${body.detail}`, body };
  const happened = scene.happened ? await scene.happened(body) : (await auditedBy(who)) > before;
  return { outcome: happened ? 'done' : `${status}, but nothing happened`, body };
}

async function tryOthers(operation, scene, note) {
  const { path, allowed } = operation;
  for (const other of everyone) {
    const statusUnder = async (providerId) =>
      (await send(clientOf(other), operation, scene, providerId)).status;
    if (!allowed.includes(other)) note(other, await statusUnder(), refusalFor(other, operation));
    if (['kinship', 'admin'].includes(other) && /{providerId}.*{(id|childId)}/.test(path))
      note(
        `${other} under another home`,
        await statusUnder(context.kinship.session.providerId),
        allowed.includes(other === 'kinship' ? 'foster' : other) ? 404 : 403,
      );
  }
}

/**
 * Each login makes these writes in turn. Those who are left out try first, on the very row and with
 * the very body that then go through.
 */
async function tryAll(operations, seen, wanted) {
  const [{ allowed }] = operations;
  for (const login of allowed) {
    const who = clientOf(login);
    let earlier;
    for (const operation of operations) {
      expect(operation.allowed).toEqual(allowed);
      const note = (by, outcome, expected) => {
        const key = `${operation.name}: ${by}`;
        [seen[key], wanted[key]] = [outcome, expected];
      };
      const scene = await sceneFor(operation, { ...context, who, earlier });
      if (login === allowed[0]) await tryOthers(operation, scene, note);
      const { outcome, body } = await outcomeOf(who, operation, scene);
      note(login, outcome, 'done');
      earlier = body;
      if (!serviceOf(operation)) await restoreAccounts();
    }
  }
}

/** An import and its undo go together, which spares importing again for the undo. */
const inTurns = (writes) =>
  writes
    .filter(({ path }) => !path.endsWith('/import/undo'))
    .map((one) => [
      one,
      ...writes.filter(({ path }) => one.path.endsWith('/import') && path === `${one.path}/undo`),
    ]);

const serviceOf = ({ path }) => serviceNames.find((name) => path.startsWith(`/${name}/`));

test.each(['the gateway', ...serviceNames])(
  'each guarded write of %s is done for those whom the rules allow, and refused to all others',
  async (part) => {
    const writes = context.operations.filter(
      (one) => one.method !== 'GET' && one.security && (serviceOf(one) ?? 'the gateway') === part,
    );
    expect(writes.length).toBeGreaterThan(15);
    const [seen, wanted] = [{}, {}];
    const turns = inTurns(writes);
    expect(turns.flat()).toHaveLength(writes.length);
    for (const operations of turns)
      await tryAll(operations, seen, wanted).catch(
        (error) => (seen[operations[0].name] = error.message),
      );
    expect(seen).toEqual(wanted);
  },
  // A service has thousands of calls.
  600_000,
);

test.each(everyone)('a public write does not turn %s away', async (login) => {
  await restoreAccounts();
  for (const operation of context.operations.filter(
    ({ method, security }) => method !== 'GET' && !security,
  ))
    expect([operation.name, (await send(clientOf(login), operation, { body: {} })).status]).toEqual(
      [operation.name, 400],
    );
});
