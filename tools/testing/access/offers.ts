// The part of the children service that is about offers and respite requests.
import { askForRespite, inHours, offerTo } from '../offers';
import { day } from '../placing';
import { caseworkers } from './people';
import { done, fresh } from './scenes';

export const rules = [
  [/\/offers\/{id}\/answer$/, ['foster']],
  [/{providerId}\/offers/, [...caseworkers, 'foster']],
  [/\/children\/offers|\/offer-draft$|\/refusal$/, caseworkers],
  [/^(POST|PUT) .*\/respite-requests/, [...caseworkers, 'foster']],
];

/** An offer for Mateo, whose name it must keep from those who do not reach him. */
export async function prepare({ admin, foster, kinship, childId, rows, portal }) {
  const offer = await offerTo(admin, [kinship], [childId]);
  await done(offer);
  rows['/children/offers'] = { id: offer.id };
  // The demo's offer went to both families, so through either home it would be found.
  const own = await offerTo(admin, [foster], [await portal.childId('Jonah')]);
  rows[`/children/providers/${foster.session.providerId}/offers`] = { id: own.id };
}

/** `newChild` waits for a home, and `newStay` lives with `foster`. */
export function scenesWith({ newChild, newStay }) {
  const ofOffer = (bodyOf) => async (context) => {
    const offer = await offerTo(context.admin, [context.foster], [(await newChild(context)).id]);
    return { id: offer.id, body: await bodyOf(offer, context.foster.session.providerId, context) };
  };
  const ofRequest = (more) => async (context) => {
    const { id, terms } = await askForRespite(
      context.foster,
      [(await newStay(context)).childId],
      5,
      6,
    );
    return { id, body: { version: 1, ...more(terms) } };
  };
  return [
    [
      /\/children\/offers$/,
      async (context) => ({
        body: fresh({
          ...{ kind: 'Primary', beginDate: day(0), deadline: inHours(1) },
          children: [{ id: (await newChild(context)).id }],
          homeIds: [context.foster.session.providerId],
        }),
      }),
    ],
    [
      /\/offers\/{id}\/homes$/,
      ofOffer((_offer, _home, { kinship }) => ({ homeIds: [kinship.session.providerId] })),
    ],
    [/\/deadline$/, ofOffer(() => ({ version: 1, deadline: inHours(2) }))],
    [/\/calls$/, ofOffer((_offer, homeId) => fresh({ homeId, answer: 'yes' }))],
    [/\/offers\/{id}\/answer$/, ofOffer(() => ({ answer: 'yes' }))],
    [/\/withdrawal$/, ofOffer(() => undefined)],
    [
      /\/offers\/{id}\/reopening$/,
      ofOffer((offer) => offer.withdraw().then(() => ({ version: 2, deadline: inHours(2) }))),
    ],
    [
      /\/confirmation$/,
      ofOffer((offer, homeId, { foster }) =>
        offer.answer(foster, 'yes').then(() => ({ homeId, overrideReason: 'Agreed' })),
      ),
    ],
    [
      /\/respite-requests$/,
      async (context) => ({
        body: fresh({
          childIds: [(await newStay(context)).childId],
          ...{ beginDate: day(5), beginTime: '17:00', endDate: day(6), endTime: '16:00' },
        }),
      }),
    ],
    [/\/respite-requests\/{id}$/, ofRequest((terms) => ({ ...terms, endDate: day(7) }))],
    [/\/cancellation$/, ofRequest(() => ({}))],
    [/\/refusal$/, ofRequest(() => ({ reason: 'Every home is full' }))],
  ];
}
