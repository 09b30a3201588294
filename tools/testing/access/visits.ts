import { randomUUID } from 'node:crypto';
import { day } from '../placing';
import { visitsOf } from '../visits';
import { caseworkers, childReaders } from './people';
import { done, fresh } from './scenes';

export const visitRules = [
  [/ \/forms\/sections\/visits\//, ['adminstaff', 'admin']],
  [/\/visits\/{id}\/decision$/, ['supervisor', 'admin']],
  [/\/visits-owed$/, childReaders],
  [/^GET .*\/visits(\/{id}\/(record|pdf))?$/, [...childReaders, 'foster']],
  [/\/roster$|{providerId}\/(visits|case-notes|follow-ups)/, caseworkers],
];

const visitsIn = ({ foster }) => visitsOf(foster.session.providerId);

export async function prepareVisits(context) {
  const visits = visitsIn(context);
  const { id } = await visits.note(context.field);
  context.rows[`${visits.home}/case-notes`] = { id };
}

const isNote = ({ path }) => path.includes('/case-notes');

async function sent(context, more) {
  const { id, body } = await visitsIn(context)[isNote(context) ? 'note' : 'visit'](
    context.field,
    more,
  );
  if (!body.reference) throw new Error(`A scene could not be set: ${body.detail}`);
  return id;
}

async function drafted(context) {
  const [id, body] = [randomUUID(), { version: 0, writer: randomUUID(), typed: {} }];
  await done(context.field.put(context.path.replace('{id}', id), body));
  return { id, body: { ...body, version: 1 } };
}

export const visitScenes = [
  [
    /{providerId}\/visits$/,
    async (context) => ({
      body: await visitsIn(context).filledIn(context.field, {
        signature: context.who.session.name,
      }),
    }),
  ],
  [/\/case-notes$/, (context) => ({ body: visitsIn(context).noted() })],
  [
    /^PUT .*\/(visits|case-notes)\/{id}\/draft$/,
    async (context) => ({ ...(await drafted(context)), happened: ({ version }) => version === 2 }),
  ],
  [/\/(visits|case-notes)\/{id}\/draft$/, async (context) => ({ id: (await drafted(context)).id })],
  [
    /\/(visits|case-notes)\/{id}\/addenda$/,
    async (context) => ({ id: await sent(context), body: fresh({ text: 'Also' }) }),
  ],
  [
    /\/visits\/{id}\/decision$/,
    async (context) => ({
      id: await sent(context),
      body: fresh({ version: 1, action: 'approve' }),
    }),
  ],
  [
    /\/visits\/{id}\/steps$/,
    async (context) => ({
      id: (await visitsIn(context).note(context.field)).id,
      body: fresh({ version: 1, action: 'share' }),
    }),
  ],
  [
    /\/follow-ups\/{id}$/,
    async (context) => {
      const followUps = [{ task: 'Call', ownerId: context.field.session.id, dueDate: day(1) }];
      const { followUps: made } = await visitsIn(context).read(
        context.field,
        await sent(context, { followUps }),
      );
      return { id: made[0].id, body: { done: true } };
    },
  ],
];
