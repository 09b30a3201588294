// Who may call what: written from the agency's rules, and on purpose not from the permission table.
// A part has `rules`, of which the first that matches says who gets in. `{providerId}` is the home of `foster`.
// For reads, `prepare` adds the rows that the demo lacks, and `searches` make a call valid.
// For writes, a scene sets up what a call needs, and gives its `id`, `childId`, `search`, and `body` or `file`.
// An undo follows its own login's import, whose answer its scene gets as `earlier`.
// A write has happened if it was audited or, where a scene has one, if `happened` says so of its answer.
import * as agreements from './agreements';
import * as children from './children';
import * as content from './content-management';
import * as forms from './forms';
import * as gateway from './gateway';
import * as packet from './packet';
import * as providerRecords from './provider-records';
import * as timeline from './timeline';
import * as search from './search';

import { operationsOf } from '../operations';
import { signedIn } from './people';

export { everyone } from './people';

/** How someone whom the rules leave out is answered. */
export function refusalFor(login, { path }) {
  if (login === 'visitor') return 401;
  return login === 'kinship' && path.includes('{providerId}') ? 404 : 403;
}

const services = {
  'provider-records': providerRecords,
  children,
  forms,
  agreements,
  'content-management': content,
};

const partOf = ({ path }) => services[path.split('/')[1]] ?? gateway;
const match = (list, { name }) => list?.find(([pattern]) => pattern.test(name))?.[1];

/** What every service has alike comes before a service's own. */
const ofParts = (list, operation) =>
  [packet, search, timeline, partOf(operation)]
    .map((part) => match(part[list], operation))
    .find(Boolean);

const allowedTo = (operation) => ofParts('rules', operation);

export function sceneFor(operation, context) {
  const [part, service] = [partOf(operation), operation.path.split('/')[1]];
  const { providerId } = context.foster.session;
  const scene = ofParts('scenes', operation);
  if (!scene) throw new Error(`${operation.name} needs a scene`);
  const path = operation.path
    .replace('{providerId}', providerId)
    .replace('{childId}', context.childId);
  return scene({ ...context, part, service, path, home: `/${service}/providers/${providerId}` });
}

/** A read's path with real ids from the home of `foster`, under the given provider id. */
export async function pathFor(operation, context, providerId = context.foster.session.providerId) {
  const { childId, rows, foster, admin } = context;
  const search = ofParts('searches', operation)?.(context);
  const ofChild = operation.path.replace('{childId}', childId);
  const list = /^(.*)\/{id}/.exec(ofChild)?.[1].replace('{providerId}', foster.session.providerId);
  const reader = list?.includes('/providers/') ? foster : admin;
  const row = list && (rows[list] ??= (await reader.read(list)).items[0]);
  return ofChild
    .replace('{providerId}', providerId)
    .replace('{id}', row?.id)
    .replace('{versionId}', row?.versionId)
    .replace('{stepId}', row?.stepId)
    .replace('{fileId}', row?.fileId ?? row?.messages?.[0].files[0].id)
    .concat(search ? `?${search}` : '');
}

/** What the tests of access work with: a portal's people, and the rows that the demo lacks. */
export async function accessContext(portal) {
  const context = { portal, childId: await portal.childId('Mateo'), rows: {} };
  for (const login of [...signedIn, 'relief']) context[login] = await portal.as(login);
  context.lookups = await context.admin.read('/lookups');
  for (const part of [gateway, ...Object.values(services)]) await part.prepare(context);
  const operations = (await operationsOf(portal)).map((one) => ({
    ...one,
    allowed: allowedTo(one),
  }));
  return { ...context, operations };
}
