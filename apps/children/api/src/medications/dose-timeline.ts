import { childPaths } from '@hearth/children-contract';
import { and, coalesce, isAmong, isNull, not, pick, select } from '@hearth/server/database';
import { timelineSource, type TimelineSubject } from '@hearth/server/timeline';
import type { Viewer } from '@hearth/server/todos';
import { sql } from 'kysely';
import { doseRows } from './medication.tables';

/** The doses that were not taken. */
export const doseTimeline = timelineSource({
  kind: 'medication',
  about: 'child',
  rows(_viewer: Viewer, { timeZone }: TimelineSubject) {
    const dose = doseRows();
    // An imported entry has only a date and a time.
    const asEntered = sql<Date>`(${dose.date} + ${dose.time}::time) AT TIME ZONE ${timeZone}`;
    return select({
      ...pick(dose, 'id', 'providerId', 'childId', 'medication', 'outcome', 'date'),
      time: coalesce(dose.dueTime, dose.time),
      at: coalesce(dose.at, asEntered),
    })
      .from(dose)
      .where(
        and(
          isAmong(dose.outcome, ['Refused', 'Missed']),
          isNull(dose.voidReason),
          not(coalesce(dose.undone, false)),
        ),
      );
  },
  describe: ({ childId, childName, medication, outcome, date, time }) => ({
    title: outcome === 'Refused' ? { text: 'A dose was refused' } : { text: 'A dose was missed' },
    detail: {
      text: '{{name}}, {{medication}}, {{time, time}}',
      values: { name: childName, medication, time },
    },
    link: `${childPaths.medications}?child=${childId}&month=${date.slice(0, 7)}&provider=`,
  }),
});
