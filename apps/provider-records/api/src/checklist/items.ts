// A home's checklist as rows, for any query to build on. The rules are in the database: see `ChecklistRules`.
import {
  caregiverTypes,
  household,
  publishedMembers,
  underWay,
  type ItemKey,
  type ItemState,
  type Purpose,
} from '@hearth/provider-records-contract';
import { canSignIn, known, type Home } from '@hearth/server/access';
import { wordingOf } from '@hearth/server/agency';
import {
  and,
  compare,
  derived,
  every,
  exists,
  is,
  isAmong,
  isNull,
  joinedOn,
  lookUp,
  not,
  or,
  pick,
  prepared,
  rowsGivenBy,
  rowsOf,
  scalar,
  select,
  type Columns,
  type Condition,
  type Db,
  type Operand,
  type RowFrom,
} from '@hearth/server/database';
import { sql, type Expression } from 'kysely';
import { StoredApplication } from '../applications/entities';
import { checkRows, ownRows, subjectOf } from '../own-rows';
import { Requirement } from '../requirements/entities';
import { StoredSubmission } from './entities';

export interface OnDay {
  id: Operand<string>;
  today: Operand<string>;
}

interface Standing extends ItemKey {
  templateId: string;
  forRenewal: boolean;
  staffOnly: boolean;
  subjectName: string | null;
  /** The birthday from which it is asked of this person. */
  ofAgeOn: string | null;
  state: ItemState;
  have: number;
  waived: boolean;
  doneOn: string | null;
  expiresOn: string | null;
  checkId: string | null;
}

/** Without `renewing`, what an open renewal asks for is left aside. */
export const standingsOf = ({ id, today }: OnDay, renewing = true) =>
  rowsGivenBy(sql<Standing>`provider_records.items_of(${id}, ${today}, ${sql.lit(renewing)})`);

/** The training that counts toward an item. */
export const classesOf = (
  { id, today }: OnDay,
  { subjectId, metBy, typeId, courseId }: Pick<Item, 'subjectId' | 'metBy' | 'typeId' | 'courseId'>,
) =>
  rowsGivenBy(
    sql<{
      date: string;
      units: number;
    }>`provider_records.classes_of(${id}, ${subjectId}, ${today}, ${metBy}, ${typeId}, ${courseId})`,
  );

/** At most two: one to begin with, and one to renew with. Without a day, those that are on. */
export const templatesOf = (id: Operand<string>, day: Operand<string> = 'infinity') =>
  rowsGivenBy(
    sql<{
      id: string;
      purpose: Purpose;
      licenseMonths: number;
    }>`provider_records.templates_of(${id}, ${day})`,
  );

/** Each item with its requirement. */
export function itemsOf(home: OnDay, renewing = true) {
  const [item, rule] = [standingsOf(home, renewing), rowsOf(Requirement)];
  const [member, application] = [ownRows(household), rowsOf(StoredApplication)];
  const isChild = (also: Condition) =>
    exists(
      select()
        .from(member)
        .where(and(is(member.id, item.subjectId), is(member.type, 'Child'), also)),
    );
  const applying = select(pick(application, 'id'))
    .from(application)
    .where(and(is(application.providerId, home.id), isAmong(application.status, underWay)));
  return select({
    ...pick(item, 'typeId', 'subjectId', 'subjectName', 'forRenewal', 'ofAgeOn', 'state', 'have'),
    ...pick(item, 'waived', 'doneOn', 'expiresOn', 'checkId', 'staffOnly'),
    ...pick(rule, 'position', 'belongsTo', 'metBy', 'designId', 'courseId', 'needed', 'months'),
    ...pick(rule, 'signed', 'anew'),
    applicationId: scalar(applying),
    lacksBirthDate: and(
      sql<boolean>`coalesce(${rule.minAge}, 0) > 0`,
      isChild(isNull(member.birthDate)),
    ),
    ofMinor: isChild(sql<boolean>`${member.birthDate} + interval '18 years' > ${home.today}::date`),
    name: sql<string[]>`array_remove(ARRAY[${wordingOf(rule.typeId)}, ${rule.spanish}], NULL)`,
    hint: sql<string[]>`array_remove(ARRAY[${rule.hint}, ${rule.spanishHint}], NULL)`,
    personal: and(is(rule.belongsTo, 'person'), or(rule.personal, is(rule.metBy, 'reference'))),
  })
    .from(item)
    .innerJoin(rule, joinedOn(is(rule.templateId, item.templateId), is(rule.typeId, item.typeId)));
}
export type Item = RowFrom<typeof itemsOf>;

/** A family's member may send for an item, unless it is personal to another who can sign in and do so. */
export function maySend(item: Columns<Item>, memberId: Expression<string | null>) {
  const login = rowsOf(known.logins.answer);
  const sendsOwn = exists(
    select()
      .from(login)
      .where(
        and(
          is(login.memberId, item.subjectId),
          compare(login.memberId, '<>', memberId),
          canSignIn(login),
        ),
      ),
  );
  return and(
    not(item.staffOnly),
    compare(item.metBy, '<>', 'staff'),
    not(and(item.personal, sendsOwn)),
  );
}

const itemsInOrder = prepared(
  (id: Expression<string>, today: Expression<string>, memberId: Expression<string | null>) => {
    const [item, viewer] = [derived(itemsOf({ id, today })), sql<string | null>`${memberId}::uuid`];
    return select({
      ...every(item),
      maySend: maySend(item, viewer),
      isParent: and(
        item.ofMinor,
        isAmong(lookUp(publishedMembers, 'type', viewer), caregiverTypes),
      ),
    })
      .from(item)
      .orderBy(item.forRenewal, 'desc')
      .orderBy(item.position)
      .orderBy(item.subjectName)
      .orderBy(item.subjectId);
  },
);

/** In the order of the template. `memberId` is that of a family's login. */
export const readItems = (
  db: Db,
  { id, today }: Pick<Home, 'id' | 'today'>,
  memberId: string | null = null,
) => itemsInOrder(db, id, today, memberId);

export const isFor = (sent: Columns<StoredSubmission>, item: Columns<ItemKey>) =>
  and(is(sent.typeId, item.typeId), is(sent.subjectId, item.subjectId));

/** The caregivers who have yet to sign it, if its item asks for that. */
export function unsignedOf(sent: Columns<StoredSubmission>, item: Columns<Pick<Item, 'signed'>>) {
  const member = rowsOf(publishedMembers);
  return select(pick(member, 'id', 'name'))
    .from(member)
    .where(
      and(
        item.signed,
        is(sent.status, 'sent'),
        isAmong(sent.kind, ['upload', 'form']),
        is(member.providerId, sent.providerId),
        member.active,
        isAmong(member.type, caregiverTypes),
        sql<boolean>`NOT ${sent.signatures} @> jsonb_build_array(jsonb_build_object('memberId', ${member.id}))`,
      ),
    );
}

/** It was returned, and nothing has been sent or recorded for its item since. */
export function isOwed(sent: Columns<StoredSubmission>) {
  const [next, check] = [rowsOf(StoredSubmission), checkRows()];
  const resent = select()
    .from(next)
    .where(
      and(
        is(next.providerId, sent.providerId),
        isFor(next, sent),
        isAmong(next.kind, ['upload', 'form', 'reference']),
        compare(next.status, '<>', 'withdrawn'),
        compare(next.sentAt.$castTo<Date | null>(), '>', sent.returnedAt),
      ),
    );
  const recorded = select()
    .from(check)
    .where(
      and(
        is(check.providerId, sent.providerId),
        is(check.typeId, sent.typeId),
        is(subjectOf(check), sent.subjectId),
        isNull(check.voidReason),
        compare(check.recordedAt.$castTo<Date | null>(), '>', sent.returnedAt),
      ),
    );
  return and(
    is(sent.status, 'returned'),
    compare(sent.kind, '<>', 'waiver'),
    not(exists(resent)),
    not(exists(recorded)),
  );
}
