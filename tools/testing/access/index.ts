// Who may call what: written from the agency's rules, and on purpose not from the permission table.
// A part has `rules`, of which the first that matches says who gets in. `{providerId}` is the home
// of `foster`. `prepare` adds the rows that the demo lacks, and `bodies` and `searches` make a call
// valid, so that the answer is about the row and not about what was sent.
import { randomUUID } from 'node:crypto';
import * as agreements from './agreements';
import * as children from './children';
import * as content from './content';
import * as forms from './forms';
import * as gateway from './gateway';
import * as providerRecords from './provider-records';

export { everyone } from './people';

const services = {
  'provider-records': providerRecords,
  children,
  forms,
  agreements,
  'content-management': content,
};

const commonBodies = [
  [/^(GET|DELETE) /, () => undefined],
  [/^PATCH /, () => ({ version: 1 })],
  [/\/(replies|messages|addenda)$/, () => ({ id: randomUUID(), text: 'Hello' })],
  [/\/outcome$/, () => ({ id: randomUUID(), status: 'done' })],
  [/./, () => ({})],
];

const partOf = ({ path }) => services[path.split('/')[1]] ?? gateway;
const match = (list, { name }) => list?.find(([pattern]) => pattern.test(name))?.[1];

export const allowedTo = (operation) => match(partOf(operation).rules, operation);

export const bodyFor = (operation, context) =>
  (match(partOf(operation).bodies, operation) ?? match(commonBodies, operation))(context);

export const searchFor = (operation, context) =>
  match(partOf(operation).searches, operation)?.(context);

export async function prepareRows(context) {
  for (const part of [gateway, ...Object.values(services)]) await part.prepare(context);
}
