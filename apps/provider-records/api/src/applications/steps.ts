import { randomUUID } from 'node:crypto';
import { applicationStates, publishedHomes, type Purpose } from '@hearth/provider-records-contract';
import type { Actor, Home, HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  and,
  is,
  maxOf,
  pick,
  readFirst,
  readOne,
  rowsOf,
  scalar,
  select,
  type Db,
} from '@hearth/server/database';
import { changedSinceSent, found, stale } from '@hearth/server/http';
import { sql } from 'kysely';
import { lockChecklist } from '../checklist/submit';
import { licenseOf } from '../licenses/current-license';
import type { HomeRows } from '../own-rows';
import { ApplicationStep, StoredApplication } from './entities';

type Step = Pick<ApplicationStep, 'status'> &
  Partial<Pick<ApplicationStep, 'id' | 'reason' | 'message' | 'terms' | 'pdfId'>>;

export async function addStep(tx: Db, actor: Actor, application: StoredApplication, step: Step) {
  const { id, providerId, version, status: from } = application;
  const { status } = step;
  await tx.update(StoredApplication, id, { status, version: version + 1, movedAt: () => 'now()' });
  await tx.insert(ApplicationStep, {
    id: randomUUID(),
    ...step,
    ...{ applicationId: id, number: version + 1, actorId: actor.caller?.id ?? null },
  });
  await audit(tx, actor, {
    action: 'application.move',
    providerId,
    subjectId: id,
    details: { stage: { from: applicationStates[from], to: applicationStates[status] } },
  });
}

/** The application as the caller saw it, or nothing if this very step has already been taken. */
export async function applicationFor(
  tx: Db,
  { home }: HomeVisit,
  applicationId: string,
  { id, version, status }: Pick<ApplicationStep, 'id' | 'status'> & { version?: number },
) {
  await lockChecklist(tx, home.id);
  const application = found(
    await tx.findOneBy(StoredApplication, { id: applicationId, providerId: home.id }),
  );
  const taken = await tx.findOneBy(ApplicationStep, { id });
  if (taken && (taken.applicationId !== application.id || taken.status !== status))
    throw changedSinceSent();
  if (!taken && version && application.version !== version) throw stale();
  return taken ? undefined : application;
}

export function currentLicense(db: Db, providerId: string) {
  const home = rowsOf(publishedHomes);
  const license = licenseOf(home);
  return readFirst(
    db,
    select(pick(license, 'beginDate', 'endDate', 'standing'))
      .from(home, license)
      .where(is(home.id, providerId)),
  );
}

/** For a renewal, what is asked anew counts from when the license began, or was approved if that came later. */
export function renewalDatesOf(home: HomeRows) {
  const [license, application] = [licenseOf(home), rowsOf(StoredApplication)];
  const began = select(pick(license, 'beginDate')).from(license);
  const approved = select({ at: maxOf(application.movedAt) })
    .from(application)
    .where(and(is(application.providerId, home.id), is(application.status, 'approved')));
  return {
    dueDate: scalar(select(pick(license, 'endDate')).from(license)),
    since: sql<
      string | null
    >`greatest(${began}, (${approved} AT TIME ZONE ${home.timeZone})::date)`,
  };
}

function renewalDates(tx: Db, { id }: Home) {
  const home = rowsOf(publishedHomes);
  return readOne(tx, select(renewalDatesOf(home)).from(home).where(is(home.id, id)));
}

/** The caller has locked the checklist, and knows that none is under way. */
export async function openApplication(
  tx: Db,
  actor: Actor,
  home: Home,
  purpose: Purpose,
  id: string = randomUUID(),
) {
  const dates = purpose === 'renewal' && (await renewalDates(tx, home));
  await tx.insert(StoredApplication, {
    id,
    providerId: home.id,
    purpose,
    status: 'open',
    ...dates,
  });
  await tx.insert(ApplicationStep, {
    ...{ id: randomUUID(), applicationId: id, number: 1 },
    ...{ status: 'open', actorId: actor.caller?.id ?? null },
  });
  await audit(tx, actor, { action: 'application.open', providerId: home.id, subjectId: id });
}
