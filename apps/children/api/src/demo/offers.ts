import { randomUUID } from 'node:crypto';
import { newOfferSchema } from '@hearth/children-contract';
import type { Caller } from '@hearth/contracts';
import { publishedHomes } from '@hearth/provider-records-contract';
import { findHome, hearth } from '@hearth/server/access';
import { is, pick, readOne, rowsOf, select, type Db } from '@hearth/server/database';
import { fromToday } from '@hearth/server/demo';
import { found } from '@hearth/server/http';
import { addDays } from 'date-fns/addDays';
import { startOfHour } from 'date-fns/startOfHour';
import { logCall } from '../offers/answering';
import { StoredOffer } from '../offers/offer.entities';
import { sendOffer } from '../offers/sending';
import { askForRespite } from '../respite/asking';
import { childTable } from '../tables';

async function homeNumbered(db: Db, number: string) {
  const home = rowsOf(publishedHomes);
  return (await readOne(db, select(pick(home, 'id')).from(home).where(is(home.number, number)))).id;
}

/** An offer that both families have yet to answer, and a respite request for their worker. */
export async function seedDemoOffers(
  tx: Db,
  { field, foster }: Record<'field' | 'foster', Caller>,
): Promise<void> {
  if (await tx.existsBy(StoredOffer, {})) return;
  const idOf = async (number: string) =>
    (await tx.findOneByOrFail(childTable.entity, { number })).id;
  const homeIds = [];
  for (const number of ['900103', '900101', '900102']) homeIds.push(await homeNumbered(tx, number));
  const worker = { ...hearth, caller: field };
  const offer = newOfferSchema.parse({
    ...{ id: randomUUID(), kind: 'Primary', homeIds },
    deadline: startOfHour(addDays(Date.now(), 2)).toISOString(),
    ...{ beginDate: fromToday(3), beginTime: '16:00' },
    ...{ length: 'Three months or more', school: 'First grade, in a school near you' },
    children: [
      {
        id: await idOf('C-2007'),
        strengths: 'Loves animals, and makes friends quickly.',
        needs: 'Speech therapy on Mondays. Sleeps with a night light.',
        rate: 3250,
      },
    ],
  });
  await sendOffer(tx, worker, offer);
  await logCall(tx, worker, offer.id, {
    ...{ id: randomUUID(), homeId: found(homeIds[0]) },
    ...{ answer: 'no', reason: 'The dates do not work', note: 'Away for three weeks.' },
  });

  const home = found(await findHome(tx, found(foster.providerId)));
  await askForRespite(
    tx,
    { ...hearth, caller: foster, home },
    {
      id: randomUUID(),
      childIds: [await idOf('C-2001'), await idOf('C-2002')],
      ...{ beginDate: fromToday(75), beginTime: '17:00', endDate: fromToday(77), endTime: '16:00' },
      note: 'A wedding out of state.',
    },
  );
}
