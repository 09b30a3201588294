import { isDeepStrictEqual } from 'node:util';
import { publishedChildren, publishedStays } from '@hearth/children-contract';
import { phrased, type Page, type PageQuery } from '@hearth/contracts';
import {
  reachNotices,
  type NewSealedCase,
  type SealedCase,
  type SealedCaseChange,
} from '@hearth/gateway-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import {
  caseInReach,
  homeInReach,
  isLivingThere,
  notSealed,
  type Visit,
} from '@hearth/server/access';
import { audit, type AuditEvent } from '@hearth/server/audit';
import {
  and,
  coalesce,
  hasRows,
  is,
  isAnyOf,
  isNull,
  isNumber,
  iso,
  joinedOn,
  listWhere,
  lockFor,
  lookUp,
  not,
  onlyIf,
  perhaps,
  pick,
  plain,
  queryPage,
  readFirst,
  rowsOf,
  scalar,
  select,
  updateVersion,
  type Db,
  type Table,
} from '@hearth/server/database';
import { found, Problem, refuse } from '@hearth/server/http';
import { notify } from '@hearth/server/notices';
import { changesTo } from '@hearth/server/sections';
import { sql, type Expression } from 'kysely';
import { In, IsNull } from 'typeorm';
import { User } from '../accounts/account.entities';
import { adminsAmong } from './addressees';
import { Seal } from './entities';

export const sealReference = (number: number) => `S-${number}`;

/** The name of the worker of the sealed home, or of the sealed child's, if the seal shuts them out. */
export function unnamedWorkerOf(seal: Table<Seal>) {
  const [home, stay] = [rowsOf(publishedHomes), rowsOf(publishedStays)];
  const childsHome = select(pick(stay, 'providerId'))
    .from(stay)
    .where(and(is(stay.childId, seal.childId), isLivingThere(stay)))
    .limit(1);
  return scalar(
    select(pick(home, 'workerName'))
      .from(home)
      .where(
        and(
          is(home.id, coalesce(seal.providerId, scalar(childsHome))),
          home.active,
          not(coalesce(isAnyOf(home.workerUserId, seal.staffIds), false)),
        ),
      ),
  );
}

/** Every Admin learns that there is a seal, so that none outlives the people whom it names. Whose it is, only they learn. */
export function listSeals(db: Db, { reach }: Visit, query: PageQuery): Promise<Page<SealedCase>> {
  const [seal, user] = [rowsOf(Seal), rowsOf(User)];
  const [home, child] = [perhaps(rowsOf(publishedHomes)), perhaps(rowsOf(publishedChildren))];
  const ifNamed = <Value>(value: Expression<Value>) => onlyIf(caseInReach(reach, seal), value);
  const seals = select({
    ...pick(seal, 'id', 'version'),
    reference: sql<string>`'S-' || ${seal.number}`,
    of: sql<SealedCase['of']>`CASE WHEN ${isNull(seal.childId)} THEN 'home' ELSE 'child' END`,
    subjectId: ifNamed(coalesce(seal.childId, seal.providerId)),
    name: ifNamed(
      sql<string>`${coalesce(child.name, home.name)} || ' (' || ${coalesce(child.number, home.number)} || ')'`,
    ),
    reason: ifNamed(seal.reason),
    unnamedWorker: ifNamed(unnamedWorkerOf(seal)),
    staff: listWhere(
      pick(user, 'id', 'name'),
      user,
      isAnyOf(user.id, seal.staffIds),
      plain(user.name),
    ),
    sealedBy: lookUp(User, 'name', seal.sealedBy),
    createdAt: iso(seal.createdAt),
  })
    .from(seal)
    .leftJoin(home, joinedOn(is(home.id, seal.providerId)))
    .leftJoin(child, joinedOn(is(child.id, seal.childId)))
    .orderBy(seal.number, 'desc');
  return queryPage(db, seals, query);
}

const namedIn = (db: Db, ids: string[]) =>
  db.find(User, { where: { id: In(ids), memberId: IsNull() }, order: { name: 'ASC' } });
const namesOf = (staff: User[]) => staff.map(({ name }) => name).join(', ');

async function checkedStaff(tx: Db, ids: string[]) {
  const staff = await namedIn(tx, ids);
  if (staff.length !== new Set(ids).size) throw refuse('staffIds', 'Choose staff users');
  if (!(await hasRows(tx, adminsAmong(ids))))
    throw refuse(
      'staffIds',
      'Name an Admin too, who can do whatever the case needs when the others cannot',
    );
  return staff;
}

/** Any Admin can change a seal, so those whom it names are told. The notice does not say whose it is. */
async function tellNamed(
  tx: Db,
  { caller }: Visit,
  { number }: Seal,
  staff: User[],
  subject: string,
) {
  const values = { reference: sealReference(number), name: caller.name };
  const users = staff.map(({ id }) => id).filter((id) => id !== caller.id);
  await notify(
    tx,
    { users },
    {
      kind: reachNotices,
      title: { text: subject, values },
      text: { text: '{{name}} did this. If it should not have happened, tell an Admin.', values },
      link: '/',
    },
  );
}

const auditSeal = (
  tx: Db,
  visit: Visit,
  action: AuditEvent['action'],
  { id, number, providerId, childId }: Seal,
  details: object = {},
) =>
  audit(tx, visit, {
    action,
    providerId,
    childId,
    subjectId: id,
    details: { reference: sealReference(number), ...details },
  });

async function subjectOf(tx: Db, { reach }: Visit, { of, number }: NewSealedCase) {
  const one = of === 'home' ? rowsOf(publishedHomes) : rowsOf(publishedChildren);
  const reached = (of === 'home' ? homeInReach : notSealed)(reach, one.id);
  const subject = await readFirst(
    tx,
    select({ id: one.id })
      .from(one)
      .where(and(isNumber(one.number, number), reached)),
  );
  if (!subject)
    throw refuse(
      'number',
      phrased(
        of === 'home'
          ? 'No home has the number "{{number}}"'
          : 'No child has the number "{{number}}"',
        { number },
      ),
    );
  return of === 'home' ? { providerId: subject.id } : { childId: subject.id };
}

export async function sealCase(tx: Db, visit: Visit, form: NewSealedCase): Promise<void> {
  const { id, reason } = form;
  await lockFor(tx, 'seals');
  const staffIds = [...new Set(form.staffIds)].toSorted();
  const earlier = await tx.findOneBy(Seal, { id });
  if (earlier && isDeepStrictEqual([earlier.reason, earlier.staffIds], [reason, staffIds])) return;
  if (earlier)
    throw new Problem(409, 'This was already saved, without your latest changes. Edit it instead.');
  const subject = await subjectOf(tx, visit, form);
  if (await tx.existsBy(Seal, subject))
    throw refuse('number', 'This is sealed already. Change that seal instead');
  const staff = await checkedStaff(tx, staffIds);
  await tx.insert(Seal, { ...subject, id, reason, staffIds, sealedBy: visit.caller.id });
  const seal = await tx.findOneByOrFail(Seal, { id });
  await auditSeal(tx, visit, 'case.seal', seal, { staff: namesOf(staff) });
  await tellNamed(tx, visit, seal, staff, 'You are named in sealed case {{reference}}');
}

export async function changeSeal(
  tx: Db,
  visit: Visit,
  id: string,
  { version, reason, ...form }: SealedCaseChange,
) {
  await lockFor(tx, 'seals');
  const seal = found(await tx.findOneBy(Seal, { id }));
  const staffIds = [...new Set(form.staffIds)].toSorted();
  const values = { staffIds, ...(reason && seal.staffIds.includes(visit.caller.id) && { reason }) };
  if (Object.keys(changesTo(seal, values)).length === 0) return;
  const [before, after] = [await namedIn(tx, seal.staffIds), await checkedStaff(tx, staffIds)];
  await updateVersion(tx, Seal, { id, version }, values);
  await auditSeal(tx, visit, 'case.reseal', seal, {
    staff: { from: namesOf(before), to: namesOf(after) },
  });
  if (isDeepStrictEqual(seal.staffIds, staffIds)) return;
  await tellNamed(
    tx,
    visit,
    seal,
    before.filter(({ id }) => !staffIds.includes(id)),
    'You are no longer named in sealed case {{reference}}',
  );
  await tellNamed(
    tx,
    visit,
    seal,
    after,
    'Sealed case {{reference}} now names other people, you among them',
  );
}

export async function liftSeal(tx: Db, visit: Visit, id: string): Promise<void> {
  await lockFor(tx, 'seals');
  const seal = await tx.findOneBy(Seal, { id });
  if (!seal) return;
  await tx.delete(Seal, { id });
  await auditSeal(tx, visit, 'case.unseal', seal);
  await tellNamed(
    tx,
    visit,
    seal,
    await namedIn(tx, seal.staffIds),
    'Case {{reference}} is no longer sealed',
  );
}
