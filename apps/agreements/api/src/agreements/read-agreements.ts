import {
  agreementReference,
  agreements,
  openStatuses,
  type Agreement,
  type AgreementSummary,
} from '@hearth/agreements-contract';
import { isFamily, type PageQuery } from '@hearth/contracts';
import { adultsOf, type HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { queryPage, sqlList, type Db } from '@hearth/server/database';
import { StoredFile } from '@hearth/server/files';
import { found } from '@hearth/server/http';
import { openRequestOn } from '@hearth/server/requests';
import { documentOf } from '../record/document';
import { filedBy, OUTDATED, REISSUABLE, TAKES_PAPER, visibleTo } from './conditions';
import { StoredAgreement } from './entities';
import { addStep, stepsOf } from './steps';

export const OPEN_REQUEST = openRequestOn('a.id', 'a.provider_id');

const summaries = (visit: HomeVisit) => `
  SELECT id, 'PA-' || number AS reference, child_name AS "childName", start_date AS "startDate", rate, status,
    wants_paper AS "wantsPaper", placement_id AS "placementId", (${REISSUABLE}) AS reissuable,
    (${OUTDATED}) AS outdated, (${TAKES_PAPER}) AS "takesPaper",
    status = 'signed' AND NOT (${OUTDATED}) AND NOT ${filedBy(visit.caller)} AS acknowledgeable, ${OPEN_REQUEST}
  FROM agreements.agreements a WHERE provider_id = $1 AND ${visibleTo(visit)}`;

export function listUnfinished(db: Db, visit: HomeVisit, query: PageQuery) {
  return queryPage<AgreementSummary>(
    db,
    {
      select: `${summaries(visit)} AND status <> 'completed'`,
      orderBy: `status IN (${sqlList(openStatuses)}) DESC, number DESC`,
      parameters: [visit.home.id],
    },
    query,
  );
}

async function summaryOf(db: Db, visit: HomeVisit, id: string) {
  const rows = await db.query<AgreementSummary[]>(`${summaries(visit)} AND id = $2`, [
    visit.home.id,
    id,
  ]);
  return found(rows[0]);
}

export async function getAgreement(db: Db, visit: HomeVisit, id: string): Promise<StoredAgreement> {
  await summaryOf(db, visit, id);
  return db.findOneByOrFail(StoredAgreement, { id });
}

/** Every way of seeing the text comes through here, so that the trail and the certificate know of it. */
export async function openAgreement(db: Db, visit: HomeVisit, id: string) {
  const agreement = await getAgreement(db, visit, id);
  const { providerId, childId, status } = agreement;
  await audit(db, visit, {
    action: 'child.read',
    providerId,
    childId,
    section: agreements.name,
    subjectId: id,
  });
  if (isFamily(visit.caller) && status === 'issued') await addStep(db, visit, agreement, 'view');
  return { agreement, document: documentOf(agreement, await stepsOf(db, id)) };
}

export async function readAgreement(db: Db, visit: HomeVisit, id: string): Promise<Agreement> {
  const { agreement, document } = await openAgreement(db, visit, id);
  const paper =
    agreement.paperId && (await db.findOneByOrFail(StoredFile, { id: agreement.paperId }));
  return {
    ...agreement,
    ...(await summaryOf(db, visit, id)),
    paperName: paper ? paper.name : null,
    adults: await adultsOf(db, agreement.providerId),
    document,
  };
}

export const referenceOf = ({ number }: Pick<StoredAgreement, 'number'>) =>
  agreementReference(number);
