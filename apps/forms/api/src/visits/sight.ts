// Who may see a visit or a note.
import { can, isAgency } from '@hearth/contracts';
import { APPROVE_VISITS, VISIT } from '@hearth/forms-contract';
import {
  caseInReach,
  homeInReach,
  namesSealedChild,
  type HomeVisit,
  type Reach,
} from '@hearth/server/access';
import {
  and,
  compare,
  hasRows,
  is,
  isAnyOf,
  isNull,
  not,
  NULL,
  or,
  select,
  type Columns,
  type Db,
  type Table,
} from '@hearth/server/database';
import { notFound } from '@hearth/server/http';
import { viewerOf } from '@hearth/server/requests';
import type { Viewer } from '@hearth/server/todos';
import { sql, type Expression } from 'kysely';
import { storedVisits, visitRows, type StoredVisit } from './entities';

type Naming = Pick<StoredVisit, 'about' | 'seenAlone' | 'seenWithOthers' | 'notSeen'>;
export const writtenIn = ['narrative', 'concerns', 'followUps', 'addenda'] as const;
export type Placed = Columns<
  Naming & Pick<StoredVisit, 'providerId' | 'date' | (typeof writtenIn)[number]>
>;

export const childIdsOf = ({ about, seenAlone, seenWithOthers, notSeen }: Naming) => [
  ...[...about, ...seenAlone],
  ...[...seenWithOthers, ...notSeen],
];

/** An index is on just this. */
export const childrenNamedIn = ({ about, seenAlone, seenWithOthers, notSeen }: Columns<Naming>) =>
  sql<string[]>`(${about} || ${seenAlone} || ${seenWithOthers} || ${notSeen})`;

export const namesChild = (row: Columns<Naming>, childId: Expression<string> | string) =>
  sql<boolean>`(${childrenNamedIn(row)} @> ARRAY[${childId}::uuid])`;

export const isWriter = (row: Table<StoredVisit>, userId: Viewer['id']) =>
  sql<boolean>`(${userId}::uuid = ANY(${row.writerIds}))`;

/**
 * Outside the caseload, it takes having opened each child that it names. A visit, or a note about the
 * home, may speak of any child who was there on its day or since, so it is sealed with them, and with
 * any whose name is in it, but not from those who wrote it.
 */
export function visitInReach(reach: Reach, row: Placed, wroteIt?: Expression<boolean>) {
  const named = childrenNamedIn(row);
  const { cases, children, sealed } = reach;
  const text = sql<string>`concat_ws(' ', ${sql.join(writtenIn.map((name) => row[name]))})`;
  const ofHome = { providerId: row.providerId, childId: NULL };
  return and(
    homeInReach(reach, row.providerId),
    cases !== 'all' &&
      or(
        isAnyOf(row.providerId, cases),
        children.length > 0 && sql`(${named} <> '{}' AND ${named} <@ ${children}::uuid[])`,
      ),
    sealed.children.length > 0 && not(sql`${named} && ${sealed.children}::uuid[]`),
    sealed.children.length > 0 && or(wroteIt, not(namesSealedChild(reach, row.providerId, text))),
    sealed.hosts.length > 0 &&
      or(
        wroteIt,
        sql`${row.about} <> '{}'`,
        caseInReach({ ...reach, cases: 'all' }, ofHome, sql<Date>`${row.date}::timestamptz`),
      ),
  );
}

export const stands = (row: Table<StoredVisit>) => isNull(row.voidReason);

/** It took place, whether or not it has been approved yet. */
export const isVisitMade = (row: Table<StoredVisit>) =>
  and(is(row.contact, sql.lit(VISIT)), stands(row));

/** It waits for its supervisor or its writer. An index is on just this. */
export const isOpen = (row: Table<StoredVisit>) =>
  compare(row.status, '<>', sql.lit('approved' as const));

/** One that is struck out may be another home's, so only its writers and the supervisors still see it. */
export function visitInSight(viewer: Viewer, row: Table<StoredVisit>) {
  const wroteIt = isWriter(row, viewer.id);
  return and(
    visitInReach(viewer.reach, row, wroteIt),
    isAgency(viewer)
      ? !can(viewer, APPROVE_VISITS) && or(stands(row), wroteIt)
      : and(row.shared, stands(row), or(isNull(row.status), not(isOpen(row)))),
  );
}

export function isSeenBy(db: Db, viewer: Viewer, id: string) {
  const row = visitRows();
  return hasRows(
    db,
    select()
      .from(row)
      .where(and(is(row.id, id), visitInSight(viewer, row))),
  );
}

/** Null if there is none. One that is another home's, or out of sight, is not found. */
export async function findVisit(db: Db, visit: HomeVisit, id: string) {
  const stored = (await db.findOneBy(storedVisits.entity, { id })) as StoredVisit | null;
  if (!stored) return null;
  if (stored.providerId !== visit.home.id || !(await isSeenBy(db, viewerOf(visit), id)))
    throw notFound();
  return stored;
}
