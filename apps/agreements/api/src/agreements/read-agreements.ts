import {
  agreementReference,
  agreements,
  isFamily,
  openStatuses,
  type Agreement,
  type AgreementSummary,
  type PageQuery,
} from '@hearth/contracts';
import {
  adultsOf,
  audit,
  found,
  openRequestOn,
  queryPage,
  sqlList,
  StoredFile,
  type Db,
  type HomeVisit,
} from '@hearth/server';
import { documentOf } from '../record/document';
import { StoredAgreement } from './entities';
import { addStep, stepsOf } from './steps';

/** A condition on the agreement `a`. A placement entered by mistake never was, so its home learns nothing of the child. */
export const visibleTo = ({ caller }: Pick<HomeVisit, 'caller'>) =>
  isFamily(caller)
    ? 'EXISTS (SELECT FROM children.published_stays WHERE id = a.placement_id)'
    : 'true';

export const RUNNING = `EXISTS (SELECT FROM children.published_stays WHERE id = a.placement_id AND current)`;

export const REISSUABLE = `a.status IN ('rejected', 'withdrawn') AND ${RUNNING}
  AND NOT EXISTS (SELECT FROM agreements.agreements WHERE placement_id = a.placement_id AND number > a.number)`;

export const OPEN_REQUEST = openRequestOn('a.id', 'a.provider_id');

const summaries = (visit: HomeVisit) => `
  SELECT id, 'PA-' || number AS reference, child_name AS "childName", start_date AS "startDate", rate, status,
    wants_paper AS "wantsPaper", placement_id AS "placementId", (${REISSUABLE}) AS reissuable, ${OPEN_REQUEST}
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
