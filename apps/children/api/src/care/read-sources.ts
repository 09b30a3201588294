// The parts of a child's record that a card is made of, each as a column of one statement.
import {
  allergies,
  childConditions,
  childContacts,
  publishedStays,
} from '@hearth/children-contract';
import { isAgency } from '@hearth/contracts';
import { publishedAssessments } from '@hearth/forms-contract';
import { caseInReach, todayOf, type RowVisit } from '@hearth/server/access';
import { LookupEntry, wordingOrOwn } from '@hearth/server/agency';
import {
  AGENCY_ZONE,
  and,
  coalesce,
  compare,
  exists,
  is,
  isAnyOf,
  isNull,
  listWhere,
  lookUp,
  onlyIf,
  or,
  pick,
  plain,
  readAll,
  rowsOf,
  select,
  type Columns,
  type Db,
} from '@hearth/server/database';
import { Message, RequestRecord } from '@hearth/server/requests';
import { sql, type Expression } from 'kysely';
import { ownRows } from '../own-rows';
import { isEntry, type AllergySources } from './allergies';

type Id = Expression<string>;
type Written = { providerId: Id; childId: Expression<string | null> };

export const inForce = (
  visit: RowVisit,
  row: Columns<{ childId: string; endDate: string | null }>,
  childId: Id,
) => and(is(row.childId, childId), coalesce(compare(row.endDate, '>', todayOf(visit)), true));

/**
 * By the home that is looking, or by one that has the child now: the two homes of a respite know each other.
 * Staff print for a home, so they get no more than it.
 */
function isOwn({ caller, home, reach }: RowVisit, written: Written) {
  const stay = rowsOf(publishedStays);
  const present = select()
    .from(stay)
    .where(
      and(is(stay.childId, written.childId), is(stay.providerId, written.providerId), stay.current),
    );
  return and(
    isAgency(caller) && caseInReach(reach, written),
    or(home && is(written.providerId, home.id), exists(present)),
  );
}

/** The bars that families have reported, and staff have not yet answered. */
export function reportedBars(visit: RowVisit, childId: Id) {
  const request = rowsOf(RequestRecord);
  const proposed = (name: string) => sql<string | null>`(${request.proposal} ->> ${sql.lit(name)})`;
  return listWhere(
    {
      name: proposed('name').$notNull(),
      relationship: proposed('relationship'),
      terms: onlyIf(isOwn(visit, request), proposed('terms')),
      pending: sql.lit(true),
    },
    request,
    and(
      is(request.childId, childId),
      is(request.status, 'open'),
      is(request.section, childContacts.name),
      isNull(request.rowId),
      is(proposed('contact'), 'Barred'),
    ),
    request.number,
  );
}

function conditionsOf(visit: RowVisit, childId: Id) {
  const row = ownRows(childConditions);
  const name = wordingOrOwn('conditions', row.condition, row.conditionId).$notNull();
  const group = lookUp(LookupEntry, 'group', row.conditionId);
  return listWhere(
    { name, group, explanation: row.explanation },
    row,
    inForce(visit, row, childId),
    name,
  );
}

function openRequestsOf(visit: RowVisit, childId: Id) {
  const request = rowsOf(RequestRecord);
  const aboutAllergies = coalesce(is(request.section, allergies.name), false);
  // An addition that has its row was accepted, and is open again only for a reply.
  const undecided = or(compare(request.kind, '<>', 'addition'), isNull(request.rowId));
  return listWhere(
    {
      aboutAllergies,
      proposal: onlyIf(aboutAllergies, request.proposal).$castTo<
        AllergySources['requests'][number]['proposal']
      >(),
      text: lookUp(Message, 'text', request.id).$notNull(),
      own: isOwn(visit, request),
    },
    request,
    and(is(request.childId, childId), is(request.status, 'open'), undecided),
    request.number,
  );
}

function assessmentsOf(visit: RowVisit, childId: Id) {
  const form = rowsOf(publishedAssessments);
  return listWhere(
    {
      ...pick(form, 'allergiesOrLimits', 'specialDiets', 'remarks', 'calming', 'otherCalming'),
      date: sql<string>`(${form.filedAt} AT TIME ZONE ${AGENCY_ZONE})::date`,
      own: isOwn(visit, form),
    },
    form,
    is(form.childId, childId),
    sql`${form.filedAt} DESC`,
  );
}

export function allergySources(visit: RowVisit, childId: Id) {
  const row = ownRows(allergies);
  return {
    recorded: listWhere(
      pick(row, 'allergen', 'reaction', 'response', 'notedOn'),
      row,
      inForce(visit, row, childId),
      plain(row.allergen),
    ),
    conditions: conditionsOf(visit, childId),
    requests: openRequestsOf(visit, childId),
    assessments: assessmentsOf(visit, childId),
  };
}

/** The allergies that staff have recorded of some children. */
export async function recordedAllergens(db: Db, visit: RowVisit, ids: string[]) {
  const row = ownRows(allergies);
  const all = await readAll(
    db,
    select(pick(row, 'childId', 'allergen', 'reaction'))
      .from(row)
      .where(and(isAnyOf(row.childId, ids), inForce(visit, row, row.childId)))
      .orderBy(plain(row.allergen)),
  );
  return all.filter(isEntry);
}
