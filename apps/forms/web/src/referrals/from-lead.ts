import { stateNames, type ValuesOf } from '@hearth/contracts';
import type { Lead } from '@hearth/forms-contract';
import type { applicantFields } from '@hearth/provider-records-contract';

const OF_KIN = ['Caring for a blood relative', 'Caring for a child I know'];

/** What a lead says of the home that it may become. Unless it names another, it is in the state of an agency that serves only one. */
export function fromLead(
  { answers, name, reference }: Pick<Lead, 'answers' | 'name' | 'reference'>,
  served: readonly string[],
) {
  const said = (key: string) => (answers[key] as string | null | undefined) ?? undefined;
  const programs = (answers['programs'] ?? []) as string[];
  const isKin = programs.length > 0 && programs.every((one) => OF_KIN.includes(one));
  const typedState = said('state')?.toLowerCase().replaceAll('.', '');
  const [state] =
    Object.entries(stateNames).find((names) =>
      names.some((one) => one.toLowerCase() === typedState),
    ) ?? [];
  return {
    ...{
      applicant: name,
      email: said('email'),
      birthDate: said('birthDate'),
      gender: said('gender'),
    },
    ...{ partner: said('partnerName'), phone: said('phone'), homePhone: said('homePhone') },
    ...{ street: said('street'), city: said('city'), zip: said('zip') },
    state: !state && served.length === 1 ? served[0] : served.find((one) => one === state),
    type: isKin ? 'Kinship Home' : 'Foster Home',
    purpose: isKin ? 'kinship' : 'first',
    name: `${said('lastName')}, ${said('firstName')}`,
    number: `NEW-${reference.replace(/\D/g, '')}`,
  } satisfies Partial<Record<keyof ValuesOf<typeof applicantFields>, string>>;
}
