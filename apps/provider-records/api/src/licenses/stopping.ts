// A license can be stopped at once, whoever is in the home. Staff are told first.
import type { Row } from '@hearth/contracts';
import { todayOf } from '@hearth/server/access';
import { and, coalesce, compare, is, TODAY } from '@hearth/server/database';
import { found } from '@hearth/server/http';
import type { SectionTable } from '@hearth/server/sections';
import { changesAny, plannedLines, plannedValue } from '@hearth/server/transfer';
import { sql } from 'kysely';
import { guestLines, readGuests, remarkOnHosts } from '../homes/guests';
import { isLicensed } from './current-license';

export const stoppingRules: Pick<SectionTable, 'consequences' | 'importRemarks'> = {
  async consequences(tx, visit, row, was) {
    const today = todayOf(visit);
    const reads = (license: Row | undefined, ...statuses: string[]) =>
      statuses.includes(String(license?.['status'])) && (license?.['endDate'] ?? today) >= today;
    const suspends = reads(row, 'Suspended') && !reads(was, 'Suspended');
    const stops =
      reads(was, 'Active', 'Provisional') &&
      !reads(row, 'Active', 'Provisional') &&
      !(await isLicensed(tx, found(visit.home).id));
    const guests = suspends || stops ? await readGuests(tx, visit) : [];
    if (guests.length === 0) return [];
    return [
      ...guestLines(guests),
      {
        text: 'The home will have no license in force. Its placements and respites go on until you move or cancel them.',
      },
    ];
  },
  importRemarks(tx) {
    const planned = plannedLines();
    const endDate = sql<string | null>`${plannedValue(planned, 'endDate')}::date`;
    return remarkOnHosts(tx, planned, {
      which: and(
        changesAny(planned, ['status'], true),
        is(plannedValue(planned, 'status'), 'Suspended'),
        coalesce(compare(endDate, '>=', TODAY), true),
      ),
      text: 'This suspends the license of a home in which a child is placed or booked.',
    });
  },
};
