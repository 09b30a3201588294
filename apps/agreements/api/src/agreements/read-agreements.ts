import {
  agreementReference,
  agreements,
  openStatuses,
  type Agreement,
} from '@hearth/agreements-contract';
import { isFamily, type PageQuery } from '@hearth/contracts';
import { adultsOf, type HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  and,
  compare,
  is,
  isAmong,
  not,
  pick,
  queryPage,
  readOne,
  rowsOf,
  select,
  type Db,
  type Table,
} from '@hearth/server/database';
import { StoredFile } from '@hearth/server/files';
import { openRequestOn } from '@hearth/server/requests';
import { sql } from 'kysely';
import { documentOf } from '../record/document';
import { filedBy, isOutdated, isReissuable, takesPaper, visibleTo } from './conditions';
import { StoredAgreement } from './entities';
import { addStep, stepsOf } from './steps';

export const referenceIn = ({ number }: Table<StoredAgreement>) => sql<string>`'PA-' || ${number}`;

const summaries = (visit: HomeVisit, agreement: Table<StoredAgreement>) =>
  select({
    ...pick(
      agreement,
      'id',
      'childName',
      'startDate',
      'rate',
      'status',
      'wantsPaper',
      'placementId',
    ),
    reference: referenceIn(agreement),
    reissuable: isReissuable(agreement),
    outdated: isOutdated(agreement),
    takesPaper: takesPaper(agreement),
    acknowledgeable: and(
      is(agreement.status, 'signed'),
      not(isOutdated(agreement)),
      not(filedBy(visit.caller, agreement)),
    ),
    openRequestId: openRequestOn(agreement.id, agreement.providerId),
  })
    .from(agreement)
    .where(and(is(agreement.providerId, visit.home.id), visibleTo(visit, agreement)));

export function listUnfinished(db: Db, visit: HomeVisit, query: PageQuery) {
  const agreement = rowsOf(StoredAgreement);
  const unfinished = summaries(visit, agreement)
    .where(compare(agreement.status, '<>', 'completed'))
    .orderBy(isAmong(agreement.status, openStatuses), 'desc')
    .orderBy(agreement.number, 'desc');
  return queryPage(db, unfinished, query);
}

function summaryOf(db: Db, visit: HomeVisit, id: string) {
  const agreement = rowsOf(StoredAgreement);
  return readOne(db, summaries(visit, agreement).where(is(agreement.id, id)));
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
