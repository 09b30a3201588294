import { publishedStaff, reachNotices } from '@hearth/gateway-contract';
import {
  homePaths,
  publishedHomes,
  workers,
  type Handover,
} from '@hearth/provider-records-contract';
import { homeInReach, type Reach, type Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  and,
  coalesce,
  compare,
  is,
  isAnyOf,
  isNull,
  lockFor,
  lookUp,
  minOf,
  not,
  onlyIf,
  or,
  readAll,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { Problem, refuse } from '@hearth/server/http';
import { notify } from '@hearth/server/notices';
import { sql } from 'kysely';
import { workerRows } from '../own-rows';
import { loginOf, staffWorkers } from './staff-workers';

/** The assignments of open homes that have not ended. */
function assignments(reach: Reach) {
  const [worker, home] = [workerRows(), rowsOf(publishedHomes)];
  const later = coalesce(compare(worker.beginDate, '>', home.today), false);
  return {
    worker,
    home,
    later,
    open: and(
      is(home.id, worker.providerId),
      home.active,
      homeInReach(reach, home.id),
      coalesce(compare(worker.endDate, '>', home.today), true),
      coalesce(compare(worker.endDate, '>', worker.beginDate), true),
    ),
    inForce: and(
      not(later),
      is(coalesce(worker.email, worker.name), coalesce(home.workerEmail, home.workerName)),
    ),
  };
}

/** Each worker, with the number of open homes that are theirs or are going to be. */
export function listCaseloads(db: Db, reach: Reach) {
  const { worker, home, open, later, inForce } = assignments(reach);
  return readAll(
    db,
    select({
      name: minOf(coalesce(lookUp(publishedStaff, 'name', worker.userId), worker.name)),
      login: minOf(loginOf(worker.userId)),
      email: worker.email,
      homes: sql<number>`count(DISTINCT ${home.id})`,
    })
      .from(worker, home)
      .where(and(open, or(later, inForce)))
      .groupBy([worker.email, onlyIf(isNull(worker.email), worker.name)])
      .orderBy('name'),
  );
}

const auditRows = (
  action: 'record.create' | 'record.update',
  details: object,
  rows: { id: string; providerId: string }[],
) =>
  rows.map(({ id, providerId }) => ({
    action,
    providerId,
    section: workers.name,
    subjectId: id,
    details,
  }));

/**
 * Ends one worker's rows today and starts another's, so that each home's history stays true. An
 * assignment that has not begun has no history, and passes to the other as it is.
 */
export async function handOver(tx: Db, visit: Visit, { from, toUserId, phone }: Handover) {
  await lockFor(tx, 'handover');
  const to = (await staffWorkers(tx)).find(({ id }) => id === toUserId);
  if (!to || to.email === from.email)
    throw refuse('toUserId', 'Choose another staff user who can answer families');
  const { worker, home, open, ...standing } = assignments(visit.reach);
  const theirs = from.email
    ? is(worker.email, from.email)
    : and(isNull(worker.email), is(worker.name, from.name));
  const rows = await readAll(
    tx,
    select({ id: worker.id, providerId: home.id, ...standing })
      .from(worker, home)
      .where(and(open, theirs))
      .forUpdate(worker.alias as 'source'),
  );
  const idsOf = (which: { id: string }[]) => which.map(({ id }) => id);
  const [later, current] = [rows.filter((row) => row.later), rows.filter((row) => row.inForce)];
  if (later.length + current.length === 0)
    throw new Problem(409, 'This worker has no homes any more.');
  const successor = [to.name, to.email, phone ?? to.phone];
  const successors = select({
    id: sql`gen_random_uuid()`,
    providerId: home.id,
    beginDate: home.today,
    endDate: worker.endDate,
    name: sql.val(to.name),
    email: sql.val(to.email),
    phone: sql.val(phone ?? to.phone),
  })
    .from(worker, home)
    .distinctOn(home.id)
    .where(and(open, isAnyOf(worker.id, idsOf(current))))
    .orderBy(home.id)
    .orderBy(worker.endDate, 'desc');
  const begun = await readAll(
    tx,
    sql<{ id: string; providerId: string }>`
    INSERT INTO provider_records.workers (id, provider_id, begin_date, end_date, name, email, phone) ${successors}
    RETURNING id, provider_id AS "providerId"`,
  );
  await tx.query(
    'UPDATE provider_records.workers SET name = $2, email = $3, phone = $4, version = version + 1 WHERE id = ANY($1)',
    [idsOf(later), ...successor],
  );
  await tx.query(
    `UPDATE provider_records.workers w SET end_date = home.today, version = w.version + 1,
       replaced_by_id = (SELECT id FROM provider_records.workers WHERE id = ANY($2) AND provider_id = home.id AND w.begin_date = home.today)
     FROM provider_records.published_homes home WHERE home.id = w.provider_id AND w.id = ANY($1)`,
    [idsOf(rows.filter((row) => !row.later)), idsOf(begun)],
  );
  const details = { worker: { from: from.name, to: to.name } };
  await audit(tx, visit, [
    ...auditRows(
      'record.update',
      details,
      rows.filter((row) => !row.later),
    ),
    ...auditRows('record.update', { name: details.worker }, later),
    ...auditRows('record.create', details, begun),
  ]);
  await notify(
    tx,
    { users: [toUserId] },
    {
      kind: reachNotices,
      title: { text: 'The homes of {{name}} are now yours', values: { name: from.name } },
      link: homePaths.myHomes,
      senderId: visit.caller.id,
    },
  );
}
