import { agreements, HANDLE_AGREEMENTS, oldAgreements } from '@hearth/agreements-contract';
import { publishedPlacements } from '@hearth/children-contract';
import { READ_CHILDREN, type PageQuery } from '@hearth/contracts';
import type { HomeVisit } from '@hearth/server/access';
import {
  and,
  compare,
  derived,
  every,
  is,
  lookUp,
  NULL,
  queryPage,
  rowsOf,
  scalar,
  select,
  unionAll,
  type Db,
} from '@hearth/server/database';
import { StoredFile } from '@hearth/server/files';
import { openRequestOn, type DeskTopic } from '@hearth/server/requests';
import { beyondOwner, columnsIn, findRow, sectionTable, type Scope } from '@hearth/server/sections';
import { sql } from 'kysely';
import { visibleTo } from '../agreements/conditions';
import { StoredAgreement } from '../agreements/entities';
import { getAgreement, referenceIn, referenceOf } from '../agreements/read-agreements';
import { ownRows } from '../own-rows';

export const oldAgreementTable = sectionTable(oldAgreements);

/** A home's rows, but they name children, so Contract Services does not read them. */
export const archiveScope: Scope = {
  prefix: '',
  path: 'providers/:providerId',
  read: READ_CHILDREN,
  write: HANDLE_AGREEMENTS,
};

/** An agreement runs until its placement ends, or a later one that is completed takes over. */
export function listArchive(db: Db, visit: HomeVisit, query: PageQuery) {
  const [agreement, later, old] = [
    rowsOf(StoredAgreement),
    rowsOf(StoredAgreement),
    ownRows(oldAgreements),
  ];
  const takenOver = select({
    day: sql<string>`min(greatest(${later.startDate} - 1, ${agreement.startDate}))`,
  })
    .from(later)
    .where(
      and(
        is(later.placementId, agreement.placementId),
        compare(later.number, '>', agreement.number),
        is(later.status, 'completed'),
      ),
    );
  const completed = select({
    id: agreement.id,
    reference: referenceIn(agreement),
    childName: agreement.childName,
    startDate: agreement.startDate,
    endDate: sql<
      string | null
    >`least(${lookUp(publishedPlacements, 'endDate', agreement.placementId)}, ${scalar(takenOver)})`,
    rate: agreement.rate,
    fileName: sql<string>`'Placement agreement ' || ${referenceIn(agreement)} || ' - ' || ${agreement.childName} || '.pdf'`,
    openRequestId: openRequestOn(agreement.id, agreement.providerId),
  })
    .from(agreement)
    .where(
      and(
        is(agreement.providerId, visit.home.id),
        is(agreement.status, 'completed'),
        visibleTo(visit, agreement),
      ),
    );
  const imported = select({
    id: old.id,
    reference: NULL,
    childName: old.child,
    startDate: old.beginDate,
    endDate: old.endDate,
    rate: old.rate,
    fileName: lookUp(StoredFile, 'name', old.fileId),
    openRequestId: openRequestOn(old.id, old.providerId),
  })
    .from(old)
    .where(
      and(
        is(old.providerId, visit.home.id),
        ...beyondOwner(oldAgreementTable, visit.reach, columnsIn(old)),
      ),
    );
  const all = derived(unionAll(completed, imported));
  return queryPage(
    db,
    select(every(all))
      .from(all)
      .orderBy(all.startDate, 'desc')
      .orderBy(all.reference, 'desc')
      .orderBy(all.id),
    query,
  );
}

/** Requests are about agreements old and new alike. */
export const agreementTopic: DeskTopic = {
  topic: agreements,
  async find(db, visit, { rowId }) {
    if (!rowId) return {};
    const old = await findRow(db, oldAgreementTable, visit, rowId);
    return {
      heading: old ? String(old['child']) : referenceOf(await getAgreement(db, visit, rowId)),
    };
  },
};
