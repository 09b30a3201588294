import type { Emergency, Standing } from '@hearth/children-contract';
import { phrased, type Fields, type Values } from '@hearth/contracts';
import { answer, api, isRefusal, Refusal } from '@hearth/web';
import { canceledRespites } from '../placements/respite-questions';
import { typedChildren } from './fields';
import { createHome, invite, setHomeEnd, type Form } from './kin-home';
import { askOnRecord } from './on-record';

/** The name of the control that the server's field of a child came from. */
function controlOf(field: string, paths: (string | undefined)[]): string {
  const [, index, name = ''] = /^children\.(\d+)\.(?:details\.)?(\w+)$/.exec(field) ?? [];
  const path = paths[Number(index)];
  if (name === 'county') return 'childCounty';
  if (path === undefined) return field;
  const control = ['birthDate', 'gender', 'number'].includes(name) ? name : 'name';
  return path === '' && control === 'name' ? 'childName' : path + control;
}

/**
 * Three services each keep a part. The placements are tried before anything is saved, so a refusal leaves
 * nothing behind. `child` is the one whose record the form was opened from.
 */
export async function placeWithKin(
  form: Form,
  child: Standing | undefined,
  ask: (questions: Fields) => void,
) {
  const { idOf, values, today } = form;
  const typed = typedChildren(values);
  const ownIds = ['home', ...typed.map(({ path }) => `${path}child`)].map(idOf);
  const { questions, home, children: known } = await askOnRecord(values, ownIds, today);
  ask(questions);
  if (Object.keys(questions).some((name) => !(values as Values)[name]))
    throw new Refusal(
      409,
      'Nothing is saved yet. Answer the questions above, and send the form again.',
    );

  const moving = ({ id, placementId, respites }: Standing) => ({
    childId: id,
    replaces: placementId,
    cancelRespites: canceledRespites(respites, values),
  });
  const arrivals: Emergency['children'] = [
    ...(child ? [{ placementId: idOf('placement'), ...moving(child) }] : []),
    ...typed.map(({ path, typed: details }, index) => ({
      placementId: idOf(`${path}placement`),
      ...(known[index]
        ? moving(known[index])
        : {
            childId: idOf(`${path}child`),
            replaces: null,
            details: { ...details, state: values.childState, county: values.childCounty },
          }),
    })),
  ];
  const paths = [...(child ? [undefined] : []), ...typed.map(({ path }) => path)];
  const providerId = home?.id ?? idOf('home');
  const place = (dryRun: boolean) =>
    answer(
      api.POST('/api/children/emergency-placements', {
        body: { providerId, rate: values.rate, children: arrivals, dryRun },
      }),
    ).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      const errors = error.errors.map((one) => ({ ...one, field: controlOf(one.field, paths) }));
      throw new Refusal(error.status, error, errors);
    });

  const { placedWith } = await place(true);
  // Text typed over a form that did go through must never rewrite that home.
  if (!home && placedWith && placedWith !== values.name.normalize()) {
    throw new Refusal(
      409,
      phrased(
        'This form has already placed a child with {{place}}. For another home, choose Start over.',
        { place: placedWith },
      ),
    );
  }
  if (!home) await createHome(form);
  if (home?.closed) await setHomeEnd(home.id, null);
  await place(false).catch(async (error: unknown) => {
    // Someone else was faster since the trial. The next try opens the home again.
    const refused = isRefusal(error, 400) || isRefusal(error, 409);
    if (refused && !placedWith && (!home || home.closed)) await setHomeEnd(providerId, today);
    throw error;
  });
  return {
    providerId,
    childId: arrivals[0]?.childId ?? '',
    several: arrivals.length > 1,
    home,
    refusal: home ? undefined : await invite(form),
  };
}
