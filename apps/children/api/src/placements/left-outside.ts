// What homes and workers have recorded for days that a change takes from a stay.
import { publishedChildren } from '@hearth/children-contract';
import type { Phrase } from '@hearth/contracts';
import { publishedChildDays } from '@hearth/forms-contract';
import { reachesHome, type Visit } from '@hearth/server/access';
import {
  and,
  countRows,
  derived,
  is,
  isNull,
  lookUp,
  not,
  or,
  pick,
  readAll,
  readValue,
  rowsOf,
  select,
  unionAll,
  type Db,
  type Operand,
} from '@hearth/server/database';
import { found, requireConfirmed } from '@hearth/server/http';
import { sql, type Expression } from 'kysely';
import { doseRows } from '../medications/medication.tables';
import { historiesOf, type StoredStay } from './history';
import { tookPlace, type Days } from './rules';
import { lockChildren } from './save-stay';

const lines = {
  logs: 'Daily logs: {{count}}',
  doses: 'Doses: {{count}}',
  visits: 'Visits and case notes: {{count}}',
  trips: 'Claimed trips: {{count}}',
  forms: 'Other forms: {{count}}',
};

/** A stay's first and last day are both its own. */
export const covers = (
  day: Expression<string>,
  begin: Operand<string | null>,
  end: Operand<string | null>,
) => sql<boolean>`daterange(${begin}::date, ${end}::date, '[]') @> ${day}`;

const within = (date: Expression<string>, stays: Days[]) =>
  or(sql.lit(false), ...stays.map(({ beginDate, endDate }) => covers(date, beginDate, endDate)));

/** Each record that says a child was with a home on a day. */
export function recordsOf(childId: Operand<string>, providerId: Operand<string>) {
  const [record, dose] = [rowsOf(publishedChildDays), doseRows()];
  const ofForms = select(pick(record, 'kind', 'date'))
    .from(record)
    .where(and(is(record.providerId, providerId), sql`${childId}::uuid = ANY(${record.childIds})`));
  const doses = select({ kind: sql.lit('doses'), date: dose.date })
    .from(dose)
    .where(
      and(is(dose.childId, childId), is(dose.providerId, providerId), isNull(dose.voidReason)),
    );
  return derived(unionAll(ofForms, doses));
}

/** Of one child in one home. */
async function leftOutside(db: Db, before: StoredStay, kept: StoredStay[]): Promise<Phrase[]> {
  const { childId, providerId, place } = before;
  const record = recordsOf(childId, found(providerId));
  const records = await readAll(
    db,
    select({ kind: record.kind, count: countRows() })
      .from(record)
      .where(and(within(record.date, [before]), not(within(record.date, kept))))
      .groupBy(record.kind),
  );
  const counts = Object.entries(lines).flatMap(([kind, text]) => {
    const count = records.find((one) => one.kind === kind)?.count;
    return count ? { text, values: { count } } : [];
  });
  if (counts.length === 0) return [];
  const name = String(await readValue(db, lookUp(publishedChildren, 'name', childId)));
  return [
    {
      text: '{{name}} would no longer have been with {{place}} on days that have these records. They stay as they are.',
      values: { name, place },
    },
    ...counts,
  ];
}

/** Makes a change to these children's stays. If the sender has asked, it holds only once they have seen what it leaves outside. */
export async function confirmingLostDays(
  tx: Db,
  { reach }: Visit,
  { childIds, confirmed }: { childIds: string[]; confirmed?: string[] },
  change: () => Promise<void>,
): Promise<void> {
  if (!confirmed) return change();
  const read = async () =>
    (await historiesOf(tx, reach, childIds)).flatMap(({ stays }) => stays).filter(tookPlace);
  await lockChildren(tx, childIds);
  const before = await read();
  await change();
  const after = await read();
  const consequences = [];
  for (const stay of before) {
    const { id, version, childId, providerId } = stay;
    const kept = after.filter((one) => one.childId === childId && one.providerId === providerId);
    const isSame = kept.some((one) => one.id === id && one.version === version);
    if (!isSame && providerId && reachesHome(reach, providerId))
      consequences.push(...(await leftOutside(tx, stay, kept)));
  }
  requireConfirmed(confirmed, consequences);
}
