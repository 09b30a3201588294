import { randomUUID } from 'node:crypto';
import { awaitAgreement } from '../agreements';
import { day } from '../placing';
import { addRequest, deskRules, upload } from './desks';
import { caseworkers, childReaders } from './people';

export const rules = [
  [/ \/agreements\/template/, ['adminstaff', 'admin']],
  ...deskRules,
  [/\/(signature|rejection|paper-request)$/, ['foster']],
  [/\/(verification|work-queue)$/, childReaders],
  [/^GET .*\/issue-choices$/, caseworkers],
  [/^GET /, [...childReaders, 'foster']],
  [/./, caseworkers],
];

const step = (more) => ({ id: randomUUID(), ...more });
const answer = { memberId: randomUUID(), textSha256: '0'.repeat(64), proof: 'none', comment: 'No' };

// Each of these reaches its row and is then refused, since the agreement is completed.
export const bodies = [
  [
    /\/(signature|rejection)$/,
    ({ foster }) => step({ ...answer, memberId: foster.session.memberId }),
  ],
  [/\/(acknowledgement|withdrawal)$/, () => step({ comment: 'No' })],
  [
    /^POST .*\/paper-copy$/,
    () => step({ memberId: randomUUID(), fileId: randomUUID(), signedOn: day(0) }),
  ],
];

export async function prepare(context) {
  const { portal, foster, admin, rows } = context;
  const home = await addRequest(context, 'agreements', { kind: 'addition', section: 'agreements' });
  const fileId = await upload(admin, home);
  const old = step({ child: 'Old Example', beginDate: '2020-01-01', fileId });
  rows[`${home}/old-agreements`] = (await admin.post(`${home}/old-agreements`, old)).body;

  const { id, path } = await awaitAgreement(foster, 'Sofía');
  const { memberId } = foster.session;
  await admin.post(`${path}/paper-copy`, step({ memberId, fileId, signedOn: day(0) }));
  await (await portal.as('field')).post(`${path}/acknowledgement`, step());
  rows[`${home}/agreements`] = { id };
}
