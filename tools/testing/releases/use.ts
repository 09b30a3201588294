// What people do with the demo before it is backed up: all that the demo's own data lacks.
import { equal } from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { TOTP } from 'otpauth';
import { awaitAgreement, placeWith, signatureOf } from '../agreements';
import { learningOf, passingAttempt } from '../content';
import { eventually } from '../eventually';
import { files } from '../files';
import { DEMO_PASSWORD } from '../hearth';

async function done(sending) {
  const { status, body } = await sending;
  if (status >= 300) throw new Error(`Refused: ${JSON.stringify(body)}`);
  return body;
}

async function leaveDrafts(portal, foster) {
  const forms = `/forms/providers/${foster.session.providerId}`;
  const { memberId } = foster.session;
  const childId = await portal.childId('Mateo');
  const photo = await done(foster.upload(`${forms}/files`, 'knee.heic', files.heic));
  const trip = { childIds: [childId], from: 'Wichita, KS', to: 'Derby, KS', purpose: 'Dentist' };
  const drafts = {
    'daily-logs': { childId, memberId, notes: 'He slept well, and then' },
    assessments: {
      childId,
      memberId,
      triggers: ['The dark'],
      marks: [{ location: 'Left knee', description: 'A scrape', notes: '', photoId: [photo] }],
    },
    mileage: { memberId, trips: [12, 30].map((miles) => ({ ...trip, miles: String(miles) })) },
  };
  for (const [kind, typed] of Object.entries(drafts)) {
    const draft = { writer: randomUUID(), version: 0, typed };
    await done(foster.put(`${forms}/${kind}/${randomUUID()}/draft`, draft));
  }
}

async function sendUploads(portal, foster) {
  const ask = async (service, request) => {
    const home = `/${service}/providers/${foster.session.providerId}`;
    const { id } = await done(foster.upload(`${home}/files`, 'paper.pdf', files.pdf));
    const body = { id: randomUUID(), kind: 'addition', ...request(id) };
    await done(foster.post(`${home}/requests`, body));
  };
  const childId = await portal.childId('Mateo');
  await ask('children', (fileId) => ({
    section: 'child-documents',
    childId,
    description: 'From the dentist. Call me, Grace Okafor, 316-555-0111',
    proposal: { type: 'Dental', fileId },
  }));
  await ask('provider-records', (fileId) => ({
    section: 'documents',
    description: 'Our new insurance card',
    fileIds: [fileId],
  }));
}

async function sealAgreement(portal, foster) {
  await placeWith(portal, foster, 'Lucía');
  const agreement = await awaitAgreement(foster, 'Lucía');
  await done(foster.post(`${agreement.path}/signature`, await signatureOf(foster, agreement)));
  const staff = await portal.as('adminstaff');
  await done(staff.post(`${agreement.path}/acknowledgement`, { id: randomUUID() }));
  await eventually(async () => equal((await foster.read(agreement.path)).status, 'completed'));
}

async function turnOnTwoStep(client) {
  const proof = { currentPassword: DEMO_PASSWORD };
  const { secret } = await done(client.post('/account/two-step/secret', proof));
  const code = new TOTP({ secret }).generate();
  const { codes } = await done(client.post('/account/two-step/on', { code }));
  return { login: client.session.username, secret, recoveryCode: codes[0] };
}

async function rewordLists(admin) {
  for (const change of [
    { list: 'providerTypes', value: 'Respite Home', wording: 'Short-stay Home' },
    { list: 'announcementTypes', value: 'Policy', wording: 'Rules' },
    { list: 'triggers', value: 'The dark', wording: 'Darkness' },
    { list: 'conditions', value: 'Fire setting', wording: 'Setting fires' },
    { list: 'conditions', value: 'Fire setting', retired: false },
  ])
    await done(admin.patch('/lookups', change));
}

/** Returns what it takes to sign in with two steps. */
export async function fillDemo(portal) {
  const foster = await portal.as('foster');
  await leaveDrafts(portal, foster);
  await sendUploads(portal, foster);
  await sealAgreement(portal, foster);
  await done(foster.post(`${learningOf(foster)}/attempts`, passingAttempt(foster)));
  await rewordLists(await portal.as('admin'));
  return turnOnTwoStep(await portal.as('it'));
}
