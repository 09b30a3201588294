import { can, type Phrase } from '@hearth/contracts';
import {
  APPROVE_LICENSES,
  caregiverTypes,
  isUnderWay,
  licenses,
  needsSupervisor,
  publishedChecks,
  publishedMembers,
  reachedFrom,
  type Move,
  type NewApplication,
  type NewMove,
  type Withdrawal,
} from '@hearth/provider-records-contract';
import type { HomeVisit } from '@hearth/server/access';
import {
  and,
  hasRows,
  is,
  lookUp,
  readValue,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { idInUse, Problem, refuse, stale } from '@hearth/server/http';
import { changeRow, getRow } from '@hearth/server/sections';
import { MoreThan } from 'typeorm';
import { lockChecklist } from '../checklist/submit';
import { tellFamily, tellStaff } from '../checklist/telling';
import { isOrWasLicensed } from '../licenses/current-license';
import { tableOf } from '../tables';
import { StoredApplication } from './entities';
import { applicationUnderWay } from './read-applications';
import { addStep, applicationFor, openApplication } from './steps';

const anotherIsOpen = () => new Problem(409, 'This home already has an application under way.');

async function wasDenied(db: Db, providerId: string) {
  const tally = rowsOf(publishedChecks);
  return hasRows(
    db,
    select()
      .from(tally)
      .where(and(is(tally.providerId, providerId), tally.denied)),
  );
}

export async function beginApplication(tx: Db, visit: HomeVisit, { id, purpose }: NewApplication) {
  const { home } = visit;
  await lockChecklist(tx, home.id);
  const earlier = await tx.findOneBy(StoredApplication, { id });
  if (earlier?.providerId === home.id && earlier.purpose === purpose) return;
  if (earlier) throw idInUse();
  if (await applicationUnderWay(tx, home.id)) throw anotherIsOpen();
  if (purpose === 'renewal' && !(await isOrWasLicensed(tx, home.id)))
    throw refuse('purpose', 'This home has no license to renew');
  if (!can(visit.caller, APPROVE_LICENSES) && (await wasDenied(tx, home.id)))
    throw new Problem(403, 'Its last application was denied, so a supervisor has to open another.');
  await openApplication(tx, visit, home, purpose, id);
  await tellFamily(tx, visit, home.id, { title: { text: 'Your license list is ready' } });
}

/** A license whose approval is taken back is pending again, and ends with its application. */
async function setLicense(tx: Db, visit: HomeVisit, id: string, status: 'Pending' | 'Closed') {
  const table = tableOf(licenses);
  const { version } = await getRow(tx, table, visit, id);
  await changeRow(tx, table, visit, id, { version, status });
}

// A decision is read in the portal, and not on a lock screen.
const NEWS: Phrase = { text: 'There is news about your application' };

async function move(
  tx: Db,
  visit: HomeVisit,
  application: StoredApplication,
  step: { id: string; status: Move; reason: string; message?: string | null },
) {
  const { providerId, openedAt, licenseId, id, status: from } = application;
  if (!reachedFrom[step.status].some((one) => one === from)) throw stale();
  if (!isUnderWay(application)) {
    if (await applicationUnderWay(tx, providerId)) throw anotherIsOpen();
    // Its time is read to the millisecond, and stored more finely.
    const later = await tx.findBy(StoredApplication, { providerId, openedAt: MoreThan(openedAt) });
    if (later.some((one) => one.id !== id && one.status === 'approved'))
      throw new Problem(409, 'A later application of this home has been approved.');
  }
  await addStep(tx, visit, application, step);
  if (licenseId) await setLicense(tx, visit, licenseId, isUnderWay(step) ? 'Pending' : 'Closed');
}

export async function moveApplication(
  tx: Db,
  visit: HomeVisit,
  applicationId: string,
  { version, ...step }: NewMove,
) {
  const application = await applicationFor(tx, visit, applicationId, { ...step, version });
  if (!application) return;
  const { status: from } = application;
  if (needsSupervisor(from, step.status) && !can(visit.caller, APPROVE_LICENSES))
    throw new Problem(403, 'A supervisor has to decide this.');
  await move(tx, visit, application, step);

  const sentBack = from === 'recommended' && step.status === 'open';
  if (!sentBack || step.message) await tellFamily(tx, visit, visit.home.id, { title: NEWS });
  if (sentBack || needsSupervisor(from, step.status))
    await tellStaff(tx, visit, 'worker', visit.home, {
      title: {
        text:
          step.status === 'denied' ? 'An application was denied' : 'An application was sent back',
      },
    });
}

export async function withdrawApplication(
  tx: Db,
  visit: HomeVisit,
  applicationId: string,
  withdrawal: Withdrawal,
) {
  const step = { ...withdrawal, status: 'withdrawn' } as const;
  const application = await applicationFor(tx, visit, applicationId, step);
  if (!application) return;
  await requireCaregiver(tx, visit);
  await move(tx, visit, application, step);
  await tellFamily(tx, visit, visit.home.id, { title: NEWS });
  await tellStaff(tx, visit, 'worker', visit.home, {
    title: { text: 'A family has withdrawn its application' },
  });
}

async function requireCaregiver(db: Db, { caller }: HomeVisit) {
  const type = await readValue(db, lookUp(publishedMembers, 'type', caller.memberId));
  if (!caregiverTypes.some((one) => one === type))
    throw new Problem(403, 'One of the caregivers has to do this.');
}
