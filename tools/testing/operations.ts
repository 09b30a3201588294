import { randomUUID } from 'node:crypto';

/** Every operation of the OpenAPI document, so that a new one joins the access tests by itself. */
export async function operationsOf(portal) {
  const { paths } = await portal.visitor().read('/openapi.json');
  return Object.entries(paths).flatMap(([full, methods]) =>
    Object.entries(methods).map(([verb, { security }]) => {
      const [method, path] = [verb.toUpperCase(), full.replace('/api', '')];
      return { method, path, security, name: `${method} ${path}` };
    }),
  );
}

const bodies = [
  [/^(GET|DELETE) /, () => undefined],
  [/^PATCH /, () => ({ version: 1 })],
  [/\/(replies|messages|addenda)$/, () => ({ id: randomUUID(), text: 'Hello' })],
  [/\/review$/, () => ({ id: randomUUID(), text: 'Seen' })],
  [/\/draft$/, () => ({ version: 0, writer: randomUUID(), typed: {} })],
  [/\/outcome$/, () => ({ id: randomUUID(), status: 'done' })],
  [/\/security-check$/, () => ({ answer: 'Rex' })],
  [/^PUT .*\/logins\/{id}$/, () => ({ version: 99, username: 'spare' })],
  [/./, () => ({})],
];

/** Valid wherever a row is named, so that the answer is about the row and not about the body. */
export const bodyFor = ({ name }) => bodies.find(([pattern]) => pattern.test(name))[1]();
