import * as contract from '@hearth/forms-contract';
import { asking, publishForm, smallForm } from '../designs';
import { unlike } from '../examples';
import { day } from '../placing';
import { done, example, fresh } from './scenes';
import { randomUUID } from 'node:crypto';
import { dateIn } from '@hearth/contracts';
import { files } from '../files';
import { designScenes } from './designs';
import { addRequest, deskRules, deskScenes } from './desks';
import {
  butAuditor,
  caseworkers,
  childReaders,
  everyone,
  families,
  readers,
  signedIn,
} from './people';
import { prepareVisits, visitRules, visitScenes } from './visits';

const payers = ['contracts', 'admin'];

export const rules = [
  ...visitRules,
  [/ \/forms\/(designs|assignments)/, ['adminstaff', 'admin']],
  [/\/assignments/, caseworkers],
  [/^GET \/forms\/answers/, childReaders],
  [/ \/forms\/referrals\//, everyone],
  [/^GET \/forms\/(towns|rates)$/, [...readers, ...families]],
  [/ \/forms\/(rates|payable|batches|sections)|\/contracts-decision$|\/statement-lines/, payers],
  [/ \/forms\/lead|\/(field-decision|review)$/, caseworkers],
  ...deskRules,
  [/^GET \/forms\/blank/, signedIn],
  [/^GET \/forms\/work-queue/, readers],
  [/\/statement\/email$/, [...butAuditor(readers), 'foster']],
  [
    /^GET .*{providerId}\/(mileage|past-trips|statement|payment-totals|requests|conversations|todos)/,
    [...readers, 'foster'],
  ],
  [/^GET \/forms\/providers/, [...childReaders, 'foster']],
  [/ \/forms\/providers/, [...caseworkers, 'foster']],
];

export const searches = [
  [/log-book/, ({ childId }) => `child=${childId}&from=2024-01-01&to=2024-01-02`],
  [/\/statement(\/pdf)?$/, ({ paymentDate }) => `date=${paymentDate}`],
  [/assignments$/, ({ rows }) => `form=${rows['/forms/designs'].id}`],
  [/figures\//, () => 'figure=incidents'],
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
  const { designId, definitionId } = await publishForm(
    admin,
    smallForm([asking('qpics', 'photos')], { about: 'child', review: true }),
  );
  context.definitionId = definitionId;
  const built = fresh({ definitionId, childId, qpics: [photoId] });
  await done(foster.post(`${forms}/custom-forms`, built));
  rows[`${forms}/custom-forms`] = { id: built.id, fileId: photoId };
  await prepareVisits(context);
  rows['/forms/answers'] = { id: designId };
  rows['/forms/designs'] = { id: designId, versionId: definitionId };
  [rows[`${forms}/statement-lines`]] = (await admin.read(`${forms}/statement-lines`)).items;
}

const formOf = (wanted) => Object.values(contract).find((one) => one.kind === wanted && one.parts);
const listOf = ({ path }) => /^.*providers\/[\w-]+\/[\w-]+/.exec(path)[0];

async function filledIn(context) {
  const { childId, foster } = context;
  const { memberId } = foster.session;
  const kind = listOf(context).split('/').at(-1);
  if (kind === 'custom-forms') return fresh({ childId, definitionId: context.definitionId });
  if (kind === 'mileage') {
    const trip = {
      date: day(-1),
      childIds: [childId],
      from: 'Hays',
      to: 'Ellis',
      miles: 14,
      purpose: 'Court',
    };
    return fresh({ memberId, trips: [trip] });
  }
  const worrying = kind === 'assessments' && { signed: true, runAwayPlan: true };
  return fresh({
    ...(await example(formOf(kind).fields, context)),
    ...worrying,
    childId,
    memberId,
  });
}

async function submitted(context) {
  const form = await filledIn(context);
  await done(context.foster.post(listOf(context), form));
  return form.id;
}

const draft = ({ path, definitionId }) => ({
  version: 0,
  writer: randomUUID(),
  typed: {},
  ...(path.includes('/custom-forms') && { definitionId }),
});

/** A new claim with so many of its two approvals. */
async function claimWith(approvals, context) {
  const home = `/forms/providers/${context.foster.session.providerId}`;
  const id = await submitted({ ...context, path: `${home}/mileage` });
  const steps = [
    [context.field, 'field', 'field-approved'],
    [context.contracts, 'contracts', 'approved'],
  ];
  for (const [index, [who, party, status]] of steps.slice(0, approvals).entries())
    await done(who.post(`${home}/mileage/${id}/${party}-decision`, { version: index + 1, status }));
  return id;
}

async function statementLine({ admin, home }, isVoid) {
  const line = (await admin.read(`${home}/statement-lines`)).items.find(
    ({ voidReason }) => !voidReason,
  );
  const voiding = { version: line.version, reason: 'Wrong home' };
  if (!isVoid) return { id: line.id, body: voiding };
  await done(admin.post(`${home}/statement-lines/${line.id}/void`, voiding));
  return { id: line.id, body: { version: line.version + 1 } };
}

const referral = async (context) =>
  fresh(await example(contract.referralForms['power-of-you'].fields, context));

export const ownLine = ({ name }) =>
  name === 'visits' && { contact: 'Meeting', narrative: unlike() };

export const scenes = [
  ...visitScenes,
  ...deskScenes,
  ...designScenes,
  [
    RegExp(`/(${Object.keys(contract.formKinds).join('|')})$`),
    async (context) => ({ body: await filledIn(context) }),
  ],
  [
    /^PUT .*\/draft$/,
    async (context) => {
      const [id, first] = [randomUUID(), draft(context)];
      await done(context.foster.put(`${listOf(context)}/${id}/draft`, first));
      return { id, body: { ...first, version: 1 }, happened: ({ version }) => version === 2 };
    },
  ],
  [
    /^DELETE .*\/draft$/,
    async (context) => {
      const id = randomUUID();
      await done(context.foster.put(`${listOf(context)}/${id}/draft`, draft(context)));
      return { id };
    },
  ],
  // No other kind ever waits for a review.
  [
    /(?<!incidents|assessments|custom-forms)\/{id}\/review$/,
    async (context) => ({
      id: await submitted(context),
      body: fresh({ text: 'Seen' }),
      status: 409,
    }),
  ],
  [
    /\/(addenda|review)$/,
    async (context) => ({ id: await submitted(context), body: fresh({ text: 'Seen' }) }),
  ],
  [
    /\/field-decision$/,
    async (context) => ({
      id: await claimWith(0, context),
      body: { version: 1, status: 'field-approved' },
    }),
  ],
  [
    /\/contracts-decision$/,
    async (context) => ({
      id: await claimWith(1, context),
      body: { version: 2, status: 'approved' },
    }),
  ],
  [/\/rates$/, () => ({ body: { fromDate: day(30), dollars: 0.7 } })],
  [/\/batches$/, (context) => claimWith(2, context).then(() => ({ body: fresh() }))],
  [
    /\/paid$/,
    async (context) => {
      await claimWith(2, context);
      const batch = fresh();
      await done(context.contracts.post('/forms/batches', batch));
      return { ...batch, body: { paidOn: day(0) } };
    },
  ],
  [/\/statement\/email$/, ({ paymentDate }) => ({ body: { date: paymentDate } })],
  [/\/void$/, (context) => statementLine(context, false)],
  [/\/restore$/, (context) => statementLine(context, true)],
  [/\/referrals$/, async (context) => ({ body: await referral(context) })],
  [
    /\/notes$/,
    async (context) => {
      const lead = await referral(context);
      await done(context.foster.post(`${context.home}/referrals`, lead));
      return { id: lead.id, body: fresh({ version: 1, status: 'contacted', text: unlike() }) };
    },
  ],
];
