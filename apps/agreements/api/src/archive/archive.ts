import {
  agreements,
  HANDLE_AGREEMENTS,
  oldAgreements,
  type Archived,
} from '@hearth/agreements-contract';
import { READ_CHILDREN, type PageQuery } from '@hearth/contracts';
import type { HomeVisit } from '@hearth/server/access';
import { queryPage, type Db } from '@hearth/server/database';
import type { DeskTopic } from '@hearth/server/requests';
import { findRow, sectionTable, type Scope } from '@hearth/server/sections';
import { visibleTo } from '../agreements/conditions';
import { getAgreement, OPEN_REQUEST, referenceOf } from '../agreements/read-agreements';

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
  const select = `
    SELECT id, 'PA-' || number AS reference, child_name AS "childName", start_date AS "startDate",
      least(
        (SELECT end_date FROM children.published_placements WHERE id = a.placement_id),
        (SELECT min(greatest(start_date - 1, a.start_date)) FROM agreements.agreements
         WHERE placement_id = a.placement_id AND number > a.number AND status = 'completed')
      ) AS "endDate", rate, 'Placement agreement PA-' || number || ' - ' || child_name || '.pdf' AS "fileName", ${OPEN_REQUEST}
    FROM agreements.agreements a WHERE provider_id = $1 AND status = 'completed' AND ${visibleTo(visit)}
    UNION ALL
    SELECT id, NULL, child, begin_date, end_date, rate, (SELECT name FROM shared.files WHERE id = file_id), ${OPEN_REQUEST}
    FROM agreements.old_agreements a WHERE provider_id = $1`;
  const orderBy = '"startDate" DESC, reference DESC, id';
  return queryPage<Archived>(db, { select, orderBy, parameters: [visit.home.id] }, query);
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
