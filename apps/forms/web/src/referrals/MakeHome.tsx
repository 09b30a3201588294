import { commonPaths, stateNames } from '@hearth/contracts';
import type { Lead } from '@hearth/forms-contract';
import { addresses, household, providers, workerChoice } from '@hearth/provider-records-contract';
import {
  answer,
  api,
  Loaded,
  t,
  Typography,
  useCaller,
  useGoTo,
  useRead,
  useServedStates,
} from '@hearth/web';
import { FieldsForm, saveRow } from '@hearth/web/records';
import { v5 as derivedId } from 'uuid';

const { number, name, type, state, county } = providers.fields;
const { city, zip } = addresses.fields;
const street = { ...addresses.fields.street, label: 'Street address', required: false } as const;

/** An address needs a street, and a family may have given only its town. */
const NO_STREET = 'Street not given';

/** Turns a lead into a home. Every id derives from the lead's, so a second try doubles nothing. */
export function MakeHome({ lead, onClose }: { lead: Lead; onClose: () => void }) {
  const goTo = useGoTo();
  const workerUserId = useCaller().id;
  const served = useServedStates();
  const said = (key: string) => (lead.answers[key] as string | null | undefined) ?? null;
  const idOf = (part: string) => derivedId(part, lead.id);
  const homeId = idOf('home');
  const known = Object.entries(stateNames).find((names) =>
    names.some((one) => one.toLowerCase() === said('state')?.toLowerCase()),
  )?.[0];

  async function make({
    street: given,
    city: town,
    zip: code,
    ...values
  }: Record<string, string | null>) {
    const [phone, email, partner] = [said('phone'), said('email'), said('partnerName')];
    const caregiver = values['type'] === 'Kinship Home' ? 'Kinship Caregiver' : 'Foster Parent';
    await saveRow(providers, null, homeId, { ...values, phone, email });
    await saveRow(household, homeId, idOf('first'), {
      name: lead.name,
      type: caregiver,
      email,
      birthDate: said('birthDate'),
      gender: said('gender'),
    });
    if (partner)
      await saveRow(household, homeId, idOf('second'), { name: partner, type: caregiver });
    if (given || town || code)
      await saveRow(addresses, homeId, idOf('address'), {
        type: 'Service',
        street: given ?? NO_STREET,
        city: town ?? null,
        state: known ?? said('state') ?? values['state'] ?? null,
        zip: code ?? null,
        phone: said('homePhone'),
      });
    await answer(
      api.POST('/api/forms/leads/{id}/notes', {
        params: { path: { id: lead.id } },
        body: { id: idOf('note'), version: lead.version, status: 'became-a-home', homeId },
      }),
    );
  }
  return (
    <>
      <Typography>{t('The caregivers, phone and email come from the referral.')}</Typography>
      <Loaded query={useRead('/api/provider-records/caseloads/staff')}>
        {({ items: staff }) => (
          <FieldsForm
            draftName={`home from ${lead.id}`}
            fields={{
              number,
              name,
              type,
              state,
              county,
              street,
              city,
              zip,
              ...workerChoice(staff),
            }}
            initial={{
              workerUserId,
              name: `${said('lastName')}, ${said('firstName')}`,
              type: 'Foster Home',
              state: served.find((one) => one === known),
              street: said('street'),
              city: said('city'),
              zip: said('zip'),
            }}
            submitLabel={t('Create the home')}
            send={({ values }) => make(values)}
            onSent={() => goTo(`${commonPaths.profile}?provider=${homeId}`, { replace: true })}
            onClose={onClose}
          />
        )}
      </Loaded>
    </>
  );
}
