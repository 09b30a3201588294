import { equal } from 'node:assert/strict';
import { Client } from './client';
import { day } from './placing';

/** A program's calls, with a new API token that has the permissions of these names. */
export async function withToken(portal, permissions, more = {}) {
  const form = { name: 'A program', permissions, expiresOn: day(30), ...more };
  const { status, body } = await (await portal.as('admin')).post('/api-tokens', form);
  equal(status, 201, body.detail);
  const program = Object.assign(new Client(portal.url), { token: body.token });
  program.session = await program.read('/session');
  return program;
}
