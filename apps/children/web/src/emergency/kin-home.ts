import type { Caller } from '@hearth/contracts';
import { addresses, household, providers, workers } from '@hearth/provider-records-contract';
import { answer, api, explain, isRefusal, queryClient, readNow } from '@hearth/web';
import { changeRow, rowQuery, saveRow } from '@hearth/web/records';
import type { EmergencyValues } from './fields';

export interface Form {
  /** The same for each part at every try, so that sending the form again doubles nothing. */
  idOf: (part: string) => string;
  values: EmergencyValues;
  caller: Caller;
  today: string;
}

export async function createHome({ idOf, values, caller, today }: Form): Promise<void> {
  const { name, phone, email, street, city, state, county } = values;
  const id = idOf('home');
  const number = `NEW-${id.slice(0, 8).toUpperCase()}`;
  await saveRow(providers, null, id, {
    number,
    name,
    type: 'Kinship Home',
    phone,
    email,
    state,
    county,
    endDate: null,
  });
  await saveRow(household, id, idOf('member'), { name, type: 'Kinship Caregiver', email });
  await saveRow(workers, id, idOf('worker'), {
    name: caller.name,
    email: caller.email,
    beginDate: today,
  });
  if (street)
    await saveRow(addresses, id, idOf('address'), {
      type: 'Service',
      street,
      city,
      state,
      beginDate: today,
    });
}

/** Closes a home on a day or, without one, reopens it. */
export async function setHomeEnd(id: string, endDate: string | null): Promise<void> {
  const owner = { homeId: id, childId: null };
  const home = await queryClient.fetchQuery({ ...rowQuery(providers, owner, id), staleTime: 0 });
  await changeRow(providers, owner, home, { endDate });
}

/** Gives the new caregiver a login. Returns why not, if it was refused. */
export async function invite({ idOf, values: { email } }: Form): Promise<string | undefined> {
  const [path, memberId] = [{ providerId: idOf('home') }, idOf('member')];
  const { withoutLogin } = await readNow('/api/providers/{providerId}/logins', { path });
  const adult = withoutLogin.find((one) => one.id === memberId);
  if (!adult) return undefined;
  const body = { id: idOf('login'), memberId, email, username: adult.username };
  return answer(api.POST('/api/providers/{providerId}/logins', { params: { path }, body })).then(
    () => undefined,
    (error: unknown) => (isRefusal(error, 400) ? explain(error) : Promise.reject(error)),
  );
}
