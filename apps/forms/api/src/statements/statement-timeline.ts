import { formatCents } from '@hearth/contracts';
import { formPaths } from '@hearth/forms-contract';
import { isNull, pick, select, startOfDay } from '@hearth/server/database';
import { timelineSource, type TimelineSubject } from '@hearth/server/timeline';
import type { Viewer } from '@hearth/server/todos';
import { sql } from 'kysely';
import { lineRows } from './claim-payments';

/** A day's imported lines. A claim that is paid in the portal has entries of its own. */
export const statementTimeline = timelineSource({
  kind: 'payments',
  about: 'home',
  rows(_viewer: Viewer, { timeZone }: TimelineSubject) {
    const line = lineRows();
    return select({
      id: line.paymentDate,
      ...pick(line, 'providerId'),
      at: startOfDay(line.paymentDate, timeZone),
      total: sql<number>`sum(${line.amount})`,
      services: sql<string[]>`array_agg(DISTINCT ${line.serviceType})`,
    })
      .from(line)
      .where(isNull(line.voidReason))
      .groupBy([line.providerId, line.paymentDate]);
  },
  describe: ({ id: date, total, services }) => ({
    title: { text: 'A payment was made' },
    detail: {
      text: '{{total}}: {{services, terms}}',
      values: { total: formatCents(total), services },
    },
    link: `${formPaths.statement}?date=${date}`,
  }),
});
