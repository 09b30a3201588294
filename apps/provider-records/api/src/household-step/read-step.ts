import type { Row, Values } from '@hearth/contracts';
import {
  addresses,
  caregiverTypes,
  household,
  isMet,
  pets,
  vehicles,
  type HouseholdPart,
} from '@hearth/provider-records-contract';
import { known, type HomeVisit } from '@hearth/server/access';
import {
  and,
  compare,
  is,
  isAnyOf,
  isNull,
  readAll,
  rowsOf,
  select,
  unionAll,
  type Db,
} from '@hearth/server/database';
import { rowsInForce } from '@hearth/server/sections';
import { applicationUnderWay } from '../applications/read-applications';
import { currentLicense } from '../applications/steps';
import { StoredSubmission } from '../checklist/entities';
import { visibleList } from '../checklist/read-checklist';
import { checkRows, subjectOf } from '../own-rows';
import { tableOf } from '../tables';

export const tableFor = (part: HouseholdPart) =>
  tableOf({ members: household, pets, vehicles, addresses }[part]);

export const isCaregiver = ({ type }: Values) => caregiverTypes.some((one) => one === type);

/**
 * It shuts once all that the family sees is done, which comes before any recommendation. If it shut
 * at the recommendation itself, they would learn of that.
 */
async function isOpen(db: Db, visit: HomeVisit) {
  const application = await applicationUnderWay(db, visit.home.id);
  if (!application || application.purpose === 'renewal' || application.status === 'on-hold')
    return false;
  const license = await currentLicense(db, visit.home.id);
  if (license && license.standing !== 'ended') return false;
  const items = await visibleList(db, visit);
  return items.length === 0 || !items.every(isMet);
}

/** The ids of whoever and whatever has a check, a submission or a login. The home's own stands for its address. */
async function reliedOn(db: Db, homeId: string, members: Row[]) {
  const [check, sent, login] = [checkRows(), rowsOf(StoredSubmission), rowsOf(known.logins.answer)];

  const memberIds = members.map(({ id }) => id);
  const subjects = await readAll(
    db,
    unionAll(
      select({ id: subjectOf(check) })
        .from(check)
        .where(and(is(check.providerId, homeId), isNull(check.voidReason))),
      select({ id: sent.subjectId })
        .from(sent)
        .where(and(is(sent.providerId, homeId), compare(sent.status, '<>', 'withdrawn'))),
    ),
  );
  const logins = await readAll(
    db,
    select({ id: login.memberId }).from(login).where(isAnyOf(login.memberId, memberIds)),
  );
  return {
    checked: new Set(subjects.map(({ id }) => id)),
    signingIn: new Set(logins.map(({ id }) => id)),
  };
}

export type StepRow = Row & { mayChange: 'all' | 'birthDate' | 'nothing' };
type Step = Record<HouseholdPart, StepRow[]> & { open: boolean };

const SHUT: Step = { open: false, members: [], pets: [], vehicles: [], addresses: [] };

/** The household as a caregiver may fill it in while they first apply. */
export async function readStep(db: Db, visit: HomeVisit): Promise<Step> {
  const { caller, home } = visit;
  const rowsIn = (part: HouseholdPart) => rowsInForce(db, tableFor(part), visit);
  if (!(await isOpen(db, visit))) return SHUT;
  const members = await rowsIn('members');
  if (!members.some((one) => one.id === caller.memberId && isCaregiver(one))) return SHUT;
  const { checked, signingIn } = await reliedOn(db, home.id, members);

  function ofMember(row: Row): StepRow {
    const isFree = !checked.has(row.id);
    if (isFree && !isCaregiver(row) && !signingIn.has(row.id)) return { ...row, mayChange: 'all' };
    const mayDate = !row['birthDate'] || (isFree && isCaregiver(row));
    return { ...row, mayChange: mayDate ? 'birthDate' : 'nothing' };
  }
  const ofThing = (row: Row, subjectId: string): StepRow => ({
    ...row,
    mayChange: checked.has(subjectId) ? 'nothing' : 'all',
  });
  return {
    open: true,
    members: members.map(ofMember),
    pets: (await rowsIn('pets')).map((row) => ofThing(row, row.id)),
    vehicles: (await rowsIn('vehicles')).map((row) => ofThing(row, row.id)),
    addresses: (await rowsIn('addresses'))
      .filter((row) => row['type'] === 'Service')
      .map((row) => ofThing(row, home.id)),
  };
}
