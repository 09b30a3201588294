// What the applications that open and close by themselves have in common.
import { underWay } from '@hearth/provider-records-contract';
import { findHome, type Home } from '@hearth/server/access';
import {
  and,
  exists,
  is,
  isAmong,
  isNull,
  or,
  rowsOf,
  select,
  type Condition,
  type Db,
  type Table,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { lockChecklist } from '../checklist/submit';
import { ApplicationStep, StoredApplication } from './entities';
import { applicationUnderWay } from './read-applications';

export function hasApplication(
  homeId: Table<{ id: string }>['id'],
  also: (application: Table<StoredApplication>) => Condition,
) {
  const application = rowsOf(StoredApplication);
  return exists(
    select()
      .from(application)
      .where(
        and(
          is(application.providerId, homeId),
          or(isAmong(application.status, underWay), also(application)),
        ),
      ),
  );
}

export async function ifNoneIsOpen(tx: Db, id: string, open: (home: Home) => Promise<void>) {
  await lockChecklist(tx, id);
  if (!(await applicationUnderWay(tx, id))) await open(found(await findHome(tx, id)));
}

export function closedByItself({ id, version, status }: Table<StoredApplication>) {
  const step = rowsOf(ApplicationStep);
  const last = and(is(step.applicationId, id), is(step.number, version), isNull(step.actorId));
  return and(is(status, 'closed'), exists(select().from(step).where(last)));
}
