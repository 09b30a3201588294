// The checklist of `foster`, its checks and its applications.
import { randomInt } from 'node:crypto';
import { unlike } from '../examples';
import { checklistOf } from '../licensing';
import { day } from '../placing';
import { upload } from './desks';
import { caseworkers, childReaders } from './people';
import { done, fresh } from './scenes';

const supervisors = ['supervisor', 'admin'];

export const rules = [
  [/\/sections\/checks\//, ['adminstaff', 'admin']],
  [
    /^GET .*{providerId}\/checklist(\/submissions\/{id}\/files\/{fileId})?$/,
    [...childReaders, 'foster'],
  ],
  [/^GET .*{providerId}\/(checks|applications|checklist\/submissions$)/, childReaders],
  [/\/(submissions\/{id}\/signature|applications\/{id}\/withdrawal)$/, ['foster']],
  [/\/checklist\/submissions(\/{id}\/withdrawal)?$/, [...caseworkers, 'foster']],
  [/\/(waivers|applications)\/{id}\/approval$/, supervisors],
];

const listOf = ({ foster }) => checklistOf(foster.session.providerId);

const endApplications = ({ portal, foster }) =>
  portal.query(
    `UPDATE provider_records.applications SET status = 'closed' WHERE provider_id = $1`,
    [foster.session.providerId],
  );

/** A new renewal, as its steps need it. */
async function renewal(context) {
  const list = listOf(context);
  await endApplications(context);
  await done(list.open(context.field, 'renewal'));
  const [{ id, version }] = (await list.read(context.field)).applications;
  return { id, version };
}

const terms = () => ({
  ...{ type: 'Family foster home', status: 'Active', number: unlike(), capacity: 3 },
  ...{ beginDate: day(-1), endDate: day(59) },
});

async function completed(context) {
  const application = await renewal(context);
  await listOf(context).complete(context.field);
  return application;
}

async function recommended(context) {
  const { id, version } = await completed(context);
  await done(listOf(context).recommend(context.field, terms()));
  return { id, version: version + 1 };
}

export async function prepare(context) {
  const { foster, field, supervisor, rows } = context;
  const list = listOf(context);
  const filed = await list.record(field, 'TB test', { fileId: await upload(field, foster.home) });
  const [sent] = (await list.item(foster, 'Rabies')).submissions;
  const { id } = await recommended(context);
  await done(list.approve(supervisor, terms()));
  const [{ steps }] = (await list.read(field)).applications;
  const [reference] = await context.portal.query(
    `INSERT INTO provider_records.submissions (id, provider_id, type_id, subject_id, sender_id, kind, status, party, blocks)
     SELECT gen_random_uuid(), provider_id, shared.entry_id('checkTypes', 'References'), provider_id, sender_id, 'reference', 'accepted', 'Lee Park', $2
     FROM provider_records.submissions WHERE id = $1 RETURNING id`,
    [sent.id, JSON.stringify([{ kind: 'text', text: 'Patient' }])],
  );
  rows[`${foster.home}/checklist/references`] = reference;
  rows[`${foster.home}/checks`] = { id: filed.id };
  rows[`${foster.home}/checklist/submissions`] = { id: sent.id, fileId: sent.files[0].id };
  rows[`${foster.home}/applications`] = { id, stepId: steps.at(-1).id };
}

const ITEM = 'Home inspection';
const result = () => ({ outcome: 'Passed', date: day(-1), notes: unlike() });

async function keyOf(context, name = ITEM) {
  const { typeId, subjectId } = await listOf(context).item(context.field, name);
  return fresh({ typeId, subjectId });
}

async function idOf(call) {
  const answer = await call;
  await done(answer);
  return answer.id;
}

const recorded = (context) => idOf(listOf(context).record(context.field, ITEM));
const uploaded = (context, who, name = 'Car insurance') => idOf(listOf(context).upload(who, name));

/** An item of a new renewal, which nothing meets yet. */
async function unmet(context) {
  await renewal(context);
  await context.sql(`DELETE FROM provider_records.submissions WHERE kind = 'waiver'`);
  return 'Renewal application';
}

const stepOf = ({ id, version }, more) => ({ id, body: fresh({ version, ...more }) });

export const ownLine = ({ name }) =>
  name === 'checks' && {
    type: ITEM,
    member: '',
    vehicle: '',
    pet: '',
    date: day(-1000 - randomInt(9000)),
    outcome: 'Passed',
    notes: unlike(),
  };

export const scenes = [
  [
    /{providerId}\/checks$/,
    async (context) => ({ body: { ...(await keyOf(context)), ...result() } }),
  ],
  [
    /\/checks\/{id}$/,
    async (context) => ({ id: await recorded(context), body: { version: 1, ...result() } }),
  ],
  [
    /\/checks\/{id}\/voiding$/,
    async (context) => ({ id: await recorded(context), body: { reason: 'Twice' } }),
  ],
  [
    /\/checklist\/submissions$/,
    async (context) => ({
      body: {
        ...(await keyOf(context, 'Car insurance')),
        fileIds: [await upload(context.who, context.home)],
      },
    }),
  ],
  [
    /\/submissions\/{id}\/withdrawal$/,
    async (context) => ({ id: await uploaded(context, context.who) }),
  ],
  [
    /\/submissions\/{id}\/return$/,
    async (context) => ({
      id: await uploaded(context, context.foster),
      body: { reason: 'Blurred' },
    }),
  ],
  [
    /\/submissions\/{id}\/signature$/,
    async (context) => ({
      id: await uploaded(context, context.foster, await unmet(context)),
      body: { agrees: true, name: 'Grace Okafor' },
    }),
  ],
  [
    /\/checklist\/appointments$/,
    async (context) => ({ body: { ...(await keyOf(context)), date: day(3) } }),
  ],
  [
    /\/checklist\/waivers$/,
    async (context) => ({
      body: { ...(await keyOf(context, await unmet(context))), reason: 'On paper' },
    }),
  ],
  [
    /\/waivers\/{id}\/approval$/,
    async (context) => ({
      id: await idOf(
        listOf(context).post(context.field, 'checklist/waivers', await unmet(context), {
          reason: 'On paper',
        }),
      ),
    }),
  ],
  [
    /{providerId}\/applications$/,
    async (context) => {
      await renewal(context);
      await endApplications(context);
      return { body: fresh({ purpose: 'renewal' }) };
    },
  ],
  [
    /\/applications\/{id}\/steps$/,
    async (context) => stepOf(await renewal(context), { status: 'on-hold', reason: 'Away' }),
  ],
  [
    /\/applications\/{id}\/withdrawal$/,
    async (context) => ({ id: (await renewal(context)).id, body: fresh({ reason: 'Moving' }) }),
  ],
  [
    /\/applications\/{id}\/recommendation$/,
    async (context) => stepOf(await completed(context), terms()),
  ],
  [
    /\/applications\/{id}\/approval$/,
    async (context) => stepOf(await recommended(context), terms()),
  ],
];
