import { randomUUID } from 'node:crypto';
import { dateIn } from '@hearth/contracts';
import { files } from '../files';
import { addRequest, deskRules } from './desks';
import { caseworkers, childReaders, everyone, families, readers, signedIn } from './people';

const payers = ['contracts', 'admin'];

export const rules = [
  [/ \/forms\/referrals\//, everyone],
  [/^GET \/forms\/(towns|rates)$/, [...readers, ...families]],
  [/ \/forms\/(rates|payable|batches|sections)|\/contracts-decision$|\/statement-lines/, payers],
  [/ \/forms\/lead|\/(field-decision|review)$/, caseworkers],
  ...deskRules,
  [/^GET \/forms\/blank/, signedIn],
  [/^GET \/forms\/work-queue/, readers],
  [
    /^GET .*{providerId}\/(mileage|past-trips|statement|payment-totals|requests|todos)|\/statement\/email$/,
    [...readers, 'foster'],
  ],
  [/^GET \/forms\/providers/, [...childReaders, 'foster']],
  [/ \/forms\/providers/, [...caseworkers, 'foster']],
];

export const bodies = [
  [/\/void$/, () => ({ version: 99, reason: 'Wrong home' })],
  [/\/restore$/, () => ({ version: 99 })],
  [/\/review$/, () => ({ id: randomUUID(), text: 'Seen' })],
  [/\/draft$/, () => ({ version: 0, writer: randomUUID(), typed: {} })],
  [/-decision$/, () => ({ version: 99, status: 'denied', note: 'No' })],
];

export const searches = [
  [/log-book/, ({ childId }) => `child=${childId}&from=2024-01-01&to=2024-01-02`],
  [/\/statement(\/pdf)?$/, ({ paymentDate }) => `date=${paymentDate}`],
  [/payment-totals/, () => 'year=2024'],
];

export async function prepare(context) {
  const { foster, admin, childId, rows } = context;
  const forms = await addRequest(context, 'forms', { kind: 'addition', section: 'mileage' });
  context.paymentDate = (await foster.read(`${forms}/statements`)).items[0].id;
  const photoId = (await foster.upload(`${forms}/files`, 'knee.heic', files.heic)).body.id;
  const assessment = {
    id: randomUUID(),
    childId,
    memberId: foster.session.memberId,
    placementDate: dateIn('America/Chicago'),
    placementTime: '00:00',
    signed: true,
  };
  await foster.post(`${forms}/assessments`, {
    ...assessment,
    marks: [{ location: 'Nose', description: 'Red', photoId }],
  });
  rows[`${forms}/assessments`] = { id: assessment.id, fileId: photoId };

  const [{ id }] = (await foster.read(`${forms}/incidents`)).items;
  await foster.post(`${forms}/incidents/${id}/addenda`, {
    id: randomUUID(),
    text: 'The bruise',
    photoIds: [photoId],
  });
  rows[`${forms}/incidents`] = { id, fileId: photoId };
  [rows[`${forms}/statement-lines`]] = (await admin.read(`${forms}/statement-lines`)).items;
}
