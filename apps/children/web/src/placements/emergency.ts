import {
  addresses,
  children,
  household,
  providers,
  workers,
  type Caller,
  type ChildSummary,
  type Fields,
  type ValuesOf,
} from '@hearth/contracts';
import { answer, api, isRefusal, readNow, Refusal, t } from '@hearth/web';
import { saveRow } from '@hearth/web/records';
import { v5 as derivedId } from 'uuid';

export const childFields = {
  childName: { ...children.fields.name, label: "Child's name" },
  birthDate: children.fields.birthDate,
  gender: children.fields.gender,
  number: {
    ...children.fields.number,
    required: false,
    hint: 'Left empty, the child gets a temporary one.',
  },
} as const satisfies Fields;

export const homeFields = {
  name: { kind: 'text', label: "Caregiver's name", required: true },
  phone: { kind: 'phone', label: 'Phone', required: true },
  email: { kind: 'email', label: 'Email address', hint: 'The invitation to the portal goes here.' },
  street: { ...addresses.fields.street, required: false },
  city: addresses.fields.city,
  state: providers.fields.state,
  county: providers.fields.county,
} as const satisfies Fields;

export type EmergencyValues = ValuesOf<typeof homeFields> & Partial<ValuesOf<typeof childFields>>;

const unlessMissing = (error: unknown) =>
  isRefusal(error, 404) ? undefined : Promise.reject(error);

interface Emergency {
  id: string;
  values: EmergencyValues;
  /** Where the child is already on record. */
  child?: ChildSummary;
  caller: Caller;
  today: string;
}

/**
 * Three services each keep a part. Every id derives from the form's, so that after a failure halfway,
 * sending the form again finishes the rest and doubles nothing.
 */
export async function placeWithKin({ id, values, child, caller, today }: Emergency) {
  const {
    name,
    phone,
    email,
    street,
    city,
    state,
    county,
    childName = '',
    birthDate = '',
    gender = null,
    number,
  } = values;
  const idOf = (part: string) => derivedId(part, id);
  const temporary = `NEW-${id.slice(0, 8).toUpperCase()}`;
  const [providerId, memberId, childId] = [
    idOf('home'),
    idOf('member'),
    child?.id ?? idOf('child'),
  ];

  // Text typed over a form that did go through must never rewrite that child and home.
  const earlier =
    !child &&
    (await readNow('/api/children/children/{childId}/summary', { path: { childId } }).catch(
      unlessMissing,
    ));
  if (
    earlier &&
    earlier.placementId &&
    (earlier.name !== childName.normalize() || earlier.place !== name.normalize())
  ) {
    throw new Refusal(
      409,
      t(
        'This form has already placed {{name}} with {{place}}. For another child, choose Start over.',
        { name: earlier.name, place: earlier.place ?? '' },
      ),
    );
  }
  if (!child)
    await saveRow(children, null, childId, {
      number: number ?? temporary,
      name: childName,
      birthDate,
      gender,
      state,
      county,
    });
  await saveRow(providers, null, providerId, {
    number: temporary,
    name,
    type: 'Kinship Home',
    phone,
    email,
    state,
    county,
  });
  await saveRow(household, providerId, memberId, { name, type: 'Kinship Caregiver', email });
  await saveRow(workers, providerId, idOf('worker'), { name: caller.name, email: caller.email });
  if (street)
    await saveRow(addresses, providerId, idOf('address'), {
      type: 'Service',
      street,
      city,
      state,
      beginDate: today,
    });
  await answer(
    api.POST('/api/children/children/{childId}/placements', {
      params: { path: { childId } },
      body: {
        id: idOf('placement'),
        kind: 'Primary',
        providerId,
        replaces: child?.placementId ?? null,
        beginDate: today,
        overrideReason: 'Emergency kinship placement',
      },
    }),
  );

  const path = { providerId };
  const adult = (await readNow('/api/providers/{providerId}/logins', { path })).withoutLogin.find(
    (one) => one.id === memberId,
  );
  const body = { id: idOf('login'), memberId, email, username: adult?.username ?? '' };
  const refusal =
    adult &&
    (await answer(api.POST('/api/providers/{providerId}/logins', { params: { path }, body })).then(
      () => undefined,
      (error: unknown) => (isRefusal(error, 400) ? error.message : Promise.reject(error)),
    ));
  return { providerId, childId, email, refusal };
}
