import { courtDates } from '@hearth/children-contract';
import type { RowOf } from '@hearth/contracts';
import { todayOf, type ChildVisit } from '@hearth/server/access';
import { startOfDay, type Db } from '@hearth/server/database';
import { listRows } from '@hearth/server/sections';
import type { TodoSource } from '@hearth/server/todos';
import { tableOf } from '../tables';

const NOTICE_DAYS = 30;

export async function comingHearings(db: Db, visit: ChildVisit) {
  const { items } = await listRows(db, tableOf(courtDates), visit, {
    sort: 'date',
    order: 'desc',
    page: 1,
    pageSize: 200,
  });
  return (items as RowOf<typeof courtDates>[])
    .filter(({ date, ended }) => !ended && date >= todayOf(visit))
    .toReversed();
}

export const courtTodos: TodoSource<{
  childId: string;
  name: string;
  date: string;
  time: string | null;
}> = {
  kind: 'court',
  only: 'family',
  sql: () => `
    SELECT DISTINCT hearing.id, stay.provider_id, ${startOfDay('hearing.date')} AS at, child.id AS "childId", child.name, hearing.date, hearing.time
    FROM children.published_stays stay
    JOIN provider_records.published_homes home ON home.id = stay.provider_id
    JOIN children.children child ON child.id = stay.child_id
    JOIN children.court_dates hearing ON hearing.child_id = child.id
    WHERE stay.current AND coalesce(hearing.end_date > home.today, true)
      AND hearing.date BETWEEN home.today AND least(home.today + ${NOTICE_DAYS}, stay.end_date)`,
  describe: ({ childId, name, date, time }) => ({
    title: { text: 'Court date for {{name}}', values: { name } },
    detail: {
      text: time ? '{{date, day}} at {{time, time}}' : '{{date, day}}',
      values: { date, time: time ?? '' },
    },
    clock: 'due',
    link: `${courtDates.path}?child=${childId}`,
  }),
};
