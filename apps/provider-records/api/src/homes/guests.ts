// The children whom a change to a home bears on.
import { MATCH_HOMES, publishedChildren, publishedStays } from '@hearth/children-contract';
import { can, READ_CHILDREN, type Phrase } from '@hearth/contracts';
import { caseInReach, notSealed, type RowVisit } from '@hearth/server/access';
import {
  and,
  coalesce,
  compare,
  exists,
  is,
  lookUp,
  not,
  onlyIf,
  pick,
  readAll,
  rowsOf,
  select,
  type Condition,
  type Db,
  type Operand,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import type { PlannedLines } from '@hearth/server/transfer';
import { sql } from 'kysely';

/** A home's stays that have not ended, and last until `day` if one is given. */
function staysIn(homeId: Operand<string>, day?: Operand<string>) {
  const stay = rowsOf(publishedStays);
  const lasts = day && coalesce(compare(stay.endDate, '>=', day), true);
  return { stay, holds: and(is(stay.providerId, homeId), not(stay.ended), lasts) };
}

/** A name is for those who reach the case. Whoever places children is told of a sealed child's bed, as in matching. */
export function readGuests(db: Db, { caller, reach, home }: RowVisit, day?: string) {
  const { stay, holds } = staysIn(found(home).id, day);
  const named = and(sql.lit(can(caller, READ_CHILDREN)), caseInReach(reach, stay));
  return readAll(
    db,
    select({
      ...pick(stay, 'kind', 'beginDate', 'endDate'),
      name: onlyIf(named, lookUp(publishedChildren, 'name', stay.childId)),
    })
      .from(stay)
      .where(and(holds, !can(caller, MATCH_HOMES) && notSealed(reach, stay.childId)))
      .orderBy(stay.kind)
      .orderBy('name')
      .orderBy(stay.beginDate),
  );
}

type Guest = Awaited<ReturnType<typeof readGuests>>[number];

/** A line for each child who may be named, and one for the rest. */
export function guestLines(guests: Guest[]): Phrase[] {
  const others = guests.filter(({ name }) => !name).length;
  const lineOf = ({ kind, name, beginDate, endDate }: Guest) => ({
    text:
      kind === 'Primary'
        ? '{{name}} is placed in this home.'
        : '{{name}} has a respite in this home from {{beginDate, day}} to {{endDate, day}}.',
    values: { name: name ?? '', beginDate, endDate: endDate ?? '' },
  });
  const rest = {
    text: 'Placements and respites here whose records you cannot open: {{others}}.',
    values: { others },
  };
  return [...guests.filter(({ name }) => name).map(lineOf), ...(others > 0 ? [rest] : [])];
}

/** The same remark on each line of an import that `which` picks, and whose home has a child on `day` or later. */
export async function remarkOnHosts(
  db: Db,
  planned: PlannedLines,
  { which, day, text }: { which: Condition; day?: Operand<string>; text: string },
) {
  const { stay, holds } = staysIn(planned.owner.$castTo<string>(), day);
  const lines = await readAll(
    db,
    select(pick(planned, 'line'))
      .from(planned)
      .where(and(which, exists(select().from(stay).where(holds)))),
  );
  return lines.map(({ line }) => ({ line, text }));
}
