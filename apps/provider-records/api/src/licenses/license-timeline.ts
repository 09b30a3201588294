import { homePaths, licenseGaps, licenses } from '@hearth/provider-records-contract';
import { known } from '@hearth/server/access';
import { AuditEntry } from '@hearth/server/audit';
import {
  and,
  exists,
  is,
  isAmong,
  isSet,
  lookUp,
  not,
  or,
  pick,
  rowsOf,
  select,
  startOfDay,
} from '@hearth/server/database';
import { dayIn } from '@hearth/server/figures';
import { timelineSource, type TimelineSubject } from '@hearth/server/timeline';
import type { Viewer } from '@hearth/server/todos';
import { sql } from 'kysely';
import { ownRows } from '../own-rows';

export const licenseTimeline = timelineSource({
  kind: 'licensing',
  about: 'home',
  rows(_viewer: Viewer, { timeZone }: TimelineSubject) {
    const license = ownRows(licenses);
    return select({
      ...pick(license, 'id', 'providerId', 'number', 'status'),
      at: startOfDay(license.beginDate, timeZone),
    })
      .from(license)
      .where(isAmong(license.status, ['Active', 'Provisional', 'Expired', 'Suspended']));
  },
  describe: ({ number, status }) => ({
    title: { text: 'License {{number}} began', values: { number } },
    detail: { text: 'Now: {{status, term}}', values: { status } },
    link: homePaths.licensing,
  }),
});

/** A license holds only its present status, so these come from the audit trail. */
export const suspensionTimeline = timelineSource({
  kind: 'licensing',
  about: 'home',
  rows(_viewer: Viewer, { timeZone }: TimelineSubject) {
    const [license, entry, gap] = [ownRows(licenses), rowsOf(AuditEntry), ownRows(licenseGaps)];
    const wasMistaken = select()
      .from(gap)
      .where(
        and(
          is(gap.providerId, license.providerId),
          is(gap.status, 'Suspended'),
          isSet(gap.voidReason),
          sql<boolean>`${dayIn(entry.at, sql.val(timeZone))} BETWEEN ${gap.beginDate} AND ${gap.endDate} + 1`,
        ),
      );
    const status = (side: 'from' | 'to') =>
      sql<string>`(${entry.details} -> 'status' ->> ${sql.lit(side)})`;
    return select({
      id: sql<string>`'suspension:' || ${entry.id}`,
      ...pick(license, 'providerId', 'number'),
      at: entry.at,
      status: status('to'),
      name: lookUp(known.actors.answer, 'name', entry.actorId),
    })
      .from(license, entry)
      .where(
        and(
          is(entry.subjectId, license.id),
          is(entry.providerId, license.providerId),
          is(entry.action, 'record.update'),
          or(is(status('from'), 'Suspended'), is(status('to'), 'Suspended')),
          not(exists(wasMistaken)),
        ),
      );
  },
  describe: ({ number, status, name }) => ({
    title: {
      text:
        status === 'Suspended'
          ? 'License {{number}} was suspended'
          : 'License {{number}} went from suspended to {{status, lower}}',
      values: { number, status },
    },
    detail: name ? { text: 'By {{name}}', values: { name } } : undefined,
    link: homePaths.licensing,
  }),
});
