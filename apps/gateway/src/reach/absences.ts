import {
  can,
  caseworkers,
  MANAGE_AGENCY,
  phrased,
  type Page,
  type PageQuery,
} from '@hearth/contracts';
import {
  absenceFields,
  accountPaths,
  publishedCovers,
  publishedStaff,
  reachNotices,
  type AbsenceForm,
  type TeamMember,
} from '@hearth/gateway-contract';
import { agencyToday, type Visit } from '@hearth/server/access';
import {
  and,
  arrayOf,
  compare,
  exists,
  is,
  jsonOf,
  lockFor,
  lookUp,
  not,
  or,
  pick,
  plain,
  queryPage,
  readOne,
  readValue,
  rowsOf,
  scalar,
  select,
  TODAY,
  type Db,
  type RowIn,
  type Table,
} from '@hearth/server/database';
import { refuse, stale } from '@hearth/server/http';
import { notify } from '@hearth/server/notices';
import { changesTo, checkFields } from '@hearth/server/sections';
import { sql } from 'kysely';
import { LessThan } from 'typeorm';
import { User } from '../accounts/account.entities';
import { auditUser } from '../accounts/users';
import { Absence } from './entities';
import { openHomesOf } from './open-homes';

type Days = Omit<AbsenceForm, 'version'>;

/** Whose absences the caller arranges: their own, their team's or, as an Admin, every worker's. */
const isInTeam = ({ caller }: Visit, staff: Table<RowIn<typeof publishedStaff>>) =>
  and(
    sql`${staff.roles} && ${[...caseworkers]}::text[]`,
    !can(caller, MANAGE_AGENCY) &&
      or(
        is(staff.id, caller.id),
        caller.roles.includes('Supervisor') && is(staff.supervisorId, caller.id),
      ),
  );

/** The caller first. Someone who is locked is listed until their homes are handed over. */
export function listTeam(db: Db, visit: Visit, query: PageQuery): Promise<Page<TeamMember>> {
  const [staff, absence, cover] = [
    rowsOf(publishedStaff),
    rowsOf(Absence),
    rowsOf(publishedCovers),
  ];
  const homes = sql<number>`cardinality(${arrayOf(openHomesOf(visit.reach, staff.id))})`;
  const covers = select().from(cover).where(is(cover.userId, staff.id));
  const team = select({
    ...pick(staff, 'id', 'name', 'locked'),
    homes,
    absence: scalar(
      select({
        absence: jsonOf({
          ...pick(absence, 'version', 'firstDay', 'lastDay', 'coverId'),
          coverName: lookUp(User, 'name', absence.coverId).$notNull(),
        }),
      })
        .from(absence)
        .where(and(is(absence.userId, staff.id), compare(absence.lastDay, '>=', TODAY))),
    ),
    uncovered: and(exists(covers), not(exists(covers.where(cover.standsIn)))),
    covering: arrayOf(
      select({ name: lookUp(User, 'name', cover.userId).$notNull() })
        .from(cover)
        .where(and(is(cover.coverId, staff.id), cover.standsIn))
        .orderBy('name'),
    ),
  })
    .from(staff)
    .where(and(isInTeam(visit, staff), or(not(staff.locked), compare(homes, '>', 0))))
    .orderBy(compare(staff.id, '<>', visit.caller.id))
    .orderBy(plain(staff.name))
    .orderBy(staff.id);
  return queryPage(db, team, query);
}

/** A member of the caller's team, with the absence that has not ended. Nobody else changes it until the commit. */
async function takeMember(tx: Db, visit: Visit, id: string) {
  const staff = rowsOf(publishedStaff);
  await lockFor(tx, 'absences');
  const member = await readOne(
    tx,
    select(pick(staff, 'id', 'name'))
      .from(staff)
      .where(and(is(staff.id, id), isInTeam(visit, staff))),
  );
  await tx.delete(Absence, { userId: id, lastDay: LessThan(agencyToday(visit)) });
  return { member, absence: await tx.findOneBy(Absence, { userId: id }) };
}

async function tellCover(tx: Db, name: string, { coverId, firstDay, lastDay }: Days, on: boolean) {
  const subject = on ? 'You are the cover of {{name}}' : 'You are no longer the cover of {{name}}';
  const text = on
    ? 'From {{firstDay, day}} through {{lastDay, day}}, their homes are in your work queue and their mail comes to you.'
    : 'It was planned from {{firstDay, day}} through {{lastDay, day}}.';
  await notify(
    tx,
    { users: [coverId] },
    {
      kind: reachNotices,
      link: accountPaths.team,
      title: { text: subject, values: { name } },
      text: { text, values: { firstDay, lastDay } },
    },
  );
}

async function requireFreeCover(
  tx: Db,
  userId: string,
  { coverId, firstDay, lastDay }: Days,
  today: string,
) {
  if (coverId === userId || !(await readValue(tx, lookUp(publishedStaff, 'working', coverId))))
    throw refuse('coverId', 'Choose another staff user who can answer families');
  const theirs = await tx.findOneBy(Absence, { userId: coverId });
  if (theirs && theirs.lastDay >= today && theirs.firstDay <= lastDay && firstDay <= theirs.lastDay)
    throw refuse(
      'coverId',
      phrased(
        'They are away from {{firstDay, day}} through {{lastDay, day}}. Choose someone else',
        { firstDay: theirs.firstDay, lastDay: theirs.lastDay },
      ),
    );
}

export async function setAbsence(
  tx: Db,
  visit: Visit,
  id: string,
  { version, ...form }: AbsenceForm,
) {
  const { member, absence } = await takeMember(tx, visit, id);
  const entered = { ...form, coverId: form.coverId.toLowerCase() };
  const { firstDay, lastDay, coverId } = entered;
  if (absence && Object.keys(changesTo(absence, entered)).length === 0) return;
  if (absence && absence.version !== version) throw stale();
  await checkFields(tx, absenceFields, visit, { firstDay, lastDay });
  if (lastDay < agencyToday(visit)) throw refuse('lastDay', 'Enter today or a later day');
  await requireFreeCover(tx, member.id, entered, agencyToday(visit));
  await tx.upsert(Absence, { ...entered, userId: id, version: (absence?.version ?? 0) + 1 }, [
    'userId',
  ]);
  const cover = await readValue(tx, lookUp(User, 'name', coverId));
  await auditUser(tx, visit, id, 'user.away', { firstDay, lastDay, cover });
  if (absence && absence.coverId !== coverId) await tellCover(tx, member.name, absence, false);
  await tellCover(tx, member.name, entered, true);
}

export async function endAbsence(tx: Db, visit: Visit, id: string) {
  const { member, absence } = await takeMember(tx, visit, id);
  if (!absence) return;
  await tx.delete(Absence, { userId: id });
  await auditUser(tx, visit, id, 'user.back');
  await tellCover(tx, member.name, absence, false);
}
