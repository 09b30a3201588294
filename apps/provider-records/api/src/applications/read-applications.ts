import { isAgency } from '@hearth/contracts';
import { publishedActors } from '@hearth/gateway-contract';
import { underWay, type Application } from '@hearth/provider-records-contract';
import type { HomeVisit } from '@hearth/server/access';
import {
  and,
  is,
  iso,
  isSet,
  listWhere,
  lookUp,
  pick,
  readAll,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { In } from 'typeorm';
import { isLicenseFileReadable } from '../checklist/sight';
import { ApplicationStep, StoredApplication } from './entities';

export const applicationUnderWay = (db: Db, providerId: string) =>
  db.findOneBy(StoredApplication, { providerId, status: In(underWay) });

export async function readApplications(db: Db, visit: HomeVisit): Promise<Application[]> {
  const { caller, home } = visit;
  const [application, step] = [rowsOf(StoredApplication), rowsOf(ApplicationStep)];
  const all = await readAll(
    db,
    select({
      ...pick(application, 'id', 'version', 'purpose', 'status', 'dueDate'),
      openedAt: iso(application.openedAt),
      steps: listWhere(
        {
          ...pick(step, 'id', 'status', 'actorId', 'reason', 'message', 'terms'),
          at: iso(step.at),
          actorName: lookUp(publishedActors, 'name', step.actorId),
          hasFile: and(isSet(step.pdfId), isLicenseFileReadable(visit, step.at)),
        },
        step,
        is(step.applicationId, application.id),
        step.number,
      ),
    })
      .from(application)
      .where(is(application.providerId, home.id))
      .orderBy(application.openedAt, 'desc'),
  );
  return all.map((one) => ({
    ...one,
    message: one.steps.at(-1)?.message ?? null,
    // A recommendation would tell that the background checks have passed, and one that is sent back that they may not have.
    ...(!isAgency(caller) && {
      steps: [],
      version: 0,
      status: one.status === 'recommended' ? 'open' : one.status,
    }),
  }));
}
