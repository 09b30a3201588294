// The part of the children service that is about doses.
import { hoursAgo, prescribe } from '../doses';
import { unlike } from '../examples';
import { day } from '../placing';
import { caseworkers } from './people';
import { done, fresh } from './scenes';

export const rules = [
  [/\/(dose-reminders|medication-signatures)$/, ['foster']],
  [/^(POST|PUT) .*{providerId}.*\/(doses|medication)/, [...caseworkers, 'foster']],
];

const order = ({ admin, childId }, more) =>
  prescribe(admin, childId, { medication: unlike(), ...more });

const dose = async (context) => ({
  ...fresh({ childId: context.childId, orderId: (await order(context)).id }),
  ...{ at: hoursAgo(0), outcome: 'Given' },
});

/** By the caller if they may, since only its author undoes a dose. */
async function recorded(context) {
  const { who, foster, home } = context;
  const body = await dose(context);
  if ((await who.post(`${home}/doses`, body)).status !== 204)
    await done(foster.post(`${home}/doses`, body));
  return body.id;
}

const count = async (context) =>
  fresh({ orderId: (await order(context, { controlled: true })).id, kind: 'Counted', quantity: 9 });

const change = () => fresh({ version: 1, medication: unlike(), beginDate: day(0) });

export const scenes = [
  [/{providerId}\/doses$/, async (context) => ({ body: await dose(context) })],
  [
    /\/doses\/{id}\/addenda$/,
    async (context) => ({ id: await recorded(context), body: fresh({ text: 'Late' }) }),
  ],
  [/\/doses\/{id}\/undo$/, async (context) => ({ id: await recorded(context) })],
  [
    /\/medication-reports\/{id}\/withdrawal$/,
    async ({ foster, home, childId }) => {
      const proposal = { medication: unlike(), dosage: '1', frequency: 'Daily' };
      const report = fresh({
        kind: 'addition',
        section: 'medications',
        description: 'New',
        childId,
        proposal,
      });
      return { id: (await done(foster.post(`${home}/requests`, report))).id };
    },
  ],
  [/\/dose-reminders$/, () => ({ body: { wanted: false } })],
  [
    /\/times$/,
    async (context) => ({ id: (await order(context)).id, body: { version: 1, times: '08:00' } }),
  ],
  [/{childId}\/medication-counts$/, async (context) => ({ body: await count(context) })],
  [
    /\/voiding$/,
    async (context) => {
      const body = await count(context);
      await done(context.foster.post(context.path.replace('/{id}/voiding', ''), body));
      return { id: body.id, body: { reason: 'Mistyped' } };
    },
  ],
  [
    /\/medication-signatures$/,
    (context) => recorded(context).then(() => ({ body: { month: day(0).slice(0, 7) } })),
  ],
  [
    /\/medications\/{id}\/change$/,
    async (context) => ({ id: (await order(context)).id, body: change() }),
  ],
  [
    /\/medications\/{id}\/undo$/,
    async (context) => {
      const { path } = await order(context);
      return { id: (await done(context.admin.post(`${path}/change`, change()))).id };
    },
  ],
];
