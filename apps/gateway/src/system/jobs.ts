import type { PageQuery } from '@hearth/contracts';
import { publishedHomes, publishedMembers } from '@hearth/provider-records-contract';
import type { Reach, Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  and,
  arrayOf,
  coalesce,
  compare,
  countRows,
  derived,
  every,
  is,
  isAnyOf,
  isNull,
  iso,
  isSet,
  joinedOn,
  jsonOf,
  minOf,
  not,
  onlyIf,
  perhaps,
  pick,
  queryPage,
  readAll,
  readOne,
  rowsOf,
  select,
  type Db,
  type Table,
} from '@hearth/server/database';
import { notFound, Problem } from '@hearth/server/http';
import { endPauses, isOwed, OutboxEntry, payloadText, QueueState } from '@hearth/server/outbox';
import { sql } from 'kysely';
import { IsNull, MoreThan } from 'typeorm';
import { User } from '../accounts/account.entities';

/** An event or a seal changes a record, which would stay wrong without it. */
const isDismissible = (job: Table<OutboxEntry>) =>
  and(isSet(job.stopped), sql`NOT ${job.payload} ?| '{data,sealFor}'`);

export function listQueues(db: Db) {
  const [job, state] = [rowsOf(OutboxEntry), rowsOf(QueueState)];
  const owed = derived(
    select({ name: job.queue, waiting: countRows(), oldest: iso(minOf(job.createdAt)) })
      .from(job)
      .where(and(isOwed(job), isNull(job.stopped)))
      .groupBy(job.queue),
  );
  const pause = onlyIf(
    compare(state.pauses, '>', 0),
    jsonOf({ until: iso(state.pausedUntil), reason: state.pauseReason }),
  );
  return readAll(
    db,
    select({ ...every(owed), pause })
      .from(owed)
      .leftJoin(state, joinedOn(is(state.name, owed.name)))
      .orderBy(owed.name),
  );
}

/** The addresses of the homes that are sealed from the caller, and of their logins. */
function sealedAddresses({ sealed }: Reach) {
  const [home, member, user] = [rowsOf(publishedHomes), rowsOf(publishedMembers), rowsOf(User)];
  const ofLogins = select(pick(user, 'email'))
    .from(user)
    .innerJoin(
      member,
      joinedOn(is(member.id, user.memberId), isAnyOf(member.providerId, sealed.homes)),
    );
  return arrayOf(
    select(pick(home, 'email')).from(home).where(isAnyOf(home.id, sealed.homes)).union(ofLogins),
  );
}

export function listFailed(db: Db, reach: Reach, query: PageQuery) {
  const [job, state] = [rowsOf(OutboxEntry), perhaps(rowsOf(QueueState))];
  const shown = not(coalesce(isAnyOf(payloadText(job, 'to'), sealedAddresses(reach)), false));
  const failed = select({
    ...pick(job, 'id', 'queue', 'failures'),
    lastError: onlyIf(shown, job.lastError),
    about: onlyIf(shown, coalesce(payloadText(job, 'to'), payloadText(job, 'name'))),
    mailKind: onlyIf(is(job.queue, 'mail'), payloadText(job, 'kind')),
    createdAt: iso(job.createdAt),
    dismissible: isDismissible(job),
    nextTryAt: onlyIf(
      isNull(job.stopped),
      iso(sql<Date>`greatest(${job.dueAt}, ${state.pausedUntil})`),
    ),
  })
    .from(job)
    .leftJoin(state, joinedOn(is(state.name, job.queue)))
    .where(and(isNull(job.doneAt), compare(job.failures, '>', 0)))
    .orderBy(job.createdAt)
    .orderBy(job.id);
  return queryPage(db, failed, query);
}

/** Has one failed job, or all of them, tried now, and for as long as a new one. */
export async function retry(tx: Db, visit: Visit, id?: string): Promise<void> {
  const { affected: count } = await tx.update(
    OutboxEntry,
    { doneAt: IsNull(), failures: MoreThan(0), ...(id && { id }) },
    { dueAt: () => 'now()', stopped: null, failingSince: null },
  );
  if (id && count === 0) throw notFound();
  await endPauses(tx);
  await audit(
    tx,
    visit,
    id ? { action: 'job.retry', subjectId: id } : { action: 'job.retry-all', details: { count } },
  );
}

export async function dismiss(tx: Db, visit: Visit, id: string): Promise<void> {
  const entry = rowsOf(OutboxEntry);
  const job = await readOne(
    tx,
    select({ dismissible: isDismissible(entry), done: isSet(entry.doneAt) })
      .from(entry)
      .where(is(entry.id, id))
      .forUpdate(),
  );
  if (!job.dismissible)
    throw new Problem(409, 'Only a notice or PDF that was given up can be dismissed.');
  if (job.done) return;
  await tx.update(OutboxEntry, id, { doneAt: () => 'now()' });
  await audit(tx, visit, { action: 'job.dismiss', subjectId: id });
}
