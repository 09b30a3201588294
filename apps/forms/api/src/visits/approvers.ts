import { publishedStays } from '@hearth/children-contract';
import { can, MANAGE_AGENCY } from '@hearth/contracts';
import { publishedSeals, publishedStaff } from '@hearth/gateway-contract';
import { hasStayedSince, known } from '@hearth/server/access';
import {
  and,
  exists,
  hasRows,
  is,
  isAnyOf,
  lookUp,
  not,
  or,
  plain,
  rowsOf,
  select,
  type Db,
  type Table,
} from '@hearth/server/database';
import type { Viewer } from '@hearth/server/todos';
import { sql } from 'kysely';
import { visitRows, type StoredVisit } from './entities';

/** An Admin, or the home's supervisor, who is at work, has no part in it, and from whom it is not sealed. */
function hasApprover(row: Table<StoredVisit>) {
  const [staff, seal, stay] = [
    rowsOf(publishedStaff),
    rowsOf(publishedSeals),
    rowsOf(publishedStays),
  ];
  const workerId = lookUp(known.homes.answer, 'workerUserId', row.providerId);
  const supervises = and(
    sql`'Supervisor' = ANY(${staff.roles})`,
    or(is(staff.id, workerId), is(staff.id, lookUp(publishedStaff, 'supervisorId', workerId))),
  );
  const wasThere = select()
    .from(stay)
    .where(
      and(
        is(stay.childId, seal.childId),
        is(stay.providerId, row.providerId),
        hasStayedSince(stay, sql<Date>`${row.date}::timestamptz`),
      ),
    );
  const barred = select()
    .from(seal)
    .where(
      and(
        not(isAnyOf(staff.id, seal.staffIds)),
        or(is(seal.providerId, row.providerId), exists(wasThere)),
      ),
    );
  return exists(
    select()
      .from(staff)
      .where(
        and(
          staff.working,
          or(sql`'Admin' = ANY(${staff.roles})`, supervises),
          not(isAnyOf(staff.id, row.writerIds)),
          sql`${plain(staff.name)} IS DISTINCT FROM ${plain(row.worker)}`,
          not(exists(barred)),
        ),
      ),
  );
}

type Approver = Omit<Viewer, 'reach'>;

/** An Admin approves their own visit only if nobody else can. */
export const fallsTo = (viewer: Approver, row: Table<StoredVisit>) =>
  can(viewer, MANAGE_AGENCY) && not(hasApprover(row));

export async function isLastApprover(db: Db, caller: Approver, { id, status }: StoredVisit) {
  const row = visitRows();
  const falls = status === 'waiting' && fallsTo(caller, row);
  return (
    falls &&
    hasRows(
      db,
      select()
        .from(row)
        .where(and(is(row.id, id), falls)),
    )
  );
}
