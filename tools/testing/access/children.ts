import { randomUUID } from 'node:crypto';
import { unlike } from '../examples';
import { caseOf, day } from '../placing';
import { done, fresh } from './scenes';
import { addRequest, deskRules, deskScenes, sectionScenes } from './desks';
import * as medications from './medications';
import * as calendar from './calendar';
import * as offers from './offers';
import { caseworkers, childReaders, families } from './people';

export const searches = [[/figures\//, () => 'figure=moves']];

export const rules = [
  [/\/sections\//, ['adminstaff', 'admin']],
  ...calendar.rules,
  ...offers.rules,
  ...medications.rules,
  ...deskRules,
  [/^GET \/children\/waiting$/, [...caseworkers, ...families]],
  [/^GET \/children\/counties$/, [...childReaders, ...families]],
  [/^GET \/children\/openings$|\/review$/, ['supervisor', 'admin']],
  [/\/(matches|readings)$|\/openings/, caseworkers],
  [/^GET \/children\/providers\/{providerId}/, [...childReaders, 'foster']],
  [/^GET \/children\/(children|reach|work-queue)/, childReaders],
  [
    /^(POST|PATCH|PUT) \/children\/(children|emergency-placements|providers\/{providerId}\/requests)/,
    caseworkers,
  ],
];

export async function prepare(context) {
  const { childId, rows } = context;
  await addRequest(context, 'children', { kind: 'addition', section: 'strengths', childId });
  rows['/children/reach'] = { id: childId };
  await offers.prepare(context);
}

const details = () => ({ number: unlike(), name: unlike(), birthDate: '2015-03-18' });

export const newChild = ({ admin }) => done(admin.post('/children/children', fresh(details())));

/** A new child, who has been with `foster` since yesterday. */
export async function newStay(context) {
  const child = caseOf(context.admin, (await newChild(context)).id);
  const placing = await child.place(context.foster, { beginDate: day(-1) });
  await done(placing);
  return { child, childId: child.id, id: placing.id };
}

export const ownLine = async ({ name }, context) => {
  if (name === 'appointments') return calendar.ownLine();
  return (
    name === 'placements' && { clientId: (await newChild(context)).number, placeName: 'Elsewhere' }
  );
};

const ofStay = (bodyOf) => async (context) => {
  const { child, ...stay } = await newStay(context);
  const body = await bodyOf(child, stay.id);
  return { ...stay, body: { ...body, version: (await child.stay(stay.id)).version } };
};

/** A child who lives in a place that has no worker. */
async function childElsewhere(context) {
  const { id } = await newChild(context);
  await done(
    context.admin.post(
      `/children/children/${id}/placements`,
      fresh({ kind: 'Primary', beginDate: day(0), placeName: 'Elsewhere' }),
    ),
  );
  return id;
}

/** By whoever is calling or, for a review, by a worker of the team. */
const opening = (userOf) => async (context) => {
  const id = randomUUID();
  await context.sql(
    `INSERT INTO children.openings (id, child_id, user_id, reason, until) VALUES ($1, $2, $3, 'On call', now() + interval '1 hour')`,
    [id, await childElsewhere(context), userOf(context).session.id],
  );
  return { id };
};

export const scenes = [
  ...calendar.scenes,
  ...medications.scenes,
  ...offers.scenesWith({ newChild, newStay }),

  ...deskScenes,
  [
    /\/openings$/,
    async (context) => {
      const childId = await childElsewhere(context);
      const happened = async () => !(await context.who.read(`/children/reach/${childId}`)).closed;
      return { body: fresh({ childId, reason: 'On call' }), happened };
    },
  ],
  [/\/openings\/{id}\/end$/, opening(({ who }) => who)],
  [/\/review$/, opening(({ field }) => field)],
  [/\/children\/children$/, () => ({ body: fresh(details()) })],
  [
    /{childId}$/,
    async (context) => ({
      childId: (await newChild(context)).id,
      body: { version: 1, name: unlike() },
    }),
  ],
  [
    /\/placements$/,
    async (context) => ({
      childId: (await newChild(context)).id,
      body: fresh({ kind: 'Primary', beginDate: day(0), placeName: 'Elsewhere' }),
    }),
  ],
  [/\/placements\/{id}$/, ofStay(() => ({ beginDate: day(-2) }))],
  [/\/end$/, ofStay(() => ({ endDate: day(0) }))],
  [/\/reopening$/, ofStay((child, id) => done(child.end(id)).then(() => ({})))],
  [
    /\/messages$/,
    async ({ admin, childId }) => {
      const member = fresh({ name: unlike(), role: 'Therapist', email: 'team@agency.example' });
      await done(admin.post(`/children/children/${childId}/case-team`, member));
      return { id: member.id, body: fresh({ text: 'Hello' }) };
    },
  ],
  [
    /\/on-record$/,
    () => ({ body: { children: [details()] }, happened: ({ children }) => children.length === 1 }),
  ],
  [
    /\/emergency-placements$/,
    ({ foster }) => ({
      body: {
        providerId: foster.session.providerId,
        children: [{ placementId: randomUUID(), childId: randomUUID(), details: details() }],
      },
    }),
  ],
  ...sectionScenes,
];
