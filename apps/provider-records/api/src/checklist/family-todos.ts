import { publishedUsers } from '@hearth/gateway-contract';
import {
  homePaths,
  itemTitle,
  publishedHomes,
  READ_CHECKLIST,
} from '@hearth/provider-records-contract';
import {
  and,
  coalesce,
  compare,
  countRows,
  derived,
  exists,
  is,
  isAmong,
  isSet,
  lateral,
  lookUp,
  minOf,
  not,
  onlyIf,
  or,
  rowsOf,
  scalar,
  select,
  startOfDay,
} from '@hearth/server/database';
import { todoSource } from '@hearth/server/todos';
import { sql, type Expression } from 'kysely';
import { StoredApplication } from '../applications/entities';
import { hasExpired } from '../references/standing';
import { StoredSubmission } from './entities';
import { isFor, isOwed, itemsOf, maySend, unsignedOf } from './items';

/** Each thing that expires is a to-do of its own. All else that waits for this person is one, however much it is. */
export function waitingFor(memberId: Expression<string | null>) {
  const [home, held] = [rowsOf(publishedHomes), rowsOf(StoredApplication)];
  const item = lateral(itemsOf(home));
  const sent = rowsOf(StoredSubmission);
  const ofItem = and(is(sent.providerId, home.id), isFor(sent, item));
  const pending = and(
    ofItem,
    isAmong(sent.status, ['asked', 'sent']),
    not(hasExpired(sent, home.today)),
  );
  const coming = scalar(
    select({ total: countRows() })
      .from(sent)
      .where(and(pending, compare(sent.kind, '<>', 'appointment'))),
  );
  const signer = derived(unsignedOf(sent, item));
  const toSign = exists(
    select()
      .from(sent)
      .where(and(pending, exists(select().from(signer).where(is(signer.id, memberId))))),
  );
  const owed = exists(
    select()
      .from(sent)
      .where(and(ofItem, isOwed(sent))),
  );
  // A reference that was not passed counts as one that was, as it does on the family's list.
  const answered = select({ total: countRows() })
    .from(sent)
    .where(and(ofItem, is(sent.status, 'accepted'), is(sent.applicationId, item.applicationId)));
  const have = sql<number>`CASE ${item.state} WHEN 'failed' THEN ${answered} ELSE ${item.have} END`;
  const toSend = and(
    maySend(item, memberId),
    compare(item.state, '<>', 'met'),
    sql<boolean>`CASE WHEN ${item.metBy} = 'reference' AND ${item.state} <> 'expiring' THEN ${have} + ${coming} < ${item.needed}
      ELSE ${item.state} <> 'failed' AND (${coming} = 0 OR ${owed}) END`,
  );
  const dated = and(isSet(item.expiresOn), not(toSign));
  const own = derived(
    select({
      key: onlyIf(dated, sql<string>`${item.typeId} || ':' || ${item.subjectId}`),
      ...{ name: item.name, subjectName: item.subjectName, date: onlyIf(dated, item.expiresOn) },
    })
      .from(item)
      .where(and(not(item.staffOnly), or(toSign, toSend))),
  );
  const group = lateral(
    select({
      ...{ key: own.key, total: countRows(), date: minOf(own.date) },
      ...{ name: minOf(own.name).$notNull(), subjectName: minOf(own.subjectName) },
    })
      .from(own)
      .groupBy(own.key),
  );
  return select({
    id: coalesce(group.key, sql<string>`${home.id}::text`),
    providerId: home.id,
    at: startOfDay(coalesce(group.date, home.today), home.timeZone),
    over: compare(group.date, '<', home.today),
    ...{ total: group.total, date: group.date, name: group.name, subjectName: group.subjectName },
  })
    .from(home, group)
    .where(
      or(
        isSet(group.date),
        not(
          exists(
            select()
              .from(held)
              .where(and(is(held.providerId, home.id), is(held.status, 'on-hold'))),
          ),
        ),
      ),
    );
}

export const familyTodos = todoSource({
  kind: 'licenses',
  about: 'home',
  only: 'family',
  permission: READ_CHECKLIST,
  rows: (_audience, viewer) => waitingFor(lookUp(publishedUsers, 'memberId', viewer.id)),
  describe: ({ total, date, over, ...item }) => ({
    title: date
      ? {
          ...itemTitle(item),
          text: item.subjectName ? 'Renew: {{name, own}} for {{subject}}' : 'Renew: {{name, own}}',
        }
      : { text: 'Your license list' },
    detail: date
      ? { text: over ? 'Expired {{date, day}}' : 'Expires {{date, day}}', values: { date } }
      : total === 1
        ? itemTitle(item)
        : { text: '{{total}} things are waiting for you', values: { total } },
    clock: date ? 'due' : 'waiting',
    link: homePaths.checklist,
  }),
});
