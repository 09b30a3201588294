import { randomUUID } from 'node:crypto';
import { files } from '../files';
import { caseworkers, everyone, readers, signedIn, staff } from './people';

export const rules = [
  [
    /^(POST \/(session|setup|password\/\w+|email\/confirm)|GET \/(portal|portal\/logo|health|mail\/server))$/,
    everyone,
  ],
  [
    /^((GET|DELETE) \/session|GET \/(session\/clock|lookups|state-rules|mail|demo\/mailbox))$| \/account/,
    signedIn,
  ],
  [/ \/(settings|staff-users|lookups|state-rules)/, ['admin']],
  [/ \/(audit|system)/, ['it', 'admin']],
  [
    /\/logins\/{id}\/(lock|unlock|temporary-password|two-step-reset)$/,
    ['adminstaff', 'it', 'admin'],
  ],
  [/\/logins| \/invitations(\/unsent)?$/, [...caseworkers, 'it']],
  [/^GET \/work-queue$/, staff],
  [/^GET \/providers\/{providerId}/, [...readers, 'foster']],
];

export const bodies = [
  [/\/security-check$/, () => ({ answer: 'Rex' })],
  [/^PUT .*\/logins\/{id}$/, () => ({ version: 99, username: 'spare' })],
];

export const searches = [[/^GET \/mail$/, () => `about=${randomUUID()}`]];

export async function prepare({ foster, admin, rows }) {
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
