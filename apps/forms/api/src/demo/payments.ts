import { randomUUID } from 'node:crypto';
import { bodySchema, type Caller, type Values } from '@hearth/contracts';
import { referralForms } from '@hearth/forms-contract';
import { findHome, hearth } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { fromToday, seedSections } from '@hearth/server/demo';
import { found } from '@hearth/server/http';
import type { DataSource } from 'typeorm';
import { readContext } from '../filing/context';
import { makeBatch, markPaid } from '../mileage/batches';
import { decide } from '../mileage/decide';
import { submitClaim } from '../mileage/submit-claim';
import { refer } from '../referrals/refer';
import { statementTable } from '../statements/lines';

export type People = Record<'foster' | 'kinship' | 'field' | 'contracts' | 'admin', Caller>;

const board = (home: string, child: string, rate: number) =>
  [-95, -65, -35, -5].map(
    (paid) =>
      `${home}|{${paid}}|{${paid}}|${child}|Foster care board||{${paid - 25}}|{${paid - 1}}|25|${rate}|${rate * 25}|`,
  );

const lines = [
  'providerNumber|paymentDate|dueDate|child|serviceType|notes|beginDate|endDate|units|rate|amount|voidReason',
  ...board('900101', 'Mateo Rivera', 32.5),
  ...board('900101', 'Sofía Rivera', 27),
  ...board('900102', 'Ava Trần', 27),
  '900101|{-35}||Mateo Rivera|Adjustment|Two days of respite|||-2|32.50|(65.00)|',
  '900101|{-65}||Mateo Rivera|Clothing||||||150|The check was never cashed',
].join('\n');

/** One claim that is paid with the next batch, and one that waits for Contract Services. */
async function seedClaims(tx: Db, caller: Caller, people: People, town: string) {
  const visit = { ...hearth, caller, home: found(await findHome(tx, found(caller.providerId))) };
  const childIds = [found((await readContext(tx, visit)).children[0]).id];
  for (const days of [-40, -14]) {
    const id = randomUUID();
    const trip = {
      date: fromToday(days),
      childIds,
      from: town,
      to: 'Salina, KS',
      miles: 98,
      roundTrip: true,
      purpose: 'Family visit',
      authorization: null,
    };
    await submitClaim(tx, visit, { id, values: { memberId: caller.memberId, trips: [trip] } });
    await decide(tx, { ...visit, caller: people.field }, 'field', id, {
      version: 1,
      status: 'field-approved',
    });
    if (days === -40)
      await decide(tx, { ...visit, caller: people.contracts }, 'contracts', id, {
        version: 2,
        status: 'approved',
      });
  }
}

export async function seedPayments(db: DataSource, people: People): Promise<void> {
  await seedSections(db, [statementTable], { [statementTable.section.name]: lines });
  await db.transaction(async (tx) => {
    await seedClaims(tx, people.foster, people, 'Wichita, KS');
    await seedClaims(tx, people.kinship, people, 'Topeka, KS');
    const [contracts, batch] = [{ ...hearth, caller: people.contracts }, randomUUID()];
    await makeBatch(tx, contracts, batch);
    await markPaid(tx, contracts, batch, fromToday(-5));

    const asked = {
      firstName: 'Nell',
      lastName: 'Harper',
      phone: '620-555-0135',
      email: 'nell.harper@family.example',
      city: 'Hutchinson',
      state: 'KS',
      source: 'A foster parent',
    };
    await refer(tx, hearth, {
      id: randomUUID(),
      kind: 'inquiry',
      answers: bodySchema(referralForms.inquiry.fields).parse(asked) as Values,
    });
  });
}
