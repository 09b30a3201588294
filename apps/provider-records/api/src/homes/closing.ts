// A home can be closed at once, whoever is in it. Staff are told first, and the children's service follows.
import {
  homePaths,
  homesClosing,
  licensingNotices,
  publishedHomes,
} from '@hearth/provider-records-contract';
import type { Phrase } from '@hearth/contracts';
import { todayOf, type Actor } from '@hearth/server/access';
import {
  and,
  isAnyOf,
  isSet,
  pick,
  readAll,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { notify } from '@hearth/server/notices';
import { raise } from '@hearth/server/outbox';
import type { SectionTable } from '@hearth/server/sections';
import { changesAny, plannedLines, plannedValue } from '@hearth/server/transfer';
import { sql } from 'kysely';
import { guestLines, readGuests, remarkOnHosts } from './guests';
import { servedWhileOpen } from './served';

const newsOf = (date: string | null) =>
  date
    ? {
        title: { text: 'Your home closes on {{date, day}}', values: { date } },
        text: {
          text: 'From that day you cannot log in, so save any statements and certificates that you want to keep.',
        },
      }
    : { title: { text: 'Your home stays open' } };

/** A home that is closed already has nobody who can log in. */
async function tellFamilies(tx: Db, providerIds: string[]) {
  const home = rowsOf(publishedHomes);
  const byDate = await readAll(
    tx,
    select({ date: home.endDate, family: sql<string[]>`array_agg(${home.id})` })
      .from(home)
      .where(and(isAnyOf(home.id, providerIds), home.active))
      .groupBy(home.endDate),
  );
  for (const { date, family } of byDate)
    await notify(
      tx,
      { family },
      { ...newsOf(date), kind: licensingNotices, link: homePaths.ourHome },
    );
}

async function announce(tx: Db, { caller, ip }: Actor, providerIds: string[]) {
  if (providerIds.length === 0) return;
  await raise(tx, homesClosing, { providerIds, by: { caller, ip } });
  await tellFamilies(tx, providerIds);
}

const consequences: SectionTable['consequences'] = async (tx, visit, row, was) => {
  const date = row['endDate'];
  if (!was || date === was['endDate']) return [];
  const today = todayOf(visit);
  const isClosed = (day: unknown) => typeof day === 'string' && day <= today;
  if (isClosed(was['endDate']) && !isClosed(date))
    return [{ text: 'Nobody in this home can log in until you invite them again, under Logins.' }];
  if (typeof date !== 'string') return [];
  const guests = await readGuests(tx, visit, date);
  const respites = guests.filter(({ kind }) => kind === 'Respite');
  const lines: (Phrase | false)[] = [
    ...guestLines(guests),
    date > today && { text: 'The family is told of this date.' },
    guests.length > 0 && {
      text: 'From {{date, day}}, nobody in this home can log in, record a dose or open an emergency card.',
      values: { date },
    },
    guests.length > respites.length && { text: 'A placement goes on until you move the child.' },
    respites.some(({ beginDate }) => beginDate > today) && {
      text: 'A respite that has not begun is canceled. The family is told, and its request goes back to the work queue.',
    },
    respites.some(({ beginDate, endDate }) => beginDate <= today && String(endDate) > date) && {
      text: 'A respite that has begun ends when the home closes. The family is told, and the child needs a bed for the other nights.',
    },
  ];
  return lines.filter((line) => line !== false);
};

export const closingRules: Partial<SectionTable> = {
  checkImport: servedWhileOpen.checkImport,
  consequences,
  async afterWrite(tx, visit, row, was) {
    await servedWhileOpen.afterWrite?.(tx, visit, row, was);
    if (was && was['endDate'] !== row['endDate']) await announce(tx, visit, [row.id]);
  },
  importRemarks(tx) {
    const planned = plannedLines();
    const day = sql<string>`${plannedValue(planned, 'endDate')}::date`;
    return remarkOnHosts(tx, planned, {
      which: and(changesAny(planned, ['endDate']), isSet(day)),
      day,
      text: 'This closes a home in which a child is placed or booked. A placement goes on, and a respite is called off.',
    });
  },
  async afterImport(tx, actor) {
    await servedWhileOpen.afterImport?.(tx, actor);
    const planned = plannedLines();
    const changed = await readAll(
      tx,
      select(pick(planned, 'id'))
        .from(planned)
        .where(changesAny(planned, ['endDate'])),
    );
    await announce(
      tx,
      actor,
      changed.map(({ id }) => id),
    );
  },
};
